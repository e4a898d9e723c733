/** The sub-tick section: each tick's key presses and releases, timed as the player sent them. */

import type { Cursor } from "../cursor.ts";
import { type KzReplay, readRecords } from "./container.ts";
import { refusal } from "./refusals.ts";

export const JUMP_BUTTON = 2;

const PACKED_VERSION = 7;
const MAX_MOVES = 36;
const MOVE_BYTES = 24;

export interface KzKeyChange {
  /** Of the tick, from 0 to 1. */
  readonly fraction: number;
  readonly kind: "jump press" | "jump release" | "other key";
}

export function readSubticks({ version, subticks }: KzReplay): Generator<KzKeyChange[], void> {
  const isPacked = version >= PACKED_VERSION;
  return readRecords(subticks, 4 + MAX_MOVES * MOVE_BYTES, (cursor) => {
    const count = isPacked ? cursor.u8() : cursor.u32();
    if (count > MAX_MOVES) throw refusal("damaged");
    const changes: KzKeyChange[] = [];
    for (let index = 0; index < count; index++) {
      const change = readMove(cursor);
      if (change) changes.push(change);
    }
    if (!isPacked) cursor.skip((MAX_MOVES - count) * MOVE_BYTES);
    return changes;
  });
}

/** Returns nothing for a move that only turns the view. */
function readMove(cursor: Cursor): KzKeyChange | undefined {
  const fraction = cursor.f32();
  const button = cursor.u32();
  // Without a button, these are changes to the forward and the sideways move.
  const first = cursor.u32();
  const second = cursor.u32();
  cursor.skip(8); // The view.
  if (!(fraction >= 0 && fraction <= 1)) throw refusal("damaged");
  if (button !== JUMP_BUTTON)
    return button || first || second ? { fraction, kind: "other key" } : undefined;
  return { fraction, kind: first & 0xff ? "jump press" : "jump release" };
}
