/** One face for the games in which scroll timing decides a hop. */

import { judgeCap, type OddsByCap, recommendCap } from "./cs2/caps.ts";
import { FLAT_LANDING, type Landing } from "./cs2/landing.ts";
import { type Cs2Rules, safeGapMs } from "./cs2/rules.ts";
import { solverFor } from "./cs2/solver.ts";
import { measureWindow, type Window } from "./cs2/window.ts";
import { type Game, movesByFrame, scrollJumpingOf, slotFps } from "./games.ts";
import { cappedFrameMs } from "./scroll/gaps.ts";
import type { ScrollModel } from "./scroll/odds.ts";
import { MIN_GAP_SLOTS, type PerfRule, type SlotGrid } from "./slots/rules.ts";
import { solveSlots } from "./slots/solver.ts";

export interface Cs2Model extends ScrollModel {
  readonly rules: Cs2Rules;
  readonly landing: Landing;
  readonly window: Window;
}

export function cs2Model(rules: Cs2Rules, landing: Landing = FLAT_LANDING): Cs2Model {
  const window = measureWindow(rules, landing);
  return {
    rules,
    landing,
    window,
    solve: solverFor(window),
    safeGapMs: (fps) => (fps === 0 ? safeGapMs(rules) : judgeCap(rules, fps).gapMs),
  };
}

export function slotGrid(game: Game, fps: number): SlotGrid {
  const slotMs = game.engine.physics({ fps }).frameMs;
  return { slotMs, frameMs: movesByFrame(game) ? 0 : cappedFrameMs(fps) };
}

export function slotModel(game: Game, perf: PerfRule): ScrollModel {
  return {
    solve: (gaps, fps) => solveSlots(gaps, slotGrid(game, fps), perf),
    safeGapMs(fps) {
      const { slotMs, frameMs } = slotGrid(game, fps);
      if (!perf.rearms) return MIN_GAP_SLOTS * slotMs;
      return frameMs ? (Math.floor(slotMs / frameMs) + 1) * frameMs : slotMs;
    },
  };
}

/** Only CS2's odds depend on the landing. */
export function scrollModel(game: Game, landing?: Landing): ScrollModel {
  const jumping = scrollJumpingOf(game);
  return jumping.kind === "subtick"
    ? cs2Model(jumping.rules, landing)
    : slotModel(game, jumping.perf);
}

/** The cap to use in place of `fps`, where 0 is none. Undefined if it depends on an unknown PC. */
export function bestCap(game: Game, trial: OddsByCap, fps: number | undefined) {
  const { jumping } = game;
  return jumping.kind === "subtick"
    ? recommendCap({ ...trial, rules: jumping.rules }, fps ?? 0)
    : bestSlotCap(game, trial, fps);
}

/** Losing less than this to a cap is no reason to change it. */
const NOTICEABLE_LOSS = 0.02;

/** In the tick and frame games, server rules matter more than rounding. */
function bestSlotCap(game: Game, { pc, perfectAt }: OddsByCap, fps?: number): number {
  const { played, servers } = game;
  const heldFps = pc && Math.floor(pc.heldFps);
  if (played) {
    const bestFps = Math.min(played.fps, heldFps ?? played.fps);
    const slotMs = (cap: number) => slotGrid(game, cap).slotMs;
    return fps && fps <= played.fps && slotMs(fps) === slotMs(bestFps) ? fps : bestFps;
  }
  const isFine = (cap: number | undefined) =>
    cap === 0 ||
    (cap !== undefined &&
      cap >= Math.max(servers.lowestFps ?? 0, slotFps(game)) &&
      perfectAt(0) - perfectAt(cap) < NOTICEABLE_LOSS);
  return [fps, heldFps, slotFps(game)].find(isFine) ?? 0;
}
