/** Splits rows of numbers that have no column names, deciding what their commas mean. */
import { type Cell, isIndex } from "./cells.ts";
import type { SeriesKind } from "./labels.ts";
import { unreadable } from "./unreadable.ts";

/** Brackets, quotes, bullets, an ellipsis and a closing full stop. */
const DECORATION = /[()[\]{}"'“”•…]|\.{2,3}|\.$|^[-*>] |\b(?:and|etc)\b/g;
/** A comma between two digits is left for later. */
const SEPARATOR = /[\s;|]|(?<!\d),|,(?!\d)|:(?!\d)/;
const DECIMAL_COMMA = /^[^.,]*,[^.,]*$/;
const COULD_BE_TWO_GAPS = /^[1-9]\d?,[1-9]\d$/;
const MAX_TABLE_WIDTH = 3;

export function splitList(lines: Cell[], kind: SeriesKind | undefined): Cell[] {
  const words = lines.flatMap((line) => split(line, separatorOf(line.text)));
  const parts = words.flatMap((word) => split(word, /,/));
  const indexed = withoutIndex(parts) ?? withoutIndex(words);
  if (indexed) return indexed;

  const cells = hasDecimalCommas(words, lines) ? words : parts;
  if (kind === undefined && isTable(cells, lines.length)) {
    throw unreadable("That has columns but no header. Head one `gap` or `timestamp`.");
  }
  return cells;
}

function split({ text, line }: Cell, separator: RegExp): Cell[] {
  return text
    .replace(DECORATION, " ")
    .split(separator)
    .map((piece) => ({ text: piece.trim(), line }))
    .filter((cell) => cell.text !== "");
}

/** Slashes and dashes also make tallies, dates and signs, so they count only in a plain run. */
function separatorOf(text: string): RegExp {
  const dashOrSlash = /[-–/]/;
  const pieces = text.split(dashOrSlash);
  const isRun = pieces.length > 2 && pieces.every((piece) => /^[\d.]{1,5}$/.test(piece.trim()));
  return isRun && !/^\d{4}/.test(text) ? dashOrSlash : SEPARATOR;
}

/** The values of a list that runs `1 17 2 16 3 21`, or undefined if it is not numbered. */
function withoutIndex(cells: Cell[]): Cell[] | undefined {
  const numbering = cells.filter((_, position) => position % 2 === 0);
  const values = cells.filter((_, position) => position % 2 === 1);
  return values.length > 2 && values.length === numbering.length && isIndex(numbering)
    ? values
    : undefined;
}

function hasDecimalCommas(words: Cell[], lines: Cell[]): boolean {
  const withComma = words.filter(({ text }) => text.includes(","));
  if (withComma.length === 0) return false;
  if (!withComma.every(({ text }) => DECIMAL_COMMA.test(text))) return false;

  const isTyped = lines.length === 1 && !lines[0]?.text.includes(";");
  if (isTyped && withComma.every(({ text }) => COULD_BE_TWO_GAPS.test(text))) {
    throw unreadable(
      "Those commas could be decimal marks or could separate gaps. Write `16.25` or `16, 25`.",
    );
  }
  return true;
}

/** Short rows of one length are more likely columns than a list that wraps. */
function isTable(cells: Cell[], rowCount: number): boolean {
  const width = cells.length / rowCount;
  if (rowCount < 3 || !Number.isInteger(width) || width < 2 || width > MAX_TABLE_WIDTH)
    return false;
  return cells.every(({ line }, index) => line === cells[index - (index % width)]?.line);
}
