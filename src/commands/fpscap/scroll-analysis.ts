/** Which cap suits a scroll, and what changing to it is worth. */

import { clamp, range } from "../../core/arithmetic.ts";
import {
  type CapTrial,
  capScore,
  capsToAvoid,
  HIGHEST_CAP_FPS,
  hasCooldown,
  heldCapFps,
  idealCapStepFps,
  idealCapsFps,
  isUncapped,
  judgeCap,
  lotteryRange,
  type OddsByCap,
} from "../../core/cs2/caps.ts";
import { type Cs2Rules, LOWEST_CAP_FPS } from "../../core/cs2/rules.ts";
import {
  type Game,
  isCapBarred,
  LOWEST_FPS,
  type SlotJumping,
  type SubtickJumping,
} from "../../core/games.ts";
import { meanFrameMs, type Pc } from "../../core/pc.ts";
import type { ScrollModel } from "../../core/scroll/odds.ts";
import { cs2Model, slotModel } from "../../core/scroll-model.ts";
import { curve } from "../../reply/chart.ts";
import { present } from "../../reply/words.ts";
import { assess } from "../advice/analysis.ts";
import { effectsOn, slotRuleFor } from "../mechanics/analysis.ts";
import { fpsOf, hasCap, landingOf } from "../scenario.ts";
import type { CapInput } from "./command.ts";

/** More good caps would be a list to search, not advice. */
const MAX_NAMED_CAPS = 5;
/** What a chart covers when no cap is singled out. */
const USUAL_CAPS_FPS = [125, 375];
const SAMPLED_CAPS = 60;
/** Two scores closer than this are a draw. */
const DRAW = 0.005;

export interface CapOdds {
  readonly fps: number;
  readonly perfect: number;
}

/** The assessment that other commands make too, with the PC and the second cap taken in. */
function assessCap(input: CapInput, game: Game, model: ScrollModel, pc: Pc | undefined) {
  const fps = input.fps !== undefined && hasCap(game, input.fps) ? input.fps : undefined;
  const rivals =
    input.versus === undefined
      ? undefined
      : ([fpsOf(input, game), fpsOf({ fps: input.versus }, game)] as const);
  const assessment = assess({ ...input, fps }, game, model, {
    pc,
    chooseCap: (byCap) => rivals && compare(rivals, byCap, game).better.fps,
  });
  const { byCap, advice } = assessment;
  const oddsAt = (cap: number): CapOdds => ({ fps: cap, perfect: byCap.perfectAt(cap) });
  const figures = {
    ...advice,
    fps: input.fps ?? null,
    perfect: advice.fix.from,
    versus: rivals && compare(rivals, byCap, game),
  };
  return { ...assessment, usableFps: fps, oddsAt, figures };
}

/** By score, though a cap that is barred or unreliable loses to any other. */
function compare(caps: readonly [number, number], byCap: OddsByCap, game: Game) {
  const { jumping } = game;
  // Without a PC, no cap has no frame time to weigh.
  const isTimed = byCap.pc !== undefined || !caps.some(isUncapped);
  const judged = (fps: number) => {
    const perfect = byCap.perfectAt(fps);
    const isLottery =
      jumping.kind === "subtick" && fps > 0 && judgeCap(jumping.rules, fps).lottery !== undefined;
    const isRuledOut = isLottery || isCapBarred(game, fps) || fps > (game.played?.fps ?? fps);
    return {
      fps,
      perfect,
      isRuledOut,
      score:
        (isTimed ? capScore(byCap, fps) : perfect) -
        Number(isRuledOut) -
        Number(isCapBarred(game, fps)),
    };
  };
  const [first, second] = [judged(caps[0]), judged(caps[1])];
  const [better, worse] = second.score > first.score ? [second, first] : [first, second];
  const savedMs = isTimed
    ? meanFrameMs(byCap.pc, worse.fps) - meanFrameMs(byCap.pc, better.fps)
    : 0;
  return { better, worse, savedMs, isDraw: better.score - worse.score < DRAW };
}

