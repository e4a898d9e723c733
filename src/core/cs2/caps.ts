/** What a frame cap does to CS2's cooldown, and which cap to use instead. */
import { maxBy, range } from "../arithmetic.ts";
import { LOWEST_CAP_FPS, SAFE_GAP_MS, TICK_MS } from "./rules.ts";

export const HIGHEST_CAP_FPS = 1000;
/** At each multiple of this, a whole number of frames is exactly 16 ms. */
export const IDEAL_CAP_STEP_FPS = 62.5;
/** The first multiple is under the lowest cap that the game allows. */
export const LOWEST_IDEAL_CAP_FPS = 2 * IDEAL_CAP_STEP_FPS;
const SLOWEST_GOOD_GAP_MS = 17;

export interface CapJudgement {
  readonly fps: number;
  readonly verdict: "good" | "slow" | "lottery";
  /** The fewest frames that always clear the cooldown, and their length at exactly the cap. */
  readonly frames: number;
  readonly gapMs: number;
  readonly lottery?: Lottery | undefined;
}

export interface Lottery {
  /** The number of frames whose length lies at the edge of the cooldown. */
  readonly frames: number;
  /** What those frames do at exactly the cap. */
  readonly atCap: "clear" | "sometimes" | "ignored";
}

/** zer0k-z's range, in which `frames` frames pass or fail on the PC's true frame time. */
export function lotteryRange(frames: number) {
  return { fromFps: frames * 63, toFps: frames * 64 * 1.01 };
}

export const framesMs = (frames: number, fps: number) => (frames * 1000) / fps;

function lotteryAt(fps: number): Lottery | undefined {
  const frames = Math.floor(fps / lotteryRange(1).fromFps);
  if (fps > lotteryRange(frames).toFps) return undefined;
  const lengthMs = framesMs(frames, fps);
  if (lengthMs >= SAFE_GAP_MS) return { frames, atCap: "clear" };
  return { frames, atCap: lengthMs > TICK_MS ? "sometimes" : "ignored" };
}

export function judgeCap(fps: number): CapJudgement {
  const frames = Math.ceil(SAFE_GAP_MS / framesMs(1, fps));
  const gapMs = framesMs(frames, fps);
  const lottery = lotteryAt(fps);
  const verdict = lottery ? "lottery" : gapMs <= SLOWEST_GOOD_GAP_MS ? "good" : "slow";
  return { fps, verdict, frames, gapMs, lottery };
}

/** Rounded down, since CS2 may not honour a fraction and a longer frame is always safe. */
export const IDEAL_CAPS_FPS = range(LOWEST_IDEAL_CAP_FPS, HIGHEST_CAP_FPS, IDEAL_CAP_STEP_FPS).map(
  Math.floor,
);

export interface CapSituation {
  /** The cap in use, or undefined for none. */
  readonly fps: number | undefined;
  /** The frame rate that the PC never drops under. */
  readonly maxFps: number | undefined;
}

/** Undefined when nothing says what the PC can hold. */
export function recommendCap(
  { fps, maxFps }: CapSituation,
  perfectAt: (fps: number) => number,
): number | undefined {
  const heldFps = maxFps ?? fps;
  if (heldFps === undefined) return undefined;
  if (fps !== undefined && fps <= heldFps && judgeCap(fps).verdict === "good") return fps;
  const ideal = IDEAL_CAPS_FPS.findLast((cap) => cap <= heldFps);
  if (ideal !== undefined) return ideal;
  const steady = range(LOWEST_CAP_FPS, heldFps).filter((cap) => !lotteryAt(cap));
  // Highest first, so that a tie goes to the cap with the least input lag.
  return steady.length > 0 ? maxBy(steady.reverse(), perfectAt) : LOWEST_CAP_FPS;
}
