/** The explanations that several commands give, from the figures in their results. */

import { range } from "../../core/arithmetic.ts";
import { type CapJudgement, framesMs } from "../../core/cs2/caps.ts";
import {
  FIRST_JUMP_REACH_UNITS,
  FLAT_HOP_FALL_SPEED,
  GROUND_CHECK_UNITS,
  HOP_REACH_UNITS,
} from "../../core/cs2/rules.ts";
import { GAMES, type GameId } from "../../core/games.ts";
import { GRAVITY, msToGain } from "../../core/gravity.ts";
import { type Chart, curve, type Marker } from "../../reply/chart.ts";
import type { FollowUp, Reply } from "../../reply/reply.ts";
import {
  count,
  differs,
  figure,
  ms,
  percent,
  percentOrNone,
  present,
  sentences,
  speedText,
  wholePercent,
} from "../../reply/words.ts";
import { followUp, why } from "../follow-up.ts";
import { describeFps, footer } from "../phrases.ts";
import {
  type Effects,
  EXAMPLE_DROP_UNITS,
  type HeldJump,
  type OutOfReach,
  type SlotRule,
  type SpeedToBeat,
} from "./analysis.ts";

export const cooldownAndFrames = (cooldownMs: number) =>
  `CS2 ignores a jump within ${ms(cooldownMs)} of the last one, and rounds your scroll to whole frames.`;

const LOTTERY_ENDINGS = {
  clear: ": it counts, but with no margin",
  sometimes: ", right at the limit, so your PC's exact frame time decides whether it counts",
  ignored: " and gets ignored unless your frame rate dips",
};

/** Why a CS2 cap is good or bad. */
export function reasonFor({ fps, verdict, frames, gapMs, lottery }: CapJudgement): string {
  const lasting = (length: number) =>
    `At ${figure(fps, 2)} fps, ${count(length, "frame")} is ${ms(framesMs(length, fps))}`;
  if (lottery) return `${lasting(lottery.frames)}${LOTTERY_ENDINGS[lottery.atCap]}.`;
  if (verdict === "good") return `${lasting(frames)} and always counts.`;
  return `${lasting(frames - 1)} and gets ignored, so your fastest safe scroll is ${count(frames, "frame")}, ${ms(gapMs)}.`;
}

interface Wording {
  readonly full: string;
  readonly brief: string;
}

function cooldownEffect({ cooldownMs, safeGapMs, cap, ignored }: Effects): Wording {
  const [safe, lost] = [ms(safeGapMs), percentOrNone(ignored)];
  const rounding = cap
    ? `At ${figure(cap.fps)} fps that rounds up to ${count(cap.frames, "frame")}, ${safe}`
    : `Rounding stretches that to ${safe}`;
  return {
    full: `CS2 ignores a jump within ${ms(cooldownMs)} of the last press. ${rounding}, and ${lost} of these presses are ignored.`,
    brief: `The jump cooldown, ${safe} after rounding, ignores ${lost} of these presses.`,
  };
}

function windowEffect({ perfect, perfectMs, hoverMs, withoutKey }: Effects): Wording {
  const early = `${ms(hoverMs)} before touchdown`;
  const byKey =
    wholePercent(withoutKey.perfect - perfect) > 0 &&
    `Your other key cuts it from ${ms(withoutKey.perfectMs)} to ${ms(perfectMs)}.`;
  return {
    full: sentences(
      `A perfect hop needs a press in a short window. It is shifted early, to ${early}, because the game counts the last ${GROUND_CHECK_UNITS} units as ground.`,
      byKey || `It lasts only ${ms(perfectMs)}.`,
    ),
    brief: sentences(`The window for a perfect hop is shifted early, to ${early}.`, byKey),
  };
}

function fallEffect({ perfect, perfectMs, hoverMs, contrasted }: Effects, fall: number): Wording {
  if (fall === FLAT_HOP_FALL_SPEED) {
    const change = differs(perfect, contrasted.perfect)
      ? `${percent(perfect)} to ${percent(contrasted.perfect)}`
      : `the window to ${ms(contrasted.perfectMs)}`;
    // A fast fall can slip in behind a key that would have spoiled a flat hop.
    const brief =
      contrasted.perfectMs > perfectMs
        ? `With that key, falling faster helps: a ${EXAMPLE_DROP_UNITS}-unit drop raises ${change}.`
        : `Falling faster hurts: a ${EXAMPLE_DROP_UNITS}-unit drop cuts ${change}.`;
    return { full: brief, brief };
  }
  const comparison = `${percent(perfect)}, against ${percent(contrasted.perfect)} on flat ground`;
  return {
    full: `Falling at ${speedText(fall)} costs the most. You cross the last ${GROUND_CHECK_UNITS} units, where a press is perfect, in ${ms(hoverMs)} instead of ${ms(contrasted.hoverMs)}. That gives ${comparison}.`,
    brief: `Falling at ${speedText(fall)} gives ${comparison}.`,
  };
}

/** The leading effect in full, and the others briefly. */
export function explainEffects(effects: Effects, cooldown = cooldownEffect(effects)): Wording {
  const { fall, leading, perfectMs } = effects;
  const ledge = `A landing at the top of a jump is never recorded, so it has no window and no restored speed. You must press before the tick ends, which leaves ${ms(perfectMs)} on average.`;
  const wordings: Partial<Record<Effects["leading"], Wording>> =
    fall === "ledge"
      ? { cooldown, ledge: { full: ledge, brief: ledge } }
      : { cooldown, window: windowEffect(effects), fall: fallEffect(effects, fall) };
  const { [leading]: first, ...others } = wordings;
  return {
    full: first?.full ?? "",
    brief: sentences(...Object.values<Wording>(others).map(({ brief }) => brief)),
  };
}

