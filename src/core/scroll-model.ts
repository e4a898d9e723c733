/** One face for the games in which scroll timing decides a hop. */
import { judgeCap } from "./cs2/caps.ts";
import type { Landing } from "./cs2/landing.ts";
import { SAFE_GAP_MS } from "./cs2/rules.ts";
import { solverFor } from "./cs2/solver.ts";
import { measureWindow, type Window } from "./cs2/window.ts";
import { type Game, movesByFrame } from "./games.ts";
import { cappedFrameMs } from "./scroll/gaps.ts";
import type { Solver } from "./scroll/odds.ts";
import { MIN_GAP_SLOTS, type PerfRule, type SlotGrid } from "./slots/rules.ts";
import { solveSlots } from "./slots/solver.ts";

export interface ScrollModel {
  readonly solve: Solver;
  /** The shortest gap that always counts. */
  safeGapMs(fps: number): number;
}

export interface Cs2Model extends ScrollModel {
  readonly landing: Landing;
  readonly window: Window;
}

export function cs2Model(landing: Landing): Cs2Model {
  const window = measureWindow(landing);
  return {
    landing,
    window,
    solve: solverFor(window),
    safeGapMs: (fps) => (fps === 0 ? SAFE_GAP_MS : judgeCap(fps).gapMs),
  };
}

export function slotGrid(game: Game, fps: number): SlotGrid {
  const slotMs = game.engine.physics({ fps }).frameMs;
  return { slotMs, frameMs: movesByFrame(game) ? 0 : cappedFrameMs(fps) };
}

/** The frame rate that gives every slot a frame. */
export const slotFps = (game: Game) => Math.round(1000 / game.engine.physics({}).frameMs);

export function slotModel(game: Game, perf: PerfRule): ScrollModel {
  return {
    solve: (gaps, fps) => solveSlots(gaps, slotGrid(game, fps), perf),
    safeGapMs: (fps) => MIN_GAP_SLOTS * slotGrid(game, fps).slotMs,
  };
}

/** For any game in which timing matters. Only CS2's odds depend on the landing. */
export function scrollModel(game: Game, landing: Landing): ScrollModel {
  return game.jumping.kind === "slots" ? slotModel(game, game.jumping.perf) : cs2Model(landing);
}
