import { median } from "d3-array";
import { CS2_RULES } from "../core/cs2/rules.ts";
import { type Notch, UNITS_PER_NOTCH, type WheelReport } from "../inputs/scroll/wheel.ts";

export interface BrowserReport extends WheelReport {
  /** How far the page would have scrolled. Undefined if the browser counts lines instead. */
  pixels?: number;
}

/** A wheel event and the whole notches it carries. */
export interface CountedEvent {
  /** Since the event before. */
  elapsedMs: number;
  count: number;
}

const MIN_SHARE_OF_WHOLE_NOTCHES = 0.9;
/** A notch scrolls at least a line of text, whereas a finger moves a few pixels an event. */
const MIN_NOTCH_PIXELS = 30;
/** Chromium merges only notches within one display frame, which is about a cooldown at most. */
const LONGEST_MERGED_GAP_MS = Math.floor(CS2_RULES.cooldownMs);

/** Undefined for a trackpad or smooth scrolling, whose events are not whole notches. */
export function countNotches(
  reports: BrowserReport[],
  pixelRatio: number,
): CountedEvent[] | undefined {
  const distances = reports.flatMap(({ pixels }) =>
    pixels ? [Math.abs(pixels) * pixelRatio] : [],
  );
  if (distances.length > 0 && (median(distances) ?? 0) < MIN_NOTCH_PIXELS) return undefined;

  const notchUnits = notchUnitsOf(reports, pixelRatio);
  const events = reports
    .map((report) => ({ timeMs: report.timeMs, count: wholeNotches(report, notchUnits) }))
    .filter(({ count }) => count > 0);
  if (events.length < MIN_SHARE_OF_WHOLE_NOTCHES * reports.length) return undefined;

  return events.map(({ timeMs, count }, index) => ({
    elapsedMs: timeMs - (events[index - 1]?.timeMs ?? -Infinity),
    count,
  }));
}

/**
 * Chromium divides a notch by the page's zoom, which a page cannot read, though it is at most the
 * pixel ratio. So the smallest amount that could be a notch is one, unless it could be two.
 */
function notchUnitsOf(reports: WheelReport[], pixelRatio: number): number {
  const fullyZoomedUnits = UNITS_PER_NOTCH / pixelRatio;
  const smallest = reports
    .map(({ units }) => Math.abs(units))
    .filter((units) => units >= Math.min(UNITS_PER_NOTCH, fullyZoomedUnits) - 1)
    .reduce((a, b) => Math.min(a, b), Infinity);
  return smallest < 2 * UNITS_PER_NOTCH - 1
    ? smallest
    : Math.max(UNITS_PER_NOTCH, fullyZoomedUnits);
}

/** 0 unless the amount is whole notches, give or take the browser's rounding. */
function wholeNotches({ units }: WheelReport, notchUnits: number): number {
  const count = Math.round(Math.abs(units) / notchUnits);
  return Math.abs(Math.abs(units) - count * notchUnits) <= count ? count : 0;
}

/** A merged event has its last notch's time. The others are spread before it. */
export function spreadNotches({ elapsedMs, count }: CountedEvent): Notch[] {
  const mergedGapMs = Math.min(elapsedMs / count, LONGEST_MERGED_GAP_MS);
  const merged = Array.from({ length: count - 1 }, () => ({ gapMs: mergedGapMs }));
  return [{ gapMs: elapsedMs - mergedGapMs * merged.length }, ...merged];
}
