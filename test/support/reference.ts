import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";

/** Rows of a table in test/reference, with numbers cast and empty cells undefined. */
export function readReference<Row>(path: string): Row[] {
  return parse<Row>(readFileSync(new URL(`../reference/${path}`, import.meta.url)), {
    columns: true,
    cast: (cell) => (cell === "" ? undefined : Number.isNaN(Number(cell)) ? cell : Number(cell)),
  });
}
