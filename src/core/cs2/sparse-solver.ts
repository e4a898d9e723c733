/**
 * The quick way to CS2's odds, for rules under which presses that count are more than a tick apart:
 *
 *     chance = window width × share of presses that count / mean gap
 *
 * once the width allows for the press before and the press after.
 */

import { clamp } from "../arithmetic.ts";
import { cappedFrameMs, type Gaps, onFrames } from "../scroll/gaps.ts";
import type { Solver } from "../scroll/odds.ts";
import { shareAtLeast } from "./presses.ts";
import { bufferedMsBeforePress, type Window } from "./window.ts";

/** A share of gaps this small moves no chance by more than a hundredth of a point. */
const NEGLIGIBLE_SHARE = 1e-4;

export function sparseSolver(window: Window): Solver {
  const { halfWindowSteps } = window.approach;
  const bufferedMsByGap = new Map<number, number>();

  /** A press right behind a buffered one ends its move early, for better or worse. */
  function bufferedChangeMs(gaps: Gaps): number {
    let atLeast = shareAtLeast(gaps, 1);
    if (atLeast - shareAtLeast(gaps, halfWindowSteps + 1) < NEGLIGIBLE_SHARE) return 0;
    let changeMs = 0;
    for (let gapSteps = 1; gapSteps <= halfWindowSteps; gapSteps++) {
      const widthMs =
        bufferedMsByGap.get(gapSteps) ?? bufferedMsBeforePress(window.approach, gapSteps);
      bufferedMsByGap.set(gapSteps, widthMs);
      const longer = shareAtLeast(gaps, gapSteps + 1);
      changeMs += (atLeast - longer) * (widthMs - window.bufferedMs);
      atLeast = longer;
    }
    return changeMs;
  }

  /** A soft landing's window can hold two presses, and then the first has already ended the fall. */
  function countedTwiceMs(gaps: Gaps, counted: number): number {
    let widthMs = 0;
    for (let delay = window.approach.minGapSteps; window.keptMsByDelay[delay]; delay++) {
      widthMs += (window.keptMsByDelay[delay] ?? 0) * (counted - shareAtLeast(gaps, delay + 1));
    }
    return widthMs;
  }

  return (hand, fps) => {
    const gaps = onFrames(hand, cappedFrameMs(fps));
    const counted = shareAtLeast(gaps, window.approach.minGapSteps);
    const changeMs = bufferedChangeMs(gaps);
    const chance = (widthMs: number, lessMs = 0) =>
      clamp((counted * (widthMs + changeMs) - lessMs) / gaps.meanMs, 0, 1);
    return {
      perfect: chance(window.perfectMs),
      buffered: chance(window.bufferedMs),
      kept: chance(window.keptMs, countedTwiceMs(gaps, counted)),
      ignored: 1 - counted,
    };
  };
}
