/** The chance that a person hits a crouchbug or a jumpbug, by technique. */

import { clamp } from "../../arithmetic.ts";
import { normalCdf } from "../../statistics.ts";

/** Assumed, not measured: a practised player's errors, as independent normal distributions. */
export const HUMAN_TIMING = {
  /** Standard deviation of one input from the moment aimed at. */
  aimMs: 20,
  /** Standard deviation of the gap between two keys that were meant to go together. */
  betweenKeysMs: 10,
};

export interface JumpbugAttempt {
  /** Where inputs wait for a tick, pass the length of the ticks that fall in the window. */
  windowMs: number;
  /** Inputs wait for the next frame, or tick, of this length. Above zero. */
  frameMs: number;
  /** A running scroll, and the share of its notches that the game does not ignore. */
  scroll?: { gapMs: number; countedShare: number };
}

export interface JumpbugOdds {
  /** The unduck alone has to fall in the window. */
  crouchbug: number;
  /** One wheel step sends the unduck and the jump together, so it is as easy as a crouchbug. */
  wheelStep: number;
  /** The chance that two keys share a frame, which a jumpbug with `twoKeys` also needs. */
  sameFrame: number;
  twoKeys: number;
  /** Unducking by key while scrolling jump; undefined without a scroll. */
  keyAndScroll: number | undefined;
}

export function jumpbugOdds(attempt: JumpbugAttempt, timing = HUMAN_TIMING): JumpbugOdds {
  const { windowMs, frameMs, scroll } = attempt;
  const crouchbug = hitChance(windowMs, frameMs, timing.aimMs);
  // The second key's window is the first key's frame.
  const sameFrame = hitChance(frameMs, frameMs, timing.betweenKeysMs);
  return {
    crouchbug,
    wheelStep: crouchbug,
    sameFrame,
    twoKeys: crouchbug * sameFrame,
    keyAndScroll: scroll && crouchbug * Math.min(1, frameMs / scroll.gapMs) * scroll.countedShare,
  };
}

/**
 * The chance that an input aimed at the middle of a window lands in it, given a normal error and
 * an even wait for the next frame. Without the error this is a trapezium, built here from ramps.
 */
function hitChance(windowMs: number, frameMs: number, errorMs: number): number {
  const outerMs = (windowMs + frameMs) / 2;
  const innerMs = (windowMs - frameMs) / 2;
  const ramps = (ms: number) => meanRamp(ms, errorMs) + meanRamp(-ms, errorMs);
  return clamp((ramps(outerMs) - ramps(innerMs)) / frameMs, 0, 1);
}

/** The mean of max(0, x) for a normal x. */
function meanRamp(mean: number, deviation: number): number {
  const z = mean / deviation;
  return mean * normalCdf(z) + (deviation * Math.exp(-(z ** 2) / 2)) / Math.sqrt(2 * Math.PI);
}
