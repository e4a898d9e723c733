/** What a frame cap does to CS2's cooldown, and which cap to use instead. */

import { maxBy, range } from "../arithmetic.ts";
import { meanFrameMs, type Pc } from "../pc.ts";
import { type Cs2Rules, LOWEST_CAP_FPS, safeGapMs } from "./rules.ts";

export const HIGHEST_CAP_FPS = 1000;
/** A good cap's fastest safe scroll is at most this much slower than an ideal one's. */
const GOOD_WITHIN_MS = 1;
/** zer0k-z's allowance for a limiter that runs under its cap. */
const LIMITER_SLACK = 1.01;
/** Keeps an ideal cap clear of the lottery range above it. */
const IDEAL_MARGIN = 1.008;
/** Players write 999 and the like for "none". Few PCs hold more than this. */
const HIGHEST_LIKELY_CAP_FPS = 600;
/** No finger turns two notches this close together, so a shorter cooldown rounds nothing away. */
const SHORTEST_FELT_COOLDOWN_MS = 4;
/** A judgement: what a millisecond of frame time costs, as a share of perfect hops. */
const COST_PER_FRAME_MS = 0.03;
/** A lower cap has to add this much to the score. */
const WORTH_A_CUT = 0.01;

export const hasCooldown = (rules: Cs2Rules) => rules.cooldownMs >= SHORTEST_FELT_COOLDOWN_MS;

export interface CapJudgement {
  readonly fps: number;
  readonly verdict: "good" | "slow" | "lottery";
  /** The fewest frames that always clear the cooldown, and their length at exactly the cap. */
  readonly frames: number;
  readonly gapMs: number;
  readonly lottery?: Lottery | undefined;
}

interface Lottery {
  /** The number of frames whose length lies at the edge of the cooldown. */
  readonly frames: number;
  /** What those frames do at exactly the cap. */
  readonly atCap: "clear" | "sometimes" | "ignored";
}

/** The first whole number of ms that always clears the cooldown. */
const idealGapMs = (rules: Cs2Rules) => Math.ceil(IDEAL_MARGIN * safeGapMs(rules));

/** At each multiple of this, a whole number of frames is exactly the ideal gap. */
export const idealCapStepFps = (rules: Cs2Rules) => 1000 / idealGapMs(rules);

/** Rounded down, since CS2 may not honour a fraction and a longer frame is always safe. */
export const idealCapsFps = (rules: Cs2Rules) =>
  range(idealCapStepFps(rules), HIGHEST_CAP_FPS, idealCapStepFps(rules))
    .map(Math.floor)
    .filter((fps) => fps >= LOWEST_CAP_FPS && !lotteryAt(rules, fps));

/** zer0k-z's range, in which `frames` frames pass or fail on the PC's true frame time. */
export const lotteryRange = (rules: Cs2Rules, frames: number) => ({
  fromFps: Math.floor((frames * 1000) / safeGapMs(rules)),
  toFps: frames * (1000 / rules.cooldownMs) * LIMITER_SLACK,
});

export const framesMs = (frames: number, fps: number) => (frames * 1000) / fps;

function lotteryAt(rules: Cs2Rules, fps: number): Lottery | undefined {
  // The most frames whose range, with its start rounded down, begins at or under this cap.
  const frames = Math.ceil(((Math.floor(fps) + 1) * safeGapMs(rules)) / 1000) - 1;
  if (!hasCooldown(rules) || frames === 0 || fps > lotteryRange(rules, frames).toFps)
    return undefined;
  const lengthMs = framesMs(frames, fps);
  if (lengthMs >= safeGapMs(rules)) return { frames, atCap: "clear" };
  return { frames, atCap: lengthMs > rules.cooldownMs ? "sometimes" : "ignored" };
}

export function judgeCap(rules: Cs2Rules, fps: number): CapJudgement {
  const frames = Math.ceil(safeGapMs(rules) / framesMs(1, fps));
  const gapMs = framesMs(frames, fps);
  const lottery = lotteryAt(rules, fps);
  const isQuick = !hasCooldown(rules) || gapMs <= idealGapMs(rules) + GOOD_WITHIN_MS;
  return { fps, verdict: lottery ? "lottery" : isQuick ? "good" : "slow", frames, gapMs, lottery };
}

