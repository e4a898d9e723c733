/** One player's odds and fix. `/perfrate`, `/fpscap` and `/scrollcheck` all answer from this. */

import { range } from "../../core/arithmetic.ts";
import type { OddsByCap } from "../../core/cs2/caps.ts";
import type { Landing } from "../../core/cs2/landing.ts";
import type { ServerRules } from "../../core/games.ts";
import { type Game, isCapBarred, type ScrollJumping } from "../../core/games.ts";
import { type Pc, perfectByCap } from "../../core/pc.ts";
import { diagnose } from "../../core/scroll/diagnosis.ts";
import { type Hand, humanised, pacedHand } from "../../core/scroll/hand.ts";
import { bestPace, FASTEST_PACE_MS, type ScrollModel } from "../../core/scroll/odds.ts";
import { bestCap, cs2Model, slotModel } from "../../core/scroll-model.ts";
import { curve } from "../../reply/chart.ts";
import { type Effects, effectsOn, type SlotRule, slotRuleFor } from "../mechanics/analysis.ts";
import type { HandInput, LandingInput } from "../scenario.ts";
import { fpsOf, groundOf, handOf, landingOf, serverRulesOf } from "../scenario.ts";

export type PlayerInput = HandInput & LandingInput & ServerRules & { fps?: number | undefined };

/** What only some commands know. */
interface Extras {
  readonly pc?: Pc | undefined;
  readonly withSoundWheel?: Hand | undefined;
  /** Another cap to start the advice from, if it is better than the one in use. */
  readonly chooseCap?: (odds: OddsByCap) => number | undefined;
}

export type Assessment = ReturnType<typeof assess>;
/** The part of an assessment that goes into a result. */
export type Advice = Assessment["advice"];

export function assess(
  input: PlayerInput,
  game: Game,
  jumping: ScrollJumping,
  extras: Extras = {},
) {
  const { pc, withSoundWheel, chooseCap } = extras;
  const fps = fpsOf(input, game);
  const { hand, scroll } = handOf(input);
  const { model, ruleAt } = underRules(hand, game, jumping, landingOf(input, game), pc);
  const byCap = { pc, perfectAt: perfectByCap(model.solve, hand, pc) };
  const startFps = chooseCap?.(byCap) ?? input.fps;
  const bestCapFps = bestCap(game, byCap, startFps);
  const fix = diagnose(model, hand, {
    fps,
    // A player who names no cap is not told to change the one assumed for them.
    bestCapFps: input.fps === undefined && !pc ? undefined : bestCapFps,
    isCapBarred: isCapBarred(game, fps),
    pc,
    withSoundWheel,
  });
  const { gapMs, odds } = bestPace(model, hand, fix.capFps ?? fps);
  const advice = {
    game: game.id,
    fps,
    scroll,
    ground: jumping.kind === "subtick" ? groundOf(input) : undefined,
    serverRules: serverRulesOf(input),
    fix,
    /** At the advised cap, whether or not it gains enough to be part of the fix. */
    advisedPace: { gapMs, perfect: odds.perfect },
  };
  return { model, hand, byCap, bestCapFps, ruleAt, advice };
}

function underRules(
  hand: Hand,
  game: Game,
  jumping: ScrollJumping,
  landing: Landing | undefined,
  pc: Pc | undefined,
): { model: ScrollModel; ruleAt(fps: number): Effects | SlotRule } {
  switch (jumping.kind) {
    case "subtick": {
      const model = cs2Model(jumping.rules, landing);
      return { model, ruleAt: (fps) => effectsOn(hand, fps, model, pc) };
    }
    case "slots":
      return {
        model: slotModel(game, jumping.perf),
        ruleAt: (fps) => slotRuleFor(hand, fps, game, jumping),
      };
  }
}

export type PaceSweep = ReturnType<typeof paceSweep>;

/** The odds at every pace: as things are, and then with the rest of the fix or for a metronome. */
export function paceSweep({ model, hand, advice: { fps, fix } }: Assessment) {
  const safeGapMs = model.safeGapMs(fps);
  const turnMs = Math.max(safeGapMs, FASTEST_PACE_MS);
  const toMs = 10 * Math.ceil(Math.max(2.2 * turnMs, 1.1 * hand.meanMs, fix.gapMs ?? 0) / 10);
  const sweep = (swept: Hand, sweptFps: number) => {
    const pacesMs = [...paceSamplesMs(turnMs, toMs, swept), hand.meanMs, fix.gapMs ?? turnMs];
    const points = percentByPace(
      model,
      swept,
      sweptFps,
      pacesMs.toSorted((a, b) => a - b),
    );
    return { jitter: swept.jitter, fps: sweptFps, points };
  };
  const isSteadied = fix.cause === "rhythm" || (fix.capFps === undefined && isMetronome(hand));
  const evenOrOwn = fix.capFps === undefined ? pacedHand(hand.meanMs, 0) : hand;
  return {
    safeGapMs,
    toMs,
    own: sweep(hand, fps),
    other: sweep(isSteadied ? humanised(hand.meanMs) : evenOrOwn, fix.capFps ?? fps),
  };
}

/** Steadier than any person. */
export const isMetronome = ({ jitter }: Pick<Hand, "jitter">) => jitter < 0.05;

/** Paces from well under `turnMs` to `toMs`, closest together where an even hand's odds jump. */
export function paceSamplesMs(turnMs: number, toMs: number, hand: Hand): number[] {
  const bendMs = Math.min(toMs, 1.5 * turnMs);
  const evenEdges = isMetronome(hand) ? range(0.9 * turnMs, 1.02 * turnMs, turnMs / 128) : [];
  return [
    ...range(Math.min(4, turnMs / 4), bendMs, turnMs / 16),
    ...evenEdges,
    ...range(1, 12).map((part) => bendMs + (part / 12) * (toMs - bendMs)),
  ].sort((a, b) => a - b);
}

export const percentByPace = (model: ScrollModel, hand: Hand, fps: number, pacesMs: number[]) =>
  curve(pacesMs, (paceMs) => 100 * model.solve(hand.atPace(paceMs), fps).perfect);
