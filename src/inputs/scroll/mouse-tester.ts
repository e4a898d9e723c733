import { filledLines, numberIn, splitColumns } from "./cells.ts";
import type { Timing } from "./reading.ts";
import { unreadable } from "./unreadable.ts";
import { UNITS_PER_NOTCH } from "./wheel.ts";
import { timingOfReports } from "./wheel-reports.ts";

const HEADER = /\bx.?count\b/;
/** Windows' RI_MOUSE_WHEEL. MouseTester drops the direction and amount that come with it. */
const WHEEL_FLAG = 0x400;
/** Where a row began, in a paste that lost its line breaks. */
const LOST_LINE_BREAK = /(?<=\w) (?=-?\d{1,9}[,;])| (?=xcount)/g;

export function readMouseTester(text: string): Timing | undefined {
  if (!HEADER.test(text)) return undefined;
  const lines = filledLines(text.replace(LOST_LINE_BREAK, "\n"));
  const [header, ...rows] = lines.slice(lines.findIndex((line) => HEADER.test(line.text)));
  const columns = header && splitColumns(header, rows);
  const times = columns?.find(({ name }) => name.includes("time"))?.cells;
  const flags = columns?.find(({ name }) => /button.?flags/.test(name))?.cells.map(numberIn);
  if (!times || !flags) {
    throw unreadable("That MouseTester log has no `buttonflags` values, so it shows no scrolling.");
  }
  const reports = times
    .filter((_, row) => (flags[row] ?? 0) & WHEEL_FLAG)
    .map((time) => ({ timeMs: numberIn(time), units: UNITS_PER_NOTCH }));
  return timingOfReports(reports, "a MouseTester log");
}
