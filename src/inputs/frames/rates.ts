/** From a capture's frames, or a summary's two figures, to the rates that a PC runs at. */

import { minIndex, pairs, quantile, rollup, sum } from "d3-array";
import { Refusal } from "../../reply/refusal.ts";
import type { FrameTimes } from "./read.ts";

/** A longer frame is a loading screen or a switch to the desktop, not a frame rate. */
const STALL_MS = 250;
/** A higher rate is a mistaken unit. */
const MAX_FPS = 5000;
/** The fewest that have a slowest and a fastest 5%. */
const MIN_FRAMES = 20;
const TAIL_SHARE = 0.05;
/** Single frames jitter by more than separates a good cap from a bad one, so rates are taken over this long. */
const STRETCH_MS = 500;
const MAX_RATES = 24;

interface Stretch {
  frames: number;
  ms: number;
}

export function frameTimesOfCapture(capturedMs: number[], takenAs: string): FrameTimes {
  const framesMs = capturedMs.filter((ms) => ms > 0 && ms <= STALL_MS);
  const whole = { frames: framesMs.length, ms: sum(framesMs) };
  if (whole.frames < capturedMs.length / 2 || fpsOf(whole) > MAX_FPS) {
    throw new Refusal(
      `Read as ${takenAs}, those times are too long or too short for a game's frames. Give each frame's length in ms.`,
    );
  }
  if (whole.frames < MIN_FRAMES) {
    throw new Refusal(
      `Read as ${takenAs}, that has under ${MIN_FRAMES} frames, too few to judge. Capture about a minute of play.`,
    );
  }
  return {
    kind: "frames",
    takenAs,
    meanFps: fpsOf(whole),
    heldFps: 1000 / (quantile(framesMs, 1 - TAIL_SHARE) ?? STALL_MS),
    peakFps: 1000 / (quantile(framesMs, TAIL_SHARE) ?? STALL_MS),
    rates: groupByRate(stretchesOf(framesMs)).map((group) => ({
      fps: fpsOf(group),
      share: group.ms / whole.ms,
    })),
    frames: whole.frames,
  };
}

function stretchesOf(framesMs: number[]): Stretch[] {
  const stretches: Stretch[] = [];
  let current = { frames: 0, ms: 0 };
  for (const ms of framesMs) {
    current.frames++;
    current.ms += ms;
    if (current.ms < STRETCH_MS) continue;
    stretches.push(current);
    current = { frames: 0, ms: 0 };
  }
  // The frames left over are too few to have a rate of their own.
  stretches.push(join([current, ...stretches.splice(-1)]));
  return stretches;
}

/** Ward's clustering. Unlike bins of one width, it keeps a cap's rate sharp beside a wide dip. */
function groupByRate(stretches: Stretch[]): Stretch[] {
  const byWholeFps = rollup(stretches, join, (stretch) => Math.round(fpsOf(stretch)));
  const groups = [...byWholeFps.values()].sort((a, b) => fpsOf(a) - fpsOf(b));
  while (groups.length > MAX_RATES) {
    const closest = minIndex(pairs(groups, varianceLostByJoining));
    groups.splice(closest, 2, join(groups.slice(closest, closest + 2)));
  }
  return groups;
}

function varianceLostByJoining(a: Stretch, b: Stretch): number {
  return ((a.ms * b.ms) / (a.ms + b.ms)) * (fpsOf(a) - fpsOf(b)) ** 2;
}

function join(stretches: Stretch[]): Stretch {
  return { frames: sum(stretches, ({ frames }) => frames), ms: sum(stretches, ({ ms }) => ms) };
}

function fpsOf({ frames, ms }: Stretch): number {
  return (1000 * frames) / ms;
}

/** A binomial bell, whose first step holds about the 1% of a 1% low. */
const BELL_WEIGHTS = [1, 6, 15, 20, 15, 6, 1];

/** Assumes a bell that starts at the low and is centred on the average. */
export function frameTimesOfSummary(meanFps: number, lowFps: number, takenAs: string): FrameTimes {
  if (lowFps > meanFps || meanFps > MAX_FPS) {
    throw new Refusal(
      `Read as ${takenAs}, its average and its low cannot both be true. Attach the capture of every frame instead.`,
    );
  }
  const stepFps = (2 * (meanFps - lowFps)) / (BELL_WEIGHTS.length - 1);
  const weights = stepFps > 0 ? BELL_WEIGHTS : [1];
  return {
    kind: "frames",
    takenAs,
    meanFps,
    heldFps: lowFps,
    peakFps: meanFps,
    rates: weights.map((weight, step) => ({
      fps: lowFps + step * stepFps,
      share: weight / sum(weights),
    })),
    frames: undefined,
  };
}
