/** What a frame cap does to CS2's cooldown, and which cap to use instead. */

import { maxBy, range } from "../arithmetic.ts";
import { type Cs2Rules, LOWEST_CAP_FPS, safeGapMs } from "./rules.ts";

export const HIGHEST_CAP_FPS = 1000;
/** A good cap's fastest safe scroll is at most this much slower than an ideal one's. */
const GOOD_WITHIN_MS = 1;
/** zer0k-z's allowance for a limiter that runs under its cap. */
const LIMITER_SLACK = 1.01;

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
const idealGapMs = (rules: Cs2Rules) => Math.ceil(safeGapMs(rules));

/** At each multiple of this, a whole number of frames is exactly the ideal gap. */
export const idealCapStepFps = (rules: Cs2Rules) => 1000 / idealGapMs(rules);

/** Rounded down, since CS2 may not honour a fraction and a longer frame is always safe. */
export const idealCapsFps = (rules: Cs2Rules) =>
  range(idealCapStepFps(rules), HIGHEST_CAP_FPS, idealCapStepFps(rules))
    .map(Math.floor)
    .filter((fps) => fps >= LOWEST_CAP_FPS && !lotteryAt(rules, fps));

/** zer0k-z's range, in which `frames` frames pass or fail on the PC's true frame time. */
export const lotteryRange = (rules: Cs2Rules, frames: number) => ({
  fromFps: frames * Math.floor(1000 / safeGapMs(rules)),
  toFps: frames * (1000 / rules.cooldownMs) * LIMITER_SLACK,
});

export const framesMs = (frames: number, fps: number) => (frames * 1000) / fps;

function lotteryAt(rules: Cs2Rules, fps: number): Lottery | undefined {
  const frames = Math.floor(fps / lotteryRange(rules, 1).fromFps);
  if (frames === 0 || fps > lotteryRange(rules, frames).toFps) return undefined;
  const lengthMs = framesMs(frames, fps);
  if (lengthMs >= safeGapMs(rules)) return { frames, atCap: "clear" };
  return { frames, atCap: lengthMs > rules.cooldownMs ? "sometimes" : "ignored" };
}

export function judgeCap(rules: Cs2Rules, fps: number): CapJudgement {
  const frames = Math.ceil(safeGapMs(rules) / framesMs(1, fps));
  const gapMs = framesMs(frames, fps);
  const lottery = lotteryAt(rules, fps);
  const isQuick = gapMs <= idealGapMs(rules) + GOOD_WITHIN_MS;
  return { fps, verdict: lottery ? "lottery" : isQuick ? "good" : "slow", frames, gapMs, lottery };
}

/**
 * For the cap in use, if any, and the frame rate that the PC never drops under. Undefined when
 * neither says what the PC can hold.
 */
export function recommendCap(
  rules: Cs2Rules,
  { fps, maxFps }: { fps?: number | undefined; maxFps?: number | undefined },
  perfectAt: (fps: number) => number,
): number | undefined {
  const heldFps = maxFps ?? fps;
  if (heldFps === undefined) return undefined;
  if (fps !== undefined && fps <= heldFps && judgeCap(rules, fps).verdict === "good") return fps;
  const ideal = idealCapsFps(rules).findLast((cap) => cap <= heldFps);
  if (ideal !== undefined) return ideal;
  const steady = range(LOWEST_CAP_FPS, heldFps).filter((cap) => !lotteryAt(rules, cap));
  // Highest first, so that a tie goes to the cap with the least input lag.
  return steady.length > 0 ? maxBy(steady.reverse(), perfectAt) : LOWEST_CAP_FPS;
}
