/** CS2's odds without sampling. docs/model.md describes both methods. */

import { cappedFrameMs, type Gaps, onFrames } from "../scroll/gaps.ts";
import type { Solver } from "../scroll/odds.ts";
import { generalSolver } from "./general-solver.ts";
import { shareAtLeast } from "./presses.ts";
import { type Cs2Rules, minGapSteps, STEPS_PER_TICK } from "./rules.ts";
import { sparseSolver } from "./sparse-solver.ts";
import type { Window } from "./window.ts";

/** In a wider window a buffered press and the next one often both count. */
const SPARSE_HALF_WINDOW_STEPS = STEPS_PER_TICK / 4;

export function solverFor(window: Window): Solver {
  const { approach } = window;
  const isSparse =
    approach.minGapSteps > STEPS_PER_TICK && approach.halfWindowSteps <= SPARSE_HALF_WINDOW_STEPS;
  return isSparse ? sparseSolver(window) : generalSolver(approach);
}

/** The share of presses that clear the cooldown. */
export function countedShare(rules: Cs2Rules, hand: Gaps, fps: number): number {
  if (rules.cooldownMs === 0) return 1;
  return shareAtLeast(onFrames(hand, cappedFrameMs(fps)), minGapSteps(rules));
}
