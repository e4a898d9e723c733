/** From a wheel's reports or its notches to the timing that is judged. */

import { mean } from "d3-array";
import { roundTo } from "../../core/arithmetic.ts";
import { PAUSE_MS } from "../../core/scroll/hand.ts";
import { checkNotchCount } from "../limits.ts";
import { MIN_MEAN_GAP_MS, type Timing, unreadable } from "./reading.ts";
import {
  findPollingGridMs,
  hasCoarseClock,
  type Notch,
  splitBursts,
  UNITS_PER_NOTCH,
  type WheelReport,
} from "./wheel.ts";

export function timingOfReports(reports: WheelReport[], takenAs: string): Timing {
  const notches = notchesOf(reports);
  if (notches.length === 0) {
    throw unreadable(`That looks like ${takenAs}, but it has no notches of a mouse wheel.`);
  }
  return timingOf(notches, takenAs);
}

function notchesOf(reports: WheelReport[]): Notch[] {
  const notches: Notch[] = [];
  let pendingUnits = 0;
  let previous = { timeMs: -Infinity, direction: 0 };
  for (const { timeMs, units } of reports) {
    pendingUnits += units;
    const direction = Math.sign(pendingUnits);
    const count = Math.floor(Math.abs(pendingUnits) / UNITS_PER_NOTCH);
    if (count === 0) continue;
    pendingUnits %= UNITS_PER_NOTCH;

    checkNotchCount(notches.length + count);
    notches.push({ gapMs: timeMs - previous.timeMs, reverses: direction !== previous.direction });
    // The game gets a report's notches all at once, however evenly the wheel turned.
    for (let extra = 1; extra < count; extra++) notches.push({ gapMs: 0, sharesEvent: true });
    previous = { timeMs, direction };
  }
  return notches;
}

/** Every timed input ends here, so the same scroll reads the same in any format. */
export function timingOf(notches: Notch[], takenAs: string): Timing {
  checkNotchCount(notches.length);
  // Subtracting epoch times leaves float noise below a microsecond.
  const rounded = notches.map((notch) => ({ ...notch, gapMs: roundTo(notch.gapMs, 3) }));
  const bursts = splitBursts(rounded);
  if (bursts.length === 0) {
    throw unreadable(`Read as ${takenAs}, that has no two notches within ${PAUSE_MS} ms.`);
  }

  const doubledShare = doubledShareOf(rounded);
  // When most reports are doubled, the cause is the wheel, its driver or a setting, not the hand.
  const turns = doubledShare > 0.5 ? bursts.map((burst) => burst.filter(startsReport)) : bursts;
  const meanGapMs = mean(turns.flat(), ({ gapMs }) => gapMs) ?? 0;
  if (meanGapMs < MIN_MEAN_GAP_MS) {
    throw unreadable(
      `Read as ${takenAs}, those notches are under ${MIN_MEAN_GAP_MS} ms apart, too fast for a hand.`,
    );
  }

  const flicksMs = bursts.map((burst) => burst.map(({ gapMs }) => gapMs));
  const flicksWithoutBounceMs = turns
    .map((burst) => gapsWithoutBounce(burst, meanGapMs))
    .filter((gapsMs) => gapsMs.length > 0);
  const ownGapsMs = flicksWithoutBounceMs.flat();
  // Any grid holds a gap of 0, so those are no evidence.
  const positiveGapsMs = ownGapsMs.filter((gapMs) => gapMs > 0);
  const isCoarse = hasCoarseClock(positiveGapsMs);
  return {
    kind: "timing",
    takenAs,
    gapsMs: flicksMs.flat(),
    flicksMs,
    bursts: bursts.length,
    // Steps of 16 ms also fall on a mouse's finer grids.
    pollingGridMs: isCoarse ? undefined : findPollingGridMs(positiveGapsMs),
    hasCoarseClock: isCoarse,
    doubledShare,
    bounces: turns.flat().length - ownGapsMs.length,
    flicksWithoutBounceMs,
  };
}

/** Judged by time, since xev and lists of gaps show one report as notches 0 ms apart. */
function startsReport({ gapMs }: Notch): boolean {
  return gapMs !== 0;
}

function doubledShareOf(notches: Notch[]): number {
  const opensReport = notches.map((notch, index) => index === 0 || startsReport(notch));
  const reports = opensReport.filter(Boolean).length;
  const doubled = opensReport.filter((opens, index) => opens && opensReport[index + 1] === false);
  return doubled.length / reports;
}

/** No finger turns two notches this close together, though a wheel spinning freely does. */
const DUPLICATE_MS = 4;

/**
 * A burst's gaps, had the encoder not fired twice for one notch or briefly run backwards. The
 * remaining notches keep their times.
 */
function gapsWithoutBounce(burst: Notch[], meanGapMs: number): number[] {
  const duplicateMs = Math.min(DUPLICATE_MS, meanGapMs / 3);
  const gapsMs: number[] = [];
  let elapsedMs = 0;
  let wasReversal = false;
  for (const [index, { gapMs, reverses, sharesEvent }] of burst.entries()) {
    elapsedMs += gapMs;
    const isDuplicate = elapsedMs < duplicateMs && !sharesEvent;
    const isReversal: boolean = !wasReversal && Boolean(reverses && burst[index + 1]?.reverses);
    wasReversal = isReversal;
    if (isDuplicate || isReversal) continue;
    gapsMs.push(roundTo(elapsedMs, 3));
    elapsedMs = 0;
  }
  return gapsMs;
}
