/** Which cap to use. In CS2 that is a matter of its own, which cs2-analysis.ts takes. */

import { clamp, maxBy, range, roundTo } from "../../core/arithmetic.ts";
import { HIGHEST_CAP_FPS } from "../../core/cs2/caps.ts";
import {
  allowedCapFor,
  defaultFps,
  type Game,
  LOWEST_FPS,
  type SlotJumping,
  slotFps,
} from "../../core/games.ts";
import { flatJump } from "../../core/movement/experiments/flat-jump.ts";
import { humanised } from "../../core/scroll/hand.ts";
import { slotGrid, slotModel } from "../../core/scroll-model.ts";
import type { Config } from "../../inputs/config/read.ts";
import { curve, type Point } from "../../reply/chart.ts";
import { Refusal } from "../../reply/refusal.ts";
import type { Context } from "../command.ts";
import { heldJump, slotRuleFor } from "../mechanics/analysis.ts";
import { fpsOf, gameOf, handOf } from "../scenario.ts";
import type { CapInput } from "./command.ts";
import { type CapOdds, type Cs2Cap, cs2Cap } from "./cs2-analysis.ts";

/** Losing less than this to a cap is no reason to change it. */
const NOTICEABLE_LOSS = 0.02;

export type SlotCap = ReturnType<typeof slotCap>;
export type LandingCap = ReturnType<typeof capByLanding>;
export type HeightCap = ReturnType<typeof capByJumpHeight>;
export type CapResult = (Cs2Cap | SlotCap | LandingCap | HeightCap) & {
  readonly config?: Config;
  /** Beside a config, whose own cap it overrules. */
  readonly typedFps?: number | undefined;
};

export function analyse(input: CapInput, { contents }: Context): CapResult {
  const game = gameOf(input);
  if (input.max !== undefined && input.max < game.cap.lowestFps) {
    throw new Refusal(
      `In ${game.name}, \`max\` takes ${game.cap.lowestFps} or more: there is no lower cap. Try \`/fpscap max:144\`.`,
    );
  }
  if (!contents) return judge(input, game);
  if (contents.kind !== "config") {
    throw new Refusal(
      "I found no console commands in that. Send a config such as `autoexec.cfg`, with lines like `fps_max 400`.",
    );
  }
  const { config } = contents;
  // A cap that no PC reaches is no cap.
  const setFps = config.cap && config.cap.fps > HIGHEST_CAP_FPS ? 0 : config.cap?.fps;
  return { ...judge({ ...input, fps: input.fps ?? setFps }, game), config, typedFps: input.fps };
}

function judge(input: CapInput, game: Game): CapResult {
  switch (game.jumping.kind) {
    case "subtick":
      return cs2Cap(input, game, game.jumping);
    case "slots":
      return slotCap(input, game, game.jumping);
    case "held":
      return (game.engine.roundsVelocity ? capByJumpHeight : capByLanding)(input, game);
  }
}

/** In the tick and frame games, server rules matter more than rounding. */
function slotCap(input: CapInput, game: Game, jumping: SlotJumping) {
  const { fps, max } = input;
  const { hand, scroll } = handOf(input);
  const model = slotModel(game, jumping.perf);
  const perfectAt = (cap: number) => model.solve(hand, cap).perfect;
  const oddsAt = (cap: number): CapOdds => ({ fps: cap, perfect: perfectAt(cap) });
  const isBarred = fps !== undefined && allowedCapFor(game, fps) !== undefined;
  const allowedFps = fps === undefined || isBarred ? undefined : fpsOf({ fps }, game);
  const recommended = recommendSlotCap(game, allowedFps, max, perfectAt);

  const { highestFps } = game.servers;
  const fromFps = highestFps ? LOWEST_FPS : 60;
  const toFps = Math.max(highestFps ? 2 * highestFps : 500, 1.1 * Math.max(fps ?? 0, recommended));
  const marked = [fps ?? 0, recommended].filter((cap) => cap >= fromFps);
  const sampled = highestFps
    ? range(fromFps, toFps, toFps / 200)
    : range(0, 23).map((part) => fromFps * (toFps / fromFps) ** (part / 23));
  const caps = [...sampled, ...marked].sort((a, b) => a - b);
  const goodOrSlow = fps === recommended ? "good" : "slow";
  const isSlowPc = max !== undefined && max < slotFps(game) && max !== recommended;
  return {
    kind: "slots",
    game: game.id,
    fps: fps ?? null,
    verdict: isBarred ? "not allowed" : fps ? goodOrSlow : "uncapped",
    frames: null,
    gapMs: model.safeGapMs(allowedFps ?? recommended),
    recommended,
    scroll,
    slotRule: slotRuleFor(hand, recommended, game, jumping),
    perfectAtRecommended: perfectAt(recommended),
    realHandPerfect: model.solve(humanised(hand.meanMs), recommended).perfect,
    inUse: allowedFps === undefined || allowedFps === recommended ? undefined : oddsAt(allowedFps),
    slowPc: isSlowPc ? oddsAt(max) : undefined,
    marked: marked.map(oddsAt),
    toFps,
    percentByCap: curve(caps, (cap) => 100 * perfectAt(cap)),
  } as const;
}

