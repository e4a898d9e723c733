import { CsvError, parse } from "csv-parse/sync";
import { Refusal } from "../../reply/refusal.ts";
import { type Cell, DELIMITERS } from "../lines.ts";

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
    throw new Refusal(`Line ${line} does not have the same columns as the header.`);
  }
  if (records.length !== lines.length) throw new Refusal("A cell in that table spans two lines.");
  return records;
}
