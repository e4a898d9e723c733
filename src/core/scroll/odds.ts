import { range } from "../arithmetic.ts";
import type { Gaps } from "./gaps.ts";
import type { Hand } from "./hand.ts";

/** Chances from 0 to 1. */
export interface Odds {
  readonly perfect: number;
  /** The part of `perfect` that comes from a press made before landing. */
  readonly buffered: number;
  /** Hops that keep their speed, perfect or not. */
  readonly kept: number;
  /** The share of presses that come too soon after the one before. */
  readonly ignored: number;
}

/** One game's odds for one kind of landing. An `fps` of 0 means no cap. */
export type Solver = (gaps: Gaps, fps: number) => Odds;

export interface Pace {
  readonly gapMs: number;
  readonly odds: Odds;
}

/** Paces this close to the best count as equal, and the middle one leaves the most margin. */
const TIE = 1e-4;

/**
 * The whole number of ms per notch that gives this hand the most perfect hops. It lies near
 * `safeGapMs`, the shortest gap that always counts.
 */
export function bestPace(solve: Solver, hand: Hand, fps: number, safeGapMs: number): Pace {
  const candidatesMs = range(Math.floor(0.75 * safeGapMs), 2.5 * safeGapMs);
  const paces = candidatesMs.map((gapMs) => ({ gapMs, odds: solve(hand.atPace(gapMs), fps) }));
  const top = Math.max(...paces.map(({ odds }) => odds.perfect));
  const tied = paces.filter(({ odds }) => odds.perfect >= top - TIE);
  const middle = tied[Math.floor(tied.length / 2)];
  if (!middle) throw new RangeError("No pace has odds");
  return middle;
}