export function explainSlots(rule: SlotRule): string {
  const { slot, slotMs, perfSlots, needsScrolling, safeGapMs, ignored } = rule;
  const firstSlot = `${slot} on the ground, ${ms(slotMs)}`;
  const wider = needsScrolling
    ? `${firstSlot}, or in the next ${perfSlots - 1} if you were already scrolling`
    : `${perfSlots} ${slot}s on the ground, ${ms(perfSlots * slotMs)} in all`;
  return sentences(
    `A perfect hop needs a fresh press in your first ${perfSlots > 1 ? wider : firstSlot}.`,
    `A press is fresh only if the ${slot} before had none, so gaps under ${ms(safeGapMs)} can be ignored.`,
    `Here, ${percentOrNone(ignored)} are.`,
  );
}

/** What still goes wrong with a held jump, if anything does. */
export function heldJumpCatch(jump: HeldJump): string | undefined {
  const { fps, outcome, blockedMs, lostShare } = jump;
  const steady = `At a steady ${figure(fps)} fps, though, a flat hop`;
  if (outcome === "blocked")
    return `${steady} sets a landing timer that blocks the next jump for ${ms(blockedMs)}.`;
  if (outcome === "noLift")
    return `${steady} lands just above the floor, and the next jump only cancels the fall.`;
  return lostShare > 0.005
    ? `Friction runs before the jump, so every hop loses ${percent(lostShare)} of its speed at ${figure(fps)} fps.`
    : undefined;
}

export const timingDoesNotMatter = (jump: HeldJump): Reply => ({
  verdict: `Scroll timing doesn't matter in ${GAMES[jump.game].name}: hold jump from mid-air.`,
  paragraphs: present(
    "Let go of jump after take-off, then press and hold it before you land. The hop fires on your first frame on the ground, with no window to hit. A wheel only taps the key, so it is worse than holding.",
    heldJumpCatch(jump),
  ),
  footer: footer(GAMES[jump.game], describeFps(jump.fps)),
});

export const heldJumpFollowUps = (game: GameId, fps: number): FollowUp[] => [
  why(GAMES[game].cards.jump),
  followUp("Air strafing", "airstrafe", { game, fps }),
];

export function outOfReach({ game, heightUnits }: OutOfReach): Reply {
  return {
    verdict: `A bunnyhop can't reach ${figure(heightUnits)} units up.`,
    paragraphs: [
      `Every landing weakens the next jump, so a hop in a chain rises only ${figure(HOP_REACH_UNITS, 0)} units. A first jump rises about ${figure(FIRST_JUMP_REACH_UNITS, 0)}, and ducking lifts your feet a little more.`,
      heightUnits <= FIRST_JUMP_REACH_UNITS
        ? "Stop hopping and take it with a fresh jump, or duck. If you land while still rising, ask with `fall:ledge`."
        : "Look for a step in between, or duck if it is close.",
    ],
    footer: footer(GAMES[game]),
    chart: reachChart(heightUnits),
  };
}

function arc(peakUnits: number) {
  const riseMs = msToGain(Math.sqrt(2 * GRAVITY * peakUnits));
  return curve(
    range(0, 2 * riseMs, riseMs / 20),
    (timeMs) => peakUnits * (1 - (timeMs / riseMs - 1) ** 2),
  );
}

function reachChart(heightUnits: number): Chart {
  const [hop, firstJump] = [figure(HOP_REACH_UNITS, 0), figure(FIRST_JUMP_REACH_UNITS, 0)];
  const firstArc = arc(FIRST_JUMP_REACH_UNITS);
  const endMs = firstArc.at(-1)?.[0] ?? 0;
  const topUnits = 1.2 * Math.max(heightUnits, FIRST_JUMP_REACH_UNITS);
  return {
    title: `A hop peaks at ${hop} units, short of ${figure(heightUnits)}`,
    alt: `Height over time: a chained hop peaks at ${hop} units and a first jump at ${firstJump}. The target is at ${figure(heightUnits)}.`,
    x: { title: "Time in the air (ms)", min: 0, max: endMs },
    y: { title: "Height (units)", min: 0, max: topUnits },
    lines: [
      { points: firstArc, tone: "second", dashed: true, label: "first jump" },
      { points: arc(HOP_REACH_UNITS), tone: "main", label: "chained hop" },
      { points: curve([0, endMs], () => heightUnits), tone: "bad", label: "your target" },
    ],
  };
}

export function speedToBeatChart(
  { weaponSpeed, fall, needed, toFall, byFall }: SpeedToBeat,
  marker: Marker,
): Chart {
  return {
    title: `A perfect hop here needs more than ${speedText(needed)}`,
    alt: `The speed that a perfect hop needs, by fall speed. It drops as falls get harder, and is ${speedText(needed)} when falling at ${speedText(fall)}.`,
    x: { title: "Fall speed (u/s)", min: 0, max: toFall },
    y: { title: "Your speed (u/s)", min: 0, max: 1.15 * weaponSpeed },
    lines: [{ points: byFall, tone: "main", label: "speed to beat" }],
    markers: [marker],
  };
}
