import { FLAT_HOP_FALL_SPEED, MEASURED_CEILING } from "../../core/cs2/rules.ts";
import {
  allowedCapFor,
  type Game,
  type SlotJumping,
  type SubtickJumping,
} from "../../core/games.ts";
import { type Hand, humanised, pacedHand } from "../../core/scroll/hand.ts";
import { bestPace, type ScrollModel } from "../../core/scroll/odds.ts";
import { fromSketch, toSketch } from "../../core/scroll/sketch.ts";
import { cs2Model, slotModel } from "../../core/scroll-model.ts";
import { improves } from "../../reply/words.ts";
import {
  effectsOn,
  type HeldJump,
  heldJump,
  paceSamplesMs,
  percentByPace,
  slotRuleFor,
  speedToBeat,
  tooHigh,
} from "../mechanics/analysis.ts";
import { fpsOf, gameOf, groundOf, type HandInput, handOf, landingOf } from "../scenario.ts";
import type { RateInput } from "./command.ts";

export type PaceAdvice = ReturnType<typeof advisePace>;
export type SlotRate = ReturnType<typeof slotRate>;
export type RateResult = ReturnType<typeof cs2Rate> | SlotRate | HeldJump;
export type Cs2Rate = Extract<RateResult, { kind: "subtick" }>;

export function analyse(input: RateInput): RateResult {
  const game = gameOf(input);
  const fps = fpsOf(input, game);
  switch (game.jumping.kind) {
    case "subtick":
      return cs2Rate(input, fps, game, game.jumping);
    case "slots":
      return slotRate(input, fps, game, game.jumping);
    case "held":
      return heldJump(game, fps);
  }
}

function cs2Rate(input: RateInput, fps: number, game: Game, { rules }: SubtickJumping) {
  const { hand, scroll } = handOf(input);
  const landing = landingOf(input, game);
  const model = cs2Model(rules, landing);
  const odds = { game: game.id, ...model.solve(hand, fps) };
  if (!landing) return { ...odds, perfect: 0, buffered: 0, kept: 0, ...tooHigh(input, game) };
  const { fall, speed, weaponSpeed } = landing;
  if (model.window.approach.isTooSlow && fall !== "ledge")
    return { kind: "too slow", ...odds, speed, toBeat: speedToBeat(weaponSpeed, fall) } as const;

  const best = bestPace(model, hand, fps);
  return {
    kind: "subtick",
    ...odds,
    bestGapMs: best.gapMs,
    bestPerfect: best.odds.perfect,
    fps,
    scroll,
    ground: groundOf(input),
    isFlat: fall === FLAT_HOP_FALL_SPEED,
    speedCap: speed > rules.takeoffSpeedCap ? rules.takeoffSpeedCap : undefined,
    effects: effectsOn(hand, fps, model),
    pace: advisePace(model, input, fps),
    /** What a real hand gets at the pace that gave the measured ceiling. */
    realHandAtCeiling: cs2Model(rules).solve(humanised(MEASURED_CEILING.gapMs), 0).perfect,
  } as const;
}

function slotRate(input: RateInput, fps: number, game: Game, jumping: SlotJumping) {
  const { hand, scroll } = handOf(input);
  const model = slotModel(game, jumping.perf);
  // A pace that suits a forbidden cap would fail at an allowed one, so the advice is for that.
  const adviceFps = allowedCapFor(game, fps) ?? fps;
  const best = bestPace(model, hand, adviceFps);
  return {
    kind: "slots",
    game: game.id,
    ...model.solve(hand, fps),
    bestGapMs: best.gapMs,
    bestPerfect: best.odds.perfect,
    fps,
    scroll,
    slotRule: slotRuleFor(hand, fps, game, jumping),
    pace: advisePace(model, input, adviceFps, model.safeGapMs(adviceFps) / 12),
  } as const;
}

/** Every figure here is for the one cap. An assumed metronome is advised as a real hand. */
function advisePace(model: ScrollModel, input: HandInput, fps: number, stepMs?: number) {
  const { hand, scroll } = handOf(input);
  const advisedHand = scroll.assumedEven ? humanised(hand.meanMs) : hand;
  const { gapMs, odds } = bestPace(model, advisedHand, fps);
  const advisedHandPerfect = model.solve(advisedHand, fps).perfect;
  const helps = improves(advisedHandPerfect, odds.perfect);
  const gapsMs = scroll.origin === "measured" ? fromSketch(input.hand ?? "") : undefined;
  const atBestPace: HandInput = gapsMs
    ? { hand: toSketch(gapsMs, gapMs / hand.meanMs) }
    : { gap: gapMs, jitter: 100 * advisedHand.jitter };

  const safeGapMs = model.safeGapMs(fps);
  const toMs = 10 * Math.ceil(Math.max(2.2 * safeGapMs, 1.1 * hand.meanMs) / 10);
  const pacesMs = [...paceSamplesMs(safeGapMs, toMs, stepMs), hand.meanMs, gapMs].sort(
    (a, b) => a - b,
  );
  const sweep = (swept: Hand) => ({
    jitter: swept.jitter,
    points: percentByPace(model, swept, fps, pacesMs),
  });
  return {
    fps,
    perfect: model.solve(hand, fps).perfect,
    advisedHandPerfect,
    best: { gapMs, perfect: odds.perfect },
    helps,
    worthTrying: helps || scroll.assumedEven ? { gapMs, hand: atBestPace } : undefined,
    safeGapMs,
    toMs,
    own: sweep(hand),
    /** An even hand, or an uneven one if this one is even. */
    other: sweep(hand.jitter < 0.05 ? humanised(hand.meanMs) : pacedHand(hand.meanMs, 0)),
  };
}
