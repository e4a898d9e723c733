/** CS2's three effects in the player's own numbers: the costliest in full, the others briefly. */

import { judgeCap } from "../../core/cs2/caps.ts";
import { fallSpeedOnto } from "../../core/cs2/height.ts";
import { COOLDOWN_MS, FLAT_HOP_FALL_SPEED, GROUND_CHECK_UNITS } from "../../core/cs2/rules.ts";
import type { Hand } from "../../core/scroll/hand.ts";
import { bestPace, type Odds } from "../../core/scroll/odds.ts";
import { type Cs2Model, cs2Model } from "../../core/scroll-model.ts";
import {
  count,
  differs,
  figure,
  ms,
  percent,
  percentOrNone,
  sentences,
  speedText,
  wholePercent,
} from "./words.ts";

export interface Situation {
  readonly model: Cs2Model;
  readonly hand: Hand;
  readonly fps: number;
  readonly odds: Odds;
}

export interface Effect {
  /** Also the `/explain` topic that covers it. */
  readonly topic: "cooldown" | "window" | "fall" | "ledge";
  /** How much of the chance of a perfect hop it takes. */
  readonly cost: number;
  readonly full: string;
  readonly brief: string;
}

/** The height of a common crate, to show a flat hopper what a drop would do. */
export const EXAMPLE_DROP_UNITS = 64;

function cooldown({ model, hand, fps, odds }: Situation): Effect {
  const safe = ms(model.safeGapMs(fps));
  const rounding =
    fps === 0
      ? `Rounding stretches that to ${safe}`
      : `At ${figure(fps)} fps that rounds up to ${count(judgeCap(fps).frames, "frame")}, ${safe}`;
  const lost = percentOrNone(odds.ignored);
  return {
    topic: "cooldown",
    cost: Math.min(1, model.window.perfectMs / hand.meanMs) - odds.perfect,
    full: `CS2 ignores a jump within ${ms(COOLDOWN_MS)} of the last press. ${rounding}, and ${lost} of these presses are ignored.`,
    brief: `The jump cooldown, ${safe} after rounding, ignores ${lost} of these presses.`,
  };
}

function windowShift({ model, hand, fps, odds }: Situation): Effect {
  const { landing, window } = model;
  const undisturbed =
    landing.keyMs === undefined ? model : cs2Model({ ...landing, keyMs: undefined });
  const keyCost = undisturbed.solve(hand, fps).perfect - odds.perfect;
  const best = bestPace(model.solve, hand, fps, model.safeGapMs(fps));
  const slowCost = hand.meanMs > best.gapMs ? best.odds.perfect - odds.perfect : 0;
  const early = `${ms(model.window.hoverMs)} before touchdown`;
  const byKey = `Your other key cuts it from ${ms(undisturbed.window.perfectMs)} to ${ms(window.perfectMs)}.`;
  const keyMatters = wholePercent(keyCost) > 0;
  return {
    topic: "window",
    cost: keyCost + slowCost,
    full: sentences(
      `A perfect hop needs a press in a short window. It is shifted early, to ${early}, because the game counts the last ${GROUND_CHECK_UNITS} units as ground.`,
      keyMatters ? byKey : `It lasts only ${ms(window.perfectMs)}.`,
    ),
    brief: sentences(
      `The window for a perfect hop is shifted early, to ${early}.`,
      keyMatters && byKey,
    ),
  };
}

function fallSpeed({ model, hand, fps, odds }: Situation, fall: number): Effect {
  const isFlat = fall === FLAT_HOP_FALL_SPEED;
  const otherFall = isFlat ? (fallSpeedOnto(-EXAMPLE_DROP_UNITS) ?? fall) : FLAT_HOP_FALL_SPEED;
  const other = cs2Model({ ...model.landing, fall: otherFall });
  const otherPerfect = other.solve(hand, fps).perfect;
  if (isFlat) {
    const change = differs(odds.perfect, otherPerfect)
      ? `${percent(odds.perfect)} to ${percent(otherPerfect)}`
      : `the window to ${ms(other.window.perfectMs)}`;
    // A fast fall can slip in behind a key that would have spoiled a flat hop.
    const brief =
      other.window.perfectMs > model.window.perfectMs
        ? `With that key, falling faster helps: a ${EXAMPLE_DROP_UNITS}-unit drop raises ${change}.`
        : `Falling faster hurts: a ${EXAMPLE_DROP_UNITS}-unit drop cuts ${change}.`;
    return { topic: "fall", cost: 0, full: brief, brief };
  }
  const comparison = `${percent(odds.perfect)}, against ${percent(otherPerfect)} on flat ground`;
  return {
    topic: "fall",
    cost: otherPerfect - odds.perfect,
    full: `Falling at ${speedText(fall)} costs the most. You cross the last ${GROUND_CHECK_UNITS} units, where a press is perfect, in ${ms(model.window.hoverMs)} instead of ${ms(other.window.hoverMs)}. That gives ${comparison}.`,
    brief: `Falling at ${speedText(fall)} gives ${comparison}.`,
  };
}

function ledge({ model }: Situation): Effect {
  const text = `A landing at the top of a jump is never recorded, so it has no window and no restored speed. You must press before the tick ends, which leaves ${ms(model.window.perfectMs)} on average.`;
  return { topic: "ledge", cost: Infinity, full: text, brief: text };
}

/** `cooldownWording` replaces the cooldown's, for a command with more to say about it. */
export function explainEffects(situation: Situation, cooldownWording: Partial<Effect> = {}) {
  const { fall } = situation.model.landing;
  const landingEffects =
    fall === "ledge" || situation.model.window.approach.isLedge
      ? [ledge(situation)]
      : [windowShift(situation), fallSpeed(situation, fall)];
  const effects = [{ ...cooldown(situation), ...cooldownWording }, ...landingEffects];
  // Less than half a point is no cost, and then the window says most about the odds.
  const leading = effects.reduce((a, b) =>
    b.cost > a.cost || (a.cost < 0.005 && b.topic === "window") ? b : a,
  );
  const others = effects.filter((effect) => effect !== leading);
  return {
    topic: leading.topic,
    full: leading.full,
    brief: sentences(...others.map(({ brief }) => brief)),
  };
}
