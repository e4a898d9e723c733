/** Caps in the games where jump is held. There is no cooldown, but frame times change the jump. */

import { clamp, maxBy, range, roundTo } from "../../core/arithmetic.ts";
import { HIGHEST_CAP_FPS } from "../../core/cs2/caps.ts";
import { defaultFps, type Game, LOWEST_FPS } from "../../core/games.ts";
import { flatJump } from "../../core/movement/experiments/flat-jump.ts";
import type { Pc } from "../../core/pc.ts";
import type { Point } from "../../reply/chart.ts";
import { heldJump } from "../mechanics/analysis.ts";
import { fpsOf } from "../scenario.ts";
import type { CapInput } from "./command.ts";

export type LandingCap = ReturnType<typeof capByLanding>;
export type HeightCap = ReturnType<typeof capByJumpHeight>;

const apexUnits = (game: Game, fps: number) => flatJump(game.engine, { fps }).apexUnits;

/** Every whole-millisecond frame from that of `toFps` down. */
const frameLengthsMs = (toFps: number) => range(Math.floor(1000 / toFps), 1000 / LOWEST_FPS);

/** The highest cap that gives each of those frames. */
const capsUpTo = (toFps: number) =>
  frameLengthsMs(toFps).map((frameMs, index) => (index === 0 ? toFps : Math.floor(1000 / frameMs)));

const heldCap = (game: Game, fps: number, recommended: number, isHeld: boolean) =>
  ({
    game: game.id,
    fps,
    verdict: recommended === fps ? "good" : "worse",
    frames: null,
    gapMs: null,
    recommended,
    jumpHeight: apexUnits(game, fps),
    isHeld,
  }) as const;

function versusOf<Figures>({ versus }: CapInput, game: Game, at: (fps: number) => Figures) {
  return versus === undefined ? undefined : { ...at(fpsOf({ fps: versus }, game)), fps: versus };
}

export function capByLanding(input: CapInput, game: Game, pc: Pc | undefined) {
  const playedFps = game.played?.fps;
  const fps = fpsOf({ fps: input.fps ?? playedFps }, game);
  const heldFps = Math.floor(pc?.heldFps ?? HIGHEST_CAP_FPS);
  // The clients that people play handle their usual rate, whatever the original engine did.
  const landsCleanly = (cap: number) => cap === playedFps || heldJump(game, cap).perfect > 0;
  const recommended = capsUpTo(Math.min(playedFps ?? fps, heldFps)).find(landsCleanly) ?? fps;
  return {
    kind: "landing",
    ...heldCap(game, fps, recommended, fps <= heldFps),
    perfect: Number(landsCleanly(fps)),
    jump: heldJump(game, fps),
    versus: versusOf(input, game, (cap) => ({ landsCleanly: landsCleanly(cap) })),
  } as const;
}

export function capByJumpHeight(input: CapInput, game: Game, pc: Pc | undefined) {
  const fps = fpsOf(input, game);
  const heldFps = Math.floor(pc?.heldFps ?? HIGHEST_CAP_FPS);
  const isHeld = fps <= heldFps;
  // Servers differ on anything above a game's usual rate, so that is never advised.
  const ceilingFps = Math.min(defaultFps(game), heldFps);
  const bestFps = maxBy(capsUpTo(ceilingFps), (cap) => apexUnits(game, cap));
  const best = { fps: bestFps, jumpHeight: apexUnits(game, bestFps) };
  const isAsHigh = isHeld && apexUnits(game, fps) >= best.jumpHeight - 0.05;
  const toFps = clamp(1.1 * Math.max(fps, input.versus ?? 0), 360, HIGHEST_CAP_FPS);
  // Every cap that gives the same frame jumps alike, so the line is a staircase.
  const heightByCap = frameLengthsMs(toFps).flatMap((frameMs) =>
    [Math.min(toFps, 1000 / frameMs), 1000 / (frameMs + 1)].map(
      (cap): Point => [roundTo(cap, 1), roundTo(apexUnits(game, 1000 / frameMs), 1)],
    ),
  );
  const judged = heldCap(game, fps, isAsHigh ? fps : bestFps, isHeld);
  const versus = versusOf(input, game, (cap) => ({ jumpHeight: apexUnits(game, cap) }));
  const { perfect } = heldJump(game, fps);
  return { kind: "jump height", ...judged, perfect, versus, best, toFps, heightByCap } as const;
}
