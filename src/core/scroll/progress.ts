/** A player's saved scrolls, and whether two differ by more than chance. */

import { deviation, mean } from "d3-array";
import type { GameId, ServerRules } from "../games.ts";
import { Z_95 } from "../statistics.ts";
import { measuredHand } from "./hand.ts";
import type { Solver } from "./odds.ts";

/** A scroll check that a player chose to keep. */
export interface SavedCheck extends Readonly<ServerRules> {
  readonly savedAt: Date;
  readonly sketch: string;
  readonly gaps: number;
  readonly fps: number | undefined;
  readonly game: GameId;
}

/** For one player in one server: a check a day for over five years. */
export const MAX_SAVED_CHECKS = 2000;

/** `repeated` if the same message was saved before. */
export type SaveOutcome = "saved" | "repeated" | "full";

export interface Estimate {
  readonly perfect: number;
  /** Half the width of its 95% interval. */
  readonly margin: number;
}

/**
 * The odds are a ratio: what the gaps earn, over their length. Its error comes from the delta
 * method, with the gaps taken as independent. `gapCount` is how many were really measured.
 */
export function estimate(
  solve: Solver,
  gapsMs: readonly number[],
  gapCount: number,
  fps: number,
): Estimate {
  const { perfect } = solve(measuredHand(gapsMs), fps);
  const earnedMs = new Map(gapsMs.map((gapMs) => [gapMs, 0]));
  for (const gapMs of earnedMs.keys()) {
    if (gapMs > 0) earnedMs.set(gapMs, gapMs * solve(measuredHand([gapMs]), fps).perfect);
  }
  const residualsMs = gapsMs.map((gapMs) => (earnedMs.get(gapMs) ?? 0) - perfect * gapMs);
  const sampled = (deviation(residualsMs) ?? 0) / Math.sqrt(gapCount) / (mean(gapsMs) ?? 1);
  // A short, even sample shows no spread, yet one more gap could have been ignored.
  return { perfect, margin: Math.max(Z_95 * sampled, perfect / gapCount) };
}

export function isMoreThanNoise(before: Estimate, after: Estimate): boolean {
  return Math.abs(after.perfect - before.perfect) > Math.hypot(before.margin, after.margin);
}
