import { CsvError, parse } from "csv-parse/sync";
import { type Cell, DELIMITERS, isNumber } from "../lines.ts";
import { unreadable } from "./reading.ts";

export interface Column {
  name: string;
  cells: Cell[];
}

export function numberIn(cell: Cell): number {
  if (!isNumber(cell))
    throw unreadable(`Line ${cell.line} has something that is not a plain number.`);
  return Number(cell.text.replace(",", "."));
}

/** Whether the cells number their rows, from 0 or 1. */
export function isIndex(cells: Cell[]): boolean {
  const first = cells[0]?.text === "0" ? 0 : 1;
  return cells.length > 1 && cells.every(({ text }, row) => Number(text) === first + row);
}

/** Undefined unless the header and the first row share a delimiter. */
export function splitColumns(header: Cell, rows: Cell[]): Column[] | undefined {
  const delimiter = DELIMITERS.find(
    (candidate) => header.text.includes(candidate) && rows[0]?.text.includes(candidate),
  );
  if (delimiter === undefined) return undefined;
  const [names = [], ...records] = parseCsv([header, ...rows], delimiter);
  return names.map((name, column) => ({
    name,
    cells: rows.map(({ line }, row) => ({ text: records[row]?.[column] ?? "", line })),
  }));
}

function parseCsv(lines: Cell[], delimiter: string): string[][] {
  const csv = lines.map(({ text }) => text).join("\n");
  let records: string[][];
  try {
    records = parse(csv, { delimiter, trim: true, relax_quotes: true });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const { line } = lines[Number(error.lines) - 1] ?? { line: 1 };
    throw unreadable(`Line ${line} does not have the same columns as the header.`);
  }
  if (records.length !== lines.length) throw unreadable("A cell in that table spans two lines.");
  return records;
}