export type Cs2Cap = ReturnType<typeof cs2Cap>;

export function cs2Cap(input: CapInput, game: Game, jumping: SubtickJumping, pc: Pc | undefined) {
  const { rules } = jumping;
  const model = cs2Model(rules, landingOf(input, game));
  const { hand, byCap, bestCapFps, usableFps, oddsAt, figures } = assessCap(input, game, model, pc);
  const fps = usableFps ?? 0;
  const own = fps === 0 ? undefined : judgeCap(rules, fps);
  const recommended = input.under === undefined ? bestCapFps : undefined;
  const target = recommended ? judgeCap(rules, recommended) : undefined;
  const goodCaps = hasCooldown(rules) ? idealCapsFps(rules).filter((cap) => !isUncapped(cap)) : [];
  const heldFps = pc && heldCapFps(rules, pc);
  const steadyAt = (cap: number): CapOdds => ({
    fps: cap,
    perfect: model.solve(hand, cap).perfect,
  });
  const addedMs = (from: number, to: number) => meanFrameMs(pc, to) - meanFrameMs(pc, from);

  const upFps =
    target && !pc?.wanders
      ? goodCaps.find((cap) => cap > Math.max(target.fps, Math.min(fps, heldFps ?? fps)))
      : undefined;
  const downFps =
    target?.verdict === "slow" ? goodCaps.findLast((cap) => cap < target.fps) : undefined;
  const named = goodCaps.filter((cap) => cap < (input.under ?? Infinity)).slice(0, MAX_NAMED_CAPS);
  // A cap that the PC never reaches has no place on the chart.
  const topFps = Math.max(heldFps ?? 0, pc?.knownToFps ?? pc?.rates.at(-1)?.fps ?? 0);
  const isShown = (cap: number | undefined): cap is number =>
    !!cap && (cap === recommended || (pc ? cap <= topFps + 1 : !isUncapped(cap)));
  const marked = [fps, recommended, input.versus].filter(isShown);
  const covered = present(
    ...marked,
    ...(pc?.wanders ? [heldFps, topFps] : []),
    ...(recommended === undefined ? named : []),
  );
  return {
    kind: "subtick",
    ...figures,
    verdict: own?.verdict ?? (input.fps ? "not allowed" : "uncapped"),
    frames: own?.frames ?? null,
    gapMs: own?.gapMs ?? null,
    recommended: recommended ?? null,
    perfectAtRecommended: recommended === undefined ? null : byCap.perfectAt(recommended),
    own,
    target,
    /** Whether the PC holds each of those two, or is assumed to. */
    isHeld: fps !== 0 && fps <= (heldFps ?? fps),
    isTargetHeld: (recommended ?? 0) <= (heldFps ?? HIGHEST_CAP_FPS),
    addedFrameMs: recommended ? addedMs(fps, recommended) : 0,
    isUnderGoodCaps: (recommended ?? 0) < (goodCaps[0] ?? 0),
    goodCaps: named.map(oddsAt),
    nextUp:
      upFps === undefined
        ? undefined
        : { ...steadyAt(upFps), isHeld: heldFps !== undefined && upFps <= heldFps },
    nextDown:
      target && downFps ? { ...oddsAt(downFps), addedMs: addedMs(target.fps, downFps) } : undefined,
    effects: effectsOn(hand, recommended ?? fps, model, pc),
    marked: [...new Set(marked)].map(oddsAt),
    sweep: capSweep({ ...byCap, rules }, covered.length > 0 ? covered : USUAL_CAPS_FPS),
  } as const;
}

export type CapSweep = ReturnType<typeof capSweep>;

