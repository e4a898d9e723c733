/** One hop's notches against its window, on an axis that every hop shares. */

import { clamp } from "../../core/arithmetic.ts";
import type { Span } from "../../core/hops/judge.ts";
import { element, placed } from "../dom.ts";
import type { PracticeHop } from "./hops.ts";

/** Either side of the landing. A notch further off is drawn faintly at the edge. */
const REACH_MS = 150;
const AXIS_MARK_MS = 100;

const across = (atMs: number) => clamp((atMs + REACH_MS) / (2 * REACH_MS), 0, 1);

const spanOf = (className: string, [fromMs, toMs]: Span) =>
  placed(element("span", className), { at: across(fromMs), to: across(toMs) });

export function stripOf(hop: PracticeHop | undefined): HTMLElement {
  const strip = element("div", "strip");
  if (!hop) return strip;
  if (hop.graceMs !== undefined) strip.append(spanOf("window grace", [hop.window[0], hop.graceMs]));
  strip.append(spanOf("window", hop.window));
  for (const { atMs, counts } of hop.presses) {
    const notch = element("span", counts ? "notch" : "mark ignored");
    notch.classList.toggle("far", Math.abs(atMs) > REACH_MS);
    strip.append(placed(notch, { at: across(atMs) }));
  }
  return strip;
}

export function stripAxis(): HTMLElement {
  const labels = [
    [-AXIS_MARK_MS, `−${AXIS_MARK_MS} ms`],
    [0, "landing"],
    [AXIS_MARK_MS, `+${AXIS_MARK_MS} ms`],
  ] as const;
  const marks = labels.map(([atMs, text]) =>
    placed(element("span", "", text), { at: across(atMs) }),
  );
  return element("div", "strip-axis fine", ...marks);
}