/** One hand on one PC. Without a PC, every cap is taken as held. */
export interface OddsByCap {
  readonly pc?: Pc | undefined;
  perfectAt(capFps: number): number;
}

export interface CapTrial extends OddsByCap {
  readonly rules: Cs2Rules;
}

/** Perfect hops, less what the frames' length costs. */
export const capScore = ({ pc, perfectAt }: OddsByCap, capFps: number) =>
  perfectAt(capFps) - COST_PER_FRAME_MS * meanFrameMs(pc, capFps);

/** Whether a cap says nothing about the frame rate. */
export const isUncapped = (fps: number) => fps === 0 || fps > HIGHEST_LIKELY_CAP_FPS;

/** For the cap in use, where 0 is none. Undefined when nothing says what the PC holds. */
export function recommendCap(trial: CapTrial, fps: number): number | undefined {
  const { rules, pc } = trial;
  if (!hasCooldown(rules)) return fps;
  if (!pc) return isUncapped(fps) ? undefined : settle(trial, fps);
  const heldFps = heldCapFps(rules, pc);
  const isHeld = fps !== 0 && fps <= heldFps;
  const isSettled = !pc.wanders || (isHeld && judgeCap(rules, fps).verdict !== "slow");
  const reached = isSettled ? [] : idealCapsWithinReach(rules, pc);
  return reached.length > 0
    ? maxBy(reached, (cap) => capScore(trial, cap))
    : settle(trial, isHeld ? fps : heldFps);
}

/** The highest cap that a PC holds. A capture just under an ideal cap was taken at that cap. */
export function heldCapFps(rules: Cs2Rules, { heldFps, knownToFps }: Pc): number {
  const isReached = (cap: number) => cap >= heldFps && cap <= LIMITER_SLACK * heldFps;
  const reached = knownToFps && idealCapsFps(rules).find(isReached);
  return reached || Math.max(LOWEST_CAP_FPS, Math.floor(heldFps));
}

/** Up to the first that this PC never passes, since all higher ones are alike. */
function idealCapsWithinReach(rules: Cs2Rules, { rates, knownToFps }: Pc): number[] {
  const caps = idealCapsFps(rules);
  const topFps = Math.max(...rates.map(({ fps }) => fps));
  if (caps.every((cap) => cap > LIMITER_SLACK * topFps)) return [];
  const lastFps = knownToFps ? LIMITER_SLACK * knownToFps : caps.find((cap) => cap >= topFps);
  return caps.filter((cap) => cap <= (lastFps ?? HIGHEST_CAP_FPS));
}

/** The cap to use in place of a steady `fps`, which may be that same one. */
function settle(trial: CapTrial, fps: number): number {
  const { rules, perfectAt } = trial;
  const { verdict } = judgeCap(rules, fps);
  if (verdict === "good") return fps;
  const nearest = idealCapsFps(rules).findLast((cap) => cap < fps);
  if (nearest === undefined) {
    const steady = range(LOWEST_CAP_FPS, fps).filter((cap) => !lotteryAt(rules, cap));
    // Highest first, so that a tie goes to the cap with the least input lag.
    return steady.length > 0 ? maxBy(steady.reverse(), perfectAt) : LOWEST_CAP_FPS;
  }
  // A deeper cut can score for a scroll that is too fast, but there the pace is what to mend.
  return verdict === "lottery" || isClearlyBetter(trial, nearest, fps) ? nearest : fps;
}

const isClearlyBetter = (trial: CapTrial, fps: number, thanFps: number) =>
  capScore(trial, fps) - capScore(trial, thanFps) >= WORTH_A_CUT;

/** Which of `caps` are unreliable, or lose clearly to the ideal cap below, or else the lowest. */
export function capsToAvoid(trial: CapTrial, caps: readonly number[]): number[] {
  const { rules, pc } = trial;
  if (!hasCooldown(rules)) return [];
  const ideal = idealCapsFps(rules);
  const heldFps = pc ? heldCapFps(rules, pc) : HIGHEST_CAP_FPS;
  return caps.filter((fps) => {
    const { verdict } = judgeCap(rules, fps);
    if (verdict !== "slow" && fps <= heldFps) return verdict === "lottery";
    const rival = ideal.findLast((cap) => cap < fps) ?? ideal[0];
    return rival !== undefined && isClearlyBetter(trial, rival, fps);
  });
}
