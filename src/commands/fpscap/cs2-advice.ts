/** The sentences of a CS2 cap's answer. */
import { maxBy } from "../../core/arithmetic.ts";
import { IDEAL_CAPS_FPS, LOWEST_IDEAL_CAP_FPS } from "../../core/cs2/caps.ts";
import { DEFAULT_CAP_FPS, LOWEST_CAP_FPS } from "../../core/cs2/rules.ts";
import type { Hand } from "../../core/scroll/hand.ts";
import { bestPace } from "../../core/scroll/odds.ts";
import type { Cs2Model } from "../../core/scroll-model.ts";
import { describeScroll, HUMAN_SPREAD, humanised, type Scroll } from "../kit/scenario.ts";
import { capLine, changeInPerfs, differs, figure, percent, sentences } from "../kit/words.ts";
import { reasonFor } from "./cs2-reasons.ts";
import { type CapQuestion, useOrKeep } from "./question.ts";

/** A lower cap costs input lag, so it is mentioned only for a gain this large. */
const WORTH_THE_LAG = 0.02;
/** A pace that would gain this much matters more than the cap that was asked about. */
const OUTWEIGHS_THE_CAP = 0.1;

interface CapAdvice {
  readonly question: CapQuestion;
  readonly model: Cs2Model;
  readonly scroll: Scroll;
  /** The player's cap, if they have one and it exists. */
  readonly cap: number | undefined;
  readonly recommended: number | undefined;
  /** The cap that the figures are for: the recommended one, or else an example. */
  readonly target: number;
  /** False where the PC holds no good cap. */
  readonly isTargetGood: boolean;
  perfectAt(fps: number): number;
}

/** The player's cap, unless they say that their PC drops under it. */
const heldCap = ({ question: { max }, cap }: CapAdvice) =>
  cap !== undefined && cap <= (max ?? cap) ? cap : undefined;

const realHand = ({ hand, assumedEven }: Scroll) => (assumedEven ? humanised(hand) : hand);

export function verdict(advice: CapAdvice): string {
  const {
    question: { fps, max },
    model,
    scroll,
    cap,
    recommended,
    isTargetGood,
  } = advice;
  const missing = fps && !cap ? `CS2 has no caps from 1 to ${LOWEST_CAP_FPS - 1}.` : undefined;
  if (recommended === undefined) {
    return sentences(
      missing,
      "Use the highest of these caps that your frame rate never drops under:",
    );
  }
  if (!isTargetGood) {
    const lowest = capLine(LOWEST_IDEAL_CAP_FPS);
    return max === undefined
      ? `Use ${lowest} if your PC can hold it. If not, ${recommended === cap ? "keep" : "use"} ${figure(recommended)}.`
      : `No cap that your PC holds is good; the least bad is ${capLine(recommended)}. Lower your settings until it holds ${LOWEST_IDEAL_CAP_FPS}.`;
  }
  const held = heldCap(advice);
  const matters = (hand: Hand) =>
    differs(model.solve(hand, held ?? 0).perfect, model.solve(hand, recommended).perfect);
  if (
    held !== undefined &&
    held !== recommended &&
    ![scroll.hand, realHand(scroll)].some(matters)
  ) {
    return `${capLine(recommended)} is safer than ${figure(held, 2)}, but won't improve these odds.`;
  }
  return sentences(missing, useOrKeep(recommended, missing ? undefined : fps));
}

export function betterPace({ model, scroll, target }: CapAdvice): string | undefined {
  const hand = realHand(scroll);
  const { gapMs, odds } = bestPace(model.solve, hand, target, model.safeGapMs(target));
  if (odds.perfect - model.solve(hand, target).perfect < OUTWEIGHS_THE_CAP) return undefined;
  return `Your pace matters more: ${gapMs > hand.meanMs ? "slow down" : "speed up"} to ${gapMs} ms a notch.`;
}

export function reasons(advice: CapAdvice): string {
  const { question, cap, target } = advice;
  const held = heldCap(advice);
  return sentences(
    question.fps === 0 && "With no cap, frame times wander, so the same scroll sometimes fails.",
    cap !== held && `Your PC doesn't hold ${figure(cap ?? 0)}, so its frame times wander.`,
    held !== undefined && held !== target && reasonFor(held),
    reasonFor(target),
  );
}

export function gain(advice: CapAdvice): string {
  const { model, scroll, target } = advice;
  const perfectAt = (hand: Hand, fps: number) => model.solve(hand, fps).perfect;
  const other = comparedCap(advice);
  const oddsFor = (hand: Hand) => {
    const [from, to] = [perfectAt(hand, other.fps), perfectAt(hand, target)];
    if (other.fps === target) return `gives ${percent(to)} perfect hops`;
    return other.words
      ? `gives ${percent(to)} perfect hops, against ${percent(from)} ${other.words}`
      : changeInPerfs(from, to);
  };
  return sentences(
    `For ${describeScroll(scroll)}, ${figure(target)} ${oddsFor(scroll.hand)}.`,
    scroll.assumedEven && `For a real hand, ${HUMAN_SPREAD}, it ${oddsFor(realHand(scroll))}.`,
  );
}

/** What the target is set against. It needs no words if it is the cap in use. */
function comparedCap(advice: CapAdvice): { fps: number; words?: string } {
  const { question, cap, isTargetGood } = advice;
  // The odds at a frame rate that this PC never reaches would only mislead.
  if (!isTargetGood) return { fps: LOWEST_IDEAL_CAP_FPS, words: `at ${LOWEST_IDEAL_CAP_FPS}` };
  if (question.fps === 0) return { fps: 0, words: "with no cap" };
  if (cap === undefined)
    return { fps: DEFAULT_CAP_FPS, words: `at the default ${DEFAULT_CAP_FPS}` };
  return { fps: cap, words: cap === heldCap(advice) ? undefined : `at a steady ${figure(cap)}` };
}

export function lowerCap({ target, perfectAt }: CapAdvice): string | undefined {
  const best = maxBy([target, ...IDEAL_CAPS_FPS.filter((cap) => cap < target)], perfectAt);
  return perfectAt(best) - perfectAt(target) >= WORTH_THE_LAG
    ? `A cap of ${best} gives ${percent(perfectAt(best))}, with more input lag.`
    : undefined;
}

export const offerToMeasure = ({ scroll, isTargetGood }: CapAdvice) =>
  scroll.origin === "example" && isTargetGood ? "Run `/scrollcheck` for yours." : undefined;
