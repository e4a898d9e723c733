/** Finds the numbers in a typed list or a saved table, under any title and header. */
import { checkNotchCount } from "../limits.ts";
import { type Cell, type Column, filledLines, isIndex, isNumber, splitColumns } from "./cells.ts";
import { COLUMN_NAMES, kindNamedIn, unitNamedIn, withoutUnits } from "./labels.ts";
import { splitList } from "./list.ts";
import type { Timing } from "./reading.ts";
import { readSeries } from "./series.ts";
import { unreadable } from "./unreadable.ts";

const STARTS_WITH_NUMBER = /^[^\p{L}\p{Nd}]{0,40}\p{Nd}(?!\d{3}-\d)/u;
const HAS_NUMBER_CELL = /[,;\t|][ "]{0,20}-?\d[\d.,]{0,40}(?: ?m?s)?[ "]{0,20}(?:[,;\t|]|$)/;
/** A spreadsheet's way of saying so. Taken for a header, it would hide the real one. */
const MISSING_VALUE = /^(?:nan|-?inf(?:inity)?|#?n\/a|#\S{1,8}[!?])$/;
const SUMMARY_ROW = /^\W{0,3}(?:total|sum|mean|average|avg)\b/;
const LEADING_WORDS = /^\s{0,20}\/?\p{L}[^\d\n]{0,80}?(?=[-.]?\d)/u;

export function readNumbers(text: string): Timing {
  const lines = filledLines(text).filter((line, row) => row === 0 || !SUMMARY_ROW.test(line.text));
  const { header, rows } = splitHeader(lines);
  checkNotchCount(rows.length);

  const columns = header && splitColumns(header, rows);
  const column = columns && chooseColumn(columns);
  const label = column?.name ?? header?.text ?? "";
  const pieces = column?.cells ?? rows;
  const unit = unitNamedIn(pieces.map(({ text }) => text).join(" ")) ?? unitNamedIn(label);
  const kind = kindNamedIn(label);

  const bare = pieces.map(withoutUnit).filter(({ text }) => text !== "");
  return readSeries(column ? bare : splitList(bare, kind), { kind, unit });
}

function splitHeader(lines: Cell[]): { header?: Cell; rows: Cell[] } {
  const [first, ...rest] = lines;
  if (!first) throw unreadable("There is nothing in that to read.");
  const label = labelBefore(first, rest[0]);
  if (label) {
    const firstRow = { ...first, text: first.text.slice(label.length) };
    const header = { ...first, text: label.replace(/[,;\t|]/g, " ") };
    return { header, rows: [firstRow, ...rest] };
  }
  const start = lines.findIndex(isDataRow);
  if (start < 0) throw unreadable("I found no scroll timing or perf counts in that.");
  return { header: lines[start - 1], rows: lines.slice(start) };
}

/** Words such as `gaps: ` that share a line with the first numbers. A title is not one. */
function labelBefore(line: Cell, nextLine: Cell | undefined): string | undefined {
  const label = LEADING_WORDS.exec(line.text)?.[0] ?? "";
  const namesColumn = COLUMN_NAMES.some((name) => name.test(label));
  if (nextLine)
    return namesColumn && /:\W*$/.test(label) && isDataRow(nextLine) ? label : undefined;
  if (/\w[,;]\w/.test(label)) {
    throw unreadable("That table has lost its line breaks, so attach it as a file.");
  }
  return namesColumn || label.includes("scroll") ? label : undefined;
}

function isDataRow({ text }: Cell): boolean {
  return STARTS_WITH_NUMBER.test(text) || HAS_NUMBER_CELL.test(text) || MISSING_VALUE.test(text);
}

function chooseColumn(columns: Column[]): Column {
  const numeric = columns.filter(({ cells }) => !isIndex(cells) && cells.some(holdsNumber));
  const [chosen, rival] =
    COLUMN_NAMES.map((pattern) => numeric.filter(({ name }) => pattern.test(name))).find(
      (named) => named.length > 0,
    ) ?? numeric;
  if (!chosen || rival) {
    throw unreadable("I cannot tell which column to read. Head just one `gap` or `timestamp`.");
  }
  return chosen;
}

function holdsNumber(cell: Cell): boolean {
  return isNumber(withoutUnit(cell));
}

function withoutUnit(cell: Cell): Cell {
  return { ...cell, text: withoutUnits(cell.text) };
}
