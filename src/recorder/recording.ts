import { roundTo } from "../core/arithmetic.ts";
import { CS2_RULES } from "../core/cs2/rules.ts";
import { PAUSE_MS } from "../core/scroll/hand.ts";
import { hasCoarseClock, splitBursts } from "../inputs/scroll/wheel.ts";
import { type BrowserReport, countNotches, spreadNotches } from "./notches.ts";

type Problem = "smooth" | "coarse-clock";
export type GapZone = "ignored" | "close" | "counts";

export interface Recording {
  /** Each burst's gaps. Empty when there is a problem. */
  burstsMs: number[][];
  problem?: Problem;
}

/** Most browsers time input to a whole ms. */
const CLOCK_STEP_MS = 1;
/** Chromium blurs each time by up to 0.1 ms, so a whole gap may be off by twice that. */
const CLOCK_BLUR_MS = 0.25;

export function recordingOf(reports: BrowserReport[], pixelRatio: number): Recording {
  const events = countNotches(reports, pixelRatio);
  if (!events) return { burstsMs: [], problem: "smooth" };

  // Merged events keep to the display's frames, which would pass for a coarse clock.
  const measuredMs = events
    .filter(({ count, elapsedMs }) => count === 1 && elapsedMs <= PAUSE_MS + CLOCK_STEP_MS)
    .map(({ elapsedMs }) => elapsedMs);
  if (hasCoarseClock(measuredMs)) return { burstsMs: [], problem: "coarse-clock" };

  const isWhole = (gapMs: number) => Math.abs(gapMs - Math.round(gapMs)) < CLOCK_BLUR_MS;
  const decimals = measuredMs.every(isWhole) ? 0 : 1;
  const bursts = splitBursts(events.flatMap(spreadNotches));
  return { burstsMs: bursts.map((burst) => burst.map(({ gapMs }) => roundTo(gapMs, decimals))) };
}

/** A gap that reads 16 may have been 15.6, so the page promises nothing there. */
export function zoneOf(gapMs: number): GapZone {
  if (gapMs <= CS2_RULES.cooldownMs) return "ignored";
  return gapMs < CS2_RULES.cooldownMs + CLOCK_STEP_MS ? "close" : "counts";
}
