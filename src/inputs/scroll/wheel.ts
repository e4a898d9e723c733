import { PAUSE_MS } from "./reading.ts";

/** Windows, Linux and browsers all measure a wheel's turn in 120ths of a notch. */
export const UNITS_PER_NOTCH = 120;

export interface WheelReport {
  timeMs: number;
  /** Signed. A high-resolution wheel reports parts of a notch, and a fast one several at once. */
  units: number;
}

/** A notch, which the game takes as a press of jump. */
export interface Notch {
  /** Since the notch before. Negative where a log's clock starts again. */
  gapMs: number;
  /** The wheel turned the other way from the notch before. */
  reverses?: boolean;
  /** It came in the same event as the notch before. */
  sharesEvent?: boolean;
}

/** Each burst comes without its first notch, whose gap is the pause. Lone notches are left out. */
export function splitBursts(notches: Notch[]): Notch[][] {
  const bursts: Notch[][] = [[]];
  for (const notch of notches) {
    if (notch.gapMs >= 0 && notch.gapMs <= PAUSE_MS) bursts.at(-1)?.push(notch);
    else bursts.push([]);
  }
  return bursts.filter((burst) => burst.length > 0);
}
