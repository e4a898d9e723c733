/** Sizes are for 1200 px, chosen to stay legible when a phone shows a third of that. */
import type { Marker, Tone } from "../reply/chart.ts";

export const WIDTH_PX = 1200;
export const HEIGHT_PX = 720;

export const FONT_FAMILY = "Inter";
export const BOLD_FONT_FAMILY = "Inter SemiBold";
export const FONT_PX = { title: 44, axis: 32, label: 34 };

/** Opaque, so that a chart looks the same in dark and light clients. */
export const BACKGROUND = "#1b1d23";
export const INK = "#f4f5f7";
export const SOFT_INK = "#b9bec9";
export const GRID = "#343843";
export const ZONE = { fill: "#33231f", stripe: "#5e3527", target: "#24594b" };

/** From Okabe and Ito's palette for colour-blind readers, lightened for a dark ground. */
export const TONES: Record<Tone, string> = {
  main: "#56b4e9",
  second: "#f0e442",
  good: "#2fcf9b",
  bad: "#f5854a",
  muted: "#9aa1af",
};

export const DOT_RADIUS_PX = 14;
export const MARKER_COLOURS: Record<Marker["role"], string> = {
  you: INK,
  best: TONES.good,
  note: INK,
};
