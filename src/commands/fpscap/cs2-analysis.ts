/** Which cap suits CS2's cooldown, and what changing to it is worth. */

import { clamp, maxBy, range } from "../../core/arithmetic.ts";
import {
  type CapJudgement,
  HIGHEST_CAP_FPS,
  idealCapStepFps,
  idealCapsFps,
  judgeCap,
  lotteryRange,
  recommendCap,
} from "../../core/cs2/caps.ts";
import { DEFAULT_CAP_FPS, LOWEST_CAP_FPS } from "../../core/cs2/rules.ts";
import type { Game, SubtickJumping } from "../../core/games.ts";
import { type Hand, humanised } from "../../core/scroll/hand.ts";
import { bestPace } from "../../core/scroll/odds.ts";
import { type Cs2Model, cs2Model } from "../../core/scroll-model.ts";
import { curve } from "../../reply/chart.ts";
import { effectsOn } from "../mechanics/analysis.ts";
import { groundOf, handOf, landingOf } from "../scenario.ts";
import type { CapInput } from "./command.ts";

/** Stands for the good caps when nothing says which one the PC holds. */
const EXAMPLE_CAP_FPS = 250;
/** A lower cap costs input lag, so it is mentioned only for a gain this large. */
const WORTH_THE_LAG = 0.02;
/** A pace that would gain this much matters more than the cap that was asked about. */
const OUTWEIGHS_THE_CAP = 0.1;
const SHOWN_AT_LEAST_TO_FPS = 540;

export interface CapOdds {
  readonly fps: number;
  readonly perfect: number;
}

/** One hand's odds at every cap, to a little past `highestFps`. */
export function capSweep({ rules, solve }: Cs2Model, hand: Hand, highestFps = 0) {
  const toFps = clamp(1.1 * highestFps, SHOWN_AT_LEAST_TO_FPS, HIGHEST_CAP_FPS);
  return {
    toFps,
    stepFps: idealCapStepFps(rules),
    goodCaps: idealCapsFps(rules),
    lotteries: range(1, toFps / lotteryRange(rules, 1).fromFps).map((frames) =>
      lotteryRange(rules, frames),
    ),
    percentByCap: curve(range(LOWEST_CAP_FPS, toFps), (cap) => 100 * solve(hand, cap).perfect),
  };
}
export type CapSweep = ReturnType<typeof capSweep>;

export type Cs2Cap = ReturnType<typeof cs2Cap>;

export function cs2Cap(input: CapInput, game: Game, { rules }: SubtickJumping) {
  const { fps, max } = input;
  const { hand, scroll } = handOf(input);
  const realHand = scroll.assumedEven ? humanised(hand.meanMs) : hand;
  const model = cs2Model(rules, landingOf(input, game));
  const perfectAt = (cap: number, by = hand) => model.solve(by, cap).perfect;
  const oddsAt = (cap: number): CapOdds => ({ fps: cap, perfect: perfectAt(cap) });

  const own = fps !== undefined && fps >= game.cap.lowestFps ? judgeCap(rules, fps) : undefined;
  const isHeld = own !== undefined && own.fps <= (max ?? own.fps);
  const recommended = recommendCap(rules, { fps: own?.fps, maxFps: max }, perfectAt);
  const target = judgeCap(rules, recommended ?? EXAMPLE_CAP_FPS);
  const isKept = own !== undefined && recommended === own.fps;
  const goodCaps = idealCapsFps(rules);

  const baseline = baselineFor(target, own, fps, isHeld, goodCaps[0] ?? 0);
  const gainFor = (by: Hand) => ({
    from: perfectAt(baseline.fps, by),
    to: perfectAt(target.fps, by),
  });
  const pace = bestPace(model, realHand, target.fps);
  const lower = oddsAt(
    maxBy([target.fps, ...goodCaps.filter((cap) => cap < target.fps)], perfectAt),
  );
  const effects = effectsOn(hand, target.fps, model);

  // Where the PC holds no good cap, the chart sets the least bad one against the lowest good one.
  const [ownFps, goodFps] =
    target.verdict === "good" ? [fps === 0 ? 0 : own?.fps, target.fps] : [target.fps, baseline.fps];
  return {
    kind: "subtick",
    game: game.id,
    fps: fps ?? null,
    verdict: own?.verdict ?? (fps ? "not allowed" : "uncapped"),
    frames: own?.frames ?? null,
    gapMs: own?.gapMs ?? null,
    recommended: recommended ?? null,
    perfect: perfectAt(own?.fps ?? 0),
    perfectAtRecommended: recommended === undefined ? null : perfectAt(recommended),
    maxFps: max,
    ground: groundOf(input),
    scroll,
    own,
    isHeld,
    isKept,
    /** The cap that the figures are for: the recommended one, or else an example. */
    target,
    baseline,
    gain: gainFor(hand),
    realHandGain: gainFor(realHand),
    betterPaceMs:
      pace.odds.perfect - perfectAt(target.fps, realHand) < OUTWEIGHS_THE_CAP
        ? undefined
        : pace.gapMs,
    lowerCap: lower.perfect - perfectAt(target.fps) >= WORTH_THE_LAG ? lower : undefined,
    // While the cap should change, its rounding is what the player asked about.
    effects: isKept ? effects : { ...effects, leading: "cooldown" as const },
    marked: { own: ownFps === undefined ? undefined : oddsAt(ownFps), good: oddsAt(goodFps) },
    sweep: capSweep(model, hand, Math.max(ownFps ?? 0, goodFps)),
  } as const;
}

/** What the target is set against. */
function baselineFor(
  target: CapJudgement,
  own: CapJudgement | undefined,
  fps: number | undefined,
  isHeld: boolean,
  lowestGoodFps: number,
) {
  // The odds at a frame rate that this PC never reaches would only mislead.
  if (target.verdict !== "good") return { is: "lowest good", fps: lowestGoodFps } as const;
  if (fps === 0) return { is: "no cap", fps } as const;
  if (!own) return { is: "default", fps: DEFAULT_CAP_FPS } as const;
  return { is: isHeld ? "in use" : "not held", fps: own.fps } as const;
}