function recommendSlotCap(
  game: Game,
  allowedFps: number | undefined,
  maxFps: number | undefined,
  perfectAt: (fps: number) => number,
): number {
  const { highestFps, lowestFps = 0 } = game.servers;
  if (highestFps !== undefined) {
    const heldFps = Math.min(highestFps, maxFps ?? highestFps);
    // 99.5 and 100 give the same whole-millisecond frame.
    const slotMs = (fps: number) => slotGrid(game, fps).slotMs;
    return allowedFps !== undefined && slotMs(allowedFps) === slotMs(heldFps)
      ? allowedFps
      : heldFps;
  }
  const isFine = (fps: number | undefined) =>
    fps === 0 ||
    (fps !== undefined &&
      fps >= Math.max(lowestFps, slotFps(game)) &&
      perfectAt(0) - perfectAt(fps) < NOTICEABLE_LOSS);
  return [allowedFps, maxFps, slotFps(game)].find(isFine) ?? 0;
}

const apexUnits = (game: Game, fps: number) => flatJump(game.engine, { fps }).apexUnits;

/** Every whole-millisecond frame from that of `toFps` down. */
const frameLengthsMs = (toFps: number) => range(Math.floor(1000 / toFps), 1000 / LOWEST_FPS);

/** The highest cap that gives each of those frames. */
const capsUpTo = (toFps: number) =>
  frameLengthsMs(toFps).map((frameMs, index) => (index === 0 ? toFps : Math.floor(1000 / frameMs)));

/** The Quakes have no cooldown to round, but frame times change the jump itself. */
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

function capByLanding(input: CapInput, game: Game) {
  const fps = fpsOf(input, game);
  const heldFps = Math.min(fps, input.max ?? fps);
  const recommended = capsUpTo(heldFps).find((cap) => heldJump(game, cap).perfect) ?? fps;
  const jump = heldJump(game, fps);
  return { kind: "landing", ...heldCap(game, fps, recommended, heldFps === fps), jump } as const;
}

function capByJumpHeight(input: CapInput, game: Game) {
  const fps = fpsOf(input, game);
  const isHeld = fps <= (input.max ?? fps);
  // Servers differ on anything above a game's usual rate, so that is never advised.
  const ceilingFps = Math.min(defaultFps(game), input.max ?? Infinity);
  const bestFps = maxBy(capsUpTo(ceilingFps), (cap) => apexUnits(game, cap));
  const best = { fps: bestFps, jumpHeight: apexUnits(game, bestFps) };
  const isAsHigh = isHeld && apexUnits(game, fps) >= best.jumpHeight - 0.05;
  const toFps = clamp(1.1 * fps, 360, HIGHEST_CAP_FPS);
  // Every cap that gives the same frame jumps alike, so the line is a staircase.
  const heightByCap = frameLengthsMs(toFps).flatMap((frameMs) =>
    [Math.min(toFps, 1000 / frameMs), 1000 / (frameMs + 1)].map(
      (cap): Point => [roundTo(cap, 1), roundTo(apexUnits(game, 1000 / frameMs), 1)],
    ),
  );
  const judged = heldCap(game, fps, isAsHigh ? fps : bestFps, isHeld);
  return { kind: "jump height", ...judged, best, toFps, heightByCap } as const;
}
