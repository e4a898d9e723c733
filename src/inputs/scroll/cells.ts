import { CsvError, parse } from "csv-parse/sync";
import { type Cell, DELIMITERS } from "../lines.ts";
import { unreadable } from "./reading.ts";

export interface Column {
  name: string;
  cells: Cell[];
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
