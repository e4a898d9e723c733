import { bestPace, type Odds, type Pace } from "../../core/scroll/odds.ts";
import { fromSketch, toSketch } from "../../core/scroll/sketch.ts";
import type { ScrollModel } from "../../core/scroll-model.ts";
import { type Argument, type FollowUp, followUp } from "../kit/reply.ts";
import { type HandInput, HUMAN_SPREAD, humanised, type Scroll } from "../kit/scenario.ts";
import { figure, improves, percent } from "../kit/words.ts";

export interface PaceAdvice {
  /** For the hand as given. */
  readonly best: Pace;
  /** For an uneven hand, where the one given is perfectly even only by default. */
  readonly advised: Pace;
  readonly text: string;
  readonly tryIt: FollowUp | undefined;
}

/** `args` is the call being answered, to be asked again at the better pace. */
export function advisePace(
  model: ScrollModel,
  { hand, assumedEven, origin }: Scroll,
  fps: number,
  odds: Odds,
  args: HandInput & Record<string, Argument>,
): PaceAdvice {
  const safeGapMs = model.safeGapMs(fps);
  const best = bestPace(model.solve, hand, fps, safeGapMs);
  const tryPace = (gapMs: number, change: HandInput) =>
    followUp(`Try ${gapMs} ms`, "perfrate", {
      ...args,
      gap: undefined,
      hand: undefined,
      ...change,
    });

  if (assumedEven) {
    const human = humanised(hand);
    const { perfect } = model.solve(human, fps);
    const { gapMs, odds: atBest } = bestPace(model.solve, human, fps, safeGapMs);
    const advice = improves(perfect, atBest.perfect)
      ? `, and aiming for ${gapMs} ms gives ${percent(atBest.perfect)}`
      : ", about the best for such a hand";
    return {
      best,
      advised: { gapMs, odds: atBest },
      text: `No hand is that even: at ${figure(hand.meanMs)} ms, ${HUMAN_SPREAD}, you get ${percent(perfect)}${advice}.`,
      tryIt: tryPace(gapMs, { gap: gapMs, jitter: 100 * human.jitter }),
    };
  }
  if (!improves(odds.perfect, best.odds.perfect)) {
    const text =
      best.gapMs === hand.meanMs
        ? `${best.gapMs} ms is already the best pace for this hand.`
        : `The best pace for this hand, ${best.gapMs} ms, would gain less than a point.`;
    return { best, advised: best, text, tryIt: undefined };
  }
  const gapsMs = origin === "measured" ? fromSketch(args.hand ?? "") : undefined;
  const atBestPace = gapsMs
    ? { hand: toSketch(gapsMs, best.gapMs / hand.meanMs) }
    : { gap: best.gapMs, jitter: 100 * hand.jitter };
  return {
    best,
    advised: best,
    text: `Aim for a notch every ${best.gapMs} ms, which gives ${percent(best.odds.perfect)}.`,
    tryIt: tryPace(best.gapMs, atBestPace),
  };
}
