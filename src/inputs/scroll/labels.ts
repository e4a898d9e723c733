/** What a header or a label, in lower case, says about the numbers under it. */
import { unreadable } from "./unreadable.ts";

export type SeriesKind = "gaps" | "timestamps";

export const MS_PER_UNIT = { ms: 1, seconds: 1000, microseconds: 0.001 };
export type Unit = keyof typeof MS_PER_UNIT;

/** Whole words only, though digits and underscores may touch them: `17ms`, `gap_ms`. */
function words(alternatives: string, flags = ""): RegExp {
  return new RegExp(String.raw`(?<![\p{L}'’])(?:${alternatives})(?!\p{L})`, `u${flags}`);
}

const UNIT_NAMES: [Unit, string][] = [
  ["ms", "ms|msecs?|millis|milliseconds?"],
  ["seconds", "s|secs?|seconds?"],
  ["microseconds", "us|[µμ]s|microseconds?"],
];
const UNIT_WORDS = UNIT_NAMES.map(([unit, names]) => ({ unit, word: words(names) }));
const ANY_UNIT = words(UNIT_NAMES.map(([, names]) => names).join("|"), "g");

const GAP = words("gaps?(?:ms)?|intervals?(?:ms)?|dt");
const DIFFERENCE = words("deltas?(?:ms|time)?|diffs?|between|since (?:last|prev(?:ious)?)");
const TIMESTAMP = words("time ?stamps?(?:ms)?");
const TIME = words("times?(?:ms)?|t|ts|elapsed");

/** Surest first. A bare "delta" may be the wheel's turn, so a time comes before it. */
export const COLUMN_NAMES = [
  GAP,
  TIMESTAMP,
  TIME,
  DIFFERENCE,
  ...UNIT_WORDS.map(({ word }) => word),
];

/** People head both kinds "time", so that word decides nothing. */
export function kindNamedIn(label: string): SeriesKind | undefined {
  if (GAP.test(label) || DIFFERENCE.test(label)) return "gaps";
  return TIMESTAMP.test(label) ? "timestamps" : undefined;
}

export function unitNamedIn(text: string): Unit | undefined {
  const [first, second] = UNIT_WORDS.filter(({ word }) => word.test(text));
  if (second) throw unreadable("That mixes units of time, so give every number in ms.");
  return first?.unit;
}

export function withoutUnits(text: string): string {
  return text.replace(ANY_UNIT, " ").trim();
}
