/** What unlabelled numbers are. Undefined means that either reading is believable. */
import { median } from "simple-statistics";
import type { SeriesKind, Unit } from "./labels.ts";
import { PAUSE_MS } from "./reading.ts";

/** Five gaps fall in rising order by chance once in 120 times. */
const CONVINCING_RUN = 5;
/** Values that rise by less are gaps that happen to be in order: `16 17 18`. */
const MIN_TIMESTAMP_STEP_MS = 8;
/** Timestamps that rise by less are in seconds. Gaps in tenths of a ms rise by more. */
const MAX_STEP_SECONDS = 0.08;

export function stepsOf(values: number[]): number[] {
  return values.slice(1).map((value, index) => value - (values[index] ?? value));
}

export function guessUnit(values: number[], kind: SeriesKind | undefined): Unit | undefined {
  const positive = values.filter((value) => value > 0);
  if (positive.filter((value) => value < 1).length > (2 / 3) * positive.length) return "seconds";
  if (kind === "gaps" || !climbs(values) || typicalRise(values) > MAX_STEP_SECONDS) return "ms";
  // `15.62 15.65 15.7` could be gaps in ms or times in seconds.
  const couldBeGaps = values.every((value) => value >= MIN_TIMESTAMP_STEP_MS && value <= PAUSE_MS);
  return kind === undefined && couldBeGaps && values.length < CONVINCING_RUN
    ? undefined
    : "seconds";
}

export function guessKind(valuesMs: number[]): SeriesKind | undefined {
  if (!climbs(valuesMs)) return "gaps";
  if (valuesMs[0] === 0 || median(valuesMs) > PAUSE_MS) return "timestamps";
  if (valuesMs.length === 2 || typicalRise(valuesMs) < MIN_TIMESTAMP_STEP_MS) return "gaps";
  return valuesMs.length >= CONVINCING_RUN ? "timestamps" : undefined;
}

/** Allows one slip, and restarts from 0, so that broken timestamps are not taken for gaps. */
function climbs(values: number[]): boolean {
  const steps = stepsOf(values);
  const rises = steps.filter((step) => step > 0).length;
  if (steps.every((step) => step >= 0)) return rises > 0;

  const slips = steps.filter((step, index) => step < 0 && values[index + 1] !== 0).length;
  const isEnoughToTell = values[0] === 0 || rises > CONVINCING_RUN;
  return isEnoughToTell && slips <= 1 && rises >= 0.7 * steps.length;
}

function typicalRise(values: number[]): number {
  return median(stepsOf(values).filter((step) => step > 0));
}
