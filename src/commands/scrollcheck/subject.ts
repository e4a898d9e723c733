/** The scroll being checked, whether it was measured, saved or only given as a rate. */
import { type Hand, measuredHand, pacedHand } from "../../core/scroll/hand.ts";
import type { Odds } from "../../core/scroll/odds.ts";
import { toSketch } from "../../core/scroll/sketch.ts";
import type { Rate, Timing } from "../../inputs/scroll/reading.ts";
import { describePace, type HandInput, HUMAN_SPREAD, humanised } from "../kit/scenario.ts";
import { count, figure, percent } from "../kit/words.ts";

export interface Subject {
  /** What the advice is for. */
  readonly hand: Hand;
  /** What the player gave, which differs only for a rate. */
  readonly asGiven: Hand;
  readonly timing?: Timing | undefined;
  /** What it was taken to be, and its odds. */
  describe(odds: Odds, givenOdds: Odds): string;
  /** The same scroll at another pace, for another command. */
  argumentsAt(paceMs: number): HandInput;
}

function ofGaps(gapsMs: readonly number[], opening: string): Subject {
  const hand = measuredHand(gapsMs);
  return {
    hand,
    asGiven: hand,
    describe: ({ perfect, kept }) =>
      `${opening} ${describePace(hand)}. ${percent(perfect)} of hops are perfect${kept > perfect ? `, and ${percent(kept)} keep their speed` : ""}.`,
    argumentsAt: (paceMs) => ({
      hand: toSketch(gapsMs, paceMs / hand.meanMs),
    }),
  };
}

export const savedSubject = (gapsMs: readonly number[]) => ofGaps(gapsMs, "The saved scroll is");

export function timedSubject(timing: Timing): Subject {
  const { takenAs, gapsMs, bursts } = timing;
  const inBursts = bursts > 1 ? ` in ${count(bursts, "burst")}` : "";
  return {
    ...ofGaps(gapsMs, `Read as ${takenAs} (${count(gapsMs.length, "gap")}${inBursts}):`),
    timing,
  };
}

/** A rate hides unevenness, and advice for a metronome would send a real hand over the cooldown's edge. */
export function rateSubject({ takenAs, gapMs }: Rate): Subject {
  const hand = humanised({ meanMs: gapMs });
  return {
    hand,
    asGiven: pacedHand(gapMs, 0),
    describe: (odds, givenOdds) =>
      `Read as ${takenAs}: one every ${figure(gapMs)} ms. Perfectly even, that gives ${percent(givenOdds.perfect)} perfect hops. The rest assumes a real hand, ${HUMAN_SPREAD}, which gets ${percent(odds.perfect)}.`,
    argumentsAt: (paceMs) => ({ gap: paceMs, jitter: 100 * hand.jitter }),
  };
}
