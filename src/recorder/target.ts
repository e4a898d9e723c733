/** The pace to aim for, and what the game makes of a gap. */

import { TYPICAL_HAND } from "../core/scroll/hand.ts";
import { bestPace } from "../core/scroll/odds.ts";
import { scrollModel, slotGrid } from "../core/scroll-model.ts";
import { CLOCK_STEP_MS } from "./recording.ts";
import type { TrainerSetup } from "./setup.ts";

export interface TargetBand {
  readonly paceMs: number;
  /** A pace from `lowMs` to `highMs` is on target. */
  readonly lowMs: number;
  readonly highMs: number;
  /** A gap up to `ignoredMs` is too fast, and one under `safeMs` may be. Both are 0 with no cooldown. */
  readonly ignoredMs: number;
  readonly safeMs: number;
}

export const GAP_ZONES = ["good", "slow", "close", "ignored"] as const;
export type GapZone = (typeof GAP_ZONES)[number];

/** Assumed: about as near as a hand can aim. */
const BAND_SHARE = 0.1;
/** One gap strays further than a pace does, so it is called slow only this far over the target. */
const SLOW_GAP_SHARE = 1.5;

export const typicalPaceMs = ({ game, fps }: TrainerSetup) =>
  bestPace(scrollModel(game), TYPICAL_HAND, fps).gapMs;

export function bandAround(paceMs: number, { game, jumping, fps }: TrainerSetup): TargetBand {
  const ignoredMs =
    jumping.kind === "subtick" ? jumping.rules.cooldownMs : slotGrid(game, fps).slotMs;
  // A gap that reads 16 may have been 15.6, so the page promises nothing there.
  const safeMs = ignoredMs && Math.max(scrollModel(game).safeGapMs(fps), ignoredMs + CLOCK_STEP_MS);
  const marginMs = Math.max(1, Math.round(BAND_SHARE * paceMs));
  const lowMs = Math.min(paceMs, Math.max(paceMs - marginMs, Math.ceil(safeMs)));
  return { paceMs, lowMs, highMs: paceMs + marginMs, ignoredMs, safeMs };
}

export function zoneOf(gapMs: number, { paceMs, ignoredMs, safeMs }: TargetBand): GapZone {
  if (gapMs < safeMs) return gapMs <= ignoredMs ? "ignored" : "close";
  return gapMs > SLOW_GAP_SHARE * paceMs ? "slow" : "good";
}

/** How far a pace is from the target, in whole ms: 0 within the band, and negative if faster. */
export function offTargetMs(paceMs: number, band: TargetBand): number {
  const wholeMs = Math.round(paceMs);
  return wholeMs >= band.lowMs && wholeMs <= band.highMs ? 0 : Math.round(wholeMs - band.paceMs);
}