/** One hand's odds at every cap around `coveredFps`. Caps far below are left out, as no advice leads there. */
export function capSweep(trial: CapTrial, coveredFps: readonly number[]) {
  const stepFps = clamp(idealCapStepFps(trial.rules), 40, 80);
  const [lowestFps, highestFps] = [Math.min(...coveredFps), Math.max(...coveredFps)];
  const fromFps = Math.max(LOWEST_CAP_FPS, Math.floor(lowestFps - 0.7 * stepFps));
  // Past a known PC's own rate, the line is flat.
  const toFps = Math.min(HIGHEST_CAP_FPS, Math.ceil(highestFps + (trial.pc ? 0.2 : 1.2) * stepFps));
  const caps = sampledCaps(trial.rules, fromFps, toFps, coveredFps);
  const toAvoid = new Set(capsToAvoid(trial, caps));
  const avoided: [fromFps: number, toFps: number][] = [];
  caps.forEach((cap, index) => {
    if (!toAvoid.has(cap)) return;
    const [from = cap, to = cap] = [-1, 1].map((side) => (cap + (caps[index + side] ?? cap)) / 2);
    const last = avoided.at(-1);
    if (last?.[1] === from) last[1] = to;
    else avoided.push([from, to]);
  });
  return {
    fromFps,
    toFps,
    avoided,
    percentByCap: curve(caps, (cap) => 100 * trial.perfectAt(cap)),
  };
}

/** Evenly spread, and also wherever the odds turn sharply. */
function sampledCaps(rules: Cs2Rules, fromFps: number, toFps: number, marked: readonly number[]) {
  const turns = idealCapsFps(rules).flatMap((cap) => {
    const frames = Math.round(cap / idealCapStepFps(rules));
    const lottery = lotteryRange(rules, frames);
    return [cap, lottery.fromFps, lottery.toFps];
  });
  const all = [...range(fromFps, toFps, (toFps - fromFps) / SAMPLED_CAPS), ...turns].map(
    Math.round,
  );
  return [...new Set([...all, ...marked])]
    .filter((cap) => cap >= fromFps && cap <= toFps)
    .sort((a, b) => a - b);
}

export type SlotCap = ReturnType<typeof slotCap>;

export function slotCap(input: CapInput, game: Game, jumping: SlotJumping, pc: Pc | undefined) {
  const { fps } = input;
  const model = slotModel(game, jumping.perf);
  const { hand, byCap, bestCapFps, usableFps, oddsAt, figures } = assessCap(input, game, model, pc);
  const recommended = bestCapFps ?? 0;
  const isBarred = fps !== undefined && isCapBarred(game, fps);
  const allowedFps = isBarred || fps === undefined ? undefined : fpsOf(input, game);

  const { highestFps } = game.servers;
  const fromFps = highestFps ? LOWEST_FPS : 60;
  const marked = [...new Set([usableFps, recommended, input.versus])].filter(
    (cap): cap is number => (cap ?? 0) >= fromFps,
  );
  const toFps = Math.max(highestFps ? 2 * highestFps : 500, ...marked.map((cap) => 1.1 * cap));
  const sampled = highestFps
    ? range(fromFps, toFps, toFps / 200)
    : range(0, 15).map((part) => fromFps * (toFps / fromFps) ** (part / 15));
  const goodOrSlow = fps === recommended ? "good" : "slow";
  return {
    kind: "slots",
    ...figures,
    verdict: isBarred ? "not allowed" : fps ? goodOrSlow : "uncapped",
    frames: null,
    gapMs: model.safeGapMs(allowedFps ?? recommended),
    recommended,
    perfectAtRecommended: byCap.perfectAt(recommended),
    rule: slotRuleFor(hand, recommended, game, jumping),
    inUse:
      allowedFps === undefined || allowedFps === recommended
        ? undefined
        : { fps: allowedFps, rule: slotRuleFor(hand, allowedFps, game, jumping) },
    marked: marked.map(oddsAt),
    toFps,
    percentByCap: curve(
      [...sampled, ...marked].sort((a, b) => a - b),
      (cap) => 100 * byCap.perfectAt(cap),
    ),
  } as const;
}
