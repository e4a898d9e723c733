/** Picks the game out of a table that lists every program that drew a frame. */

import { Refusal } from "../../reply/refusal.ts";
import { checkFrameCount } from "../limits.ts";
import { findColumn, type Header, type TableRow } from "./table.ts";

const GAME = /^(?:cs2|csgo|cstrike|hl2?|momentum|\w{0,9}quake|cnq3|q2pro|defrag|[io]dfe)(?![a-z])/;
/** Windows' compositor, which can draw more frames than the game. */
const DESKTOP = /^dwm\b/;
const MAX_PROGRAMS = 1000;

/** What `read` finds in the rows of a known game, or else of the busiest program. */
export function readGameRows<Value>(
  header: Header,
  rows: Iterable<TableRow>,
  read: (row: TableRow) => Value | undefined,
): Value[] {
  const column = findColumn(header, /^application(?:name)?$/);
  const programs = new Map<string, Value[]>();
  let frames = 0;
  for (const row of rows) {
    checkFrameCount(++frames);
    const value = read(row);
    if (value === undefined) continue;
    const name = column === undefined ? "" : (row.cells[column] ?? "").trim().toLowerCase();
    const values = programs.get(name) ?? [];
    programs.set(name, values);
    values.push(value);
    if (programs.size > MAX_PROGRAMS) {
      throw new Refusal("That table lists too many programs. Capture only the game.");
    }
  }
  const [best] = [...programs].sort(
    ([nameA, a], [nameB, b]) => rankOf(nameB) - rankOf(nameA) || b.length - a.length,
  );
  if (best && DESKTOP.test(best[0])) {
    throw new Refusal("That holds only the desktop's frames. Capture again while you play.");
  }
  return best?.[1] ?? [];
}

function rankOf(name: string): number {
  if (GAME.test(name)) return 1;
  return DESKTOP.test(name) ? -1 : 0;
}
