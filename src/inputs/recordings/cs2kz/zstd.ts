/**
 * Inflates zstd (RFC 8878) a block at a time. fzstd believes a frame's header and inflates all that
 * it is given, so frames and blocks are measured here before it sees them.
 */

import { Decompress } from "fzstd";
import { Cursor } from "../cursor.ts";
import { REFUSALS, refusal } from "./refusals.ts";

const MAGIC = 0xfd2fb528;
const SINGLE_SEGMENT = 0x20;
const CHECKSUM = 0x04;
const DICTIONARY = 0x03;
const RLE_BLOCK = 1;
const MAX_BLOCK_BYTES = 2 ** 17;
/** Four times what the plugin's compression level asks for. */
const MAX_WINDOW_BYTES = 2 ** 23;
/** fzstd shifts its whole window after every block, however small. An hour needs a fifth of this. */
const MAX_SHIFTED_BYTES = 2 ** 34;

export function* inflate(frames: Uint8Array): Generator<Uint8Array, void> {
  const cursor = new Cursor(frames, REFUSALS.damaged);
  const inflated: Uint8Array[] = [];
  let shiftedBytes = 0;
  while (cursor.remaining > 0) {
    let start = cursor.offset;
    const { windowBytes, hasChecksum } = readFrameHeader(cursor);
    const stream = new Decompress((block) => inflated.push(block));
    for (let isLast = false; !isLast; start = cursor.offset) {
      isLast = skipBlock(cursor);
      if (isLast && hasChecksum) cursor.skip(4);
      shiftedBytes += Math.max(windowBytes, MAX_BLOCK_BYTES);
      if (windowBytes > MAX_WINDOW_BYTES || shiftedBytes > MAX_SHIFTED_BYTES)
        throw refusal("damaged");
      try {
        stream.push(frames.subarray(start, cursor.offset), isLast);
      } catch {
        throw refusal("damaged");
      }
      yield* inflated.splice(0);
    }
  }
}

function readFrameHeader(cursor: Cursor) {
  const magic = cursor.u32();
  const flags = cursor.u8();
  if (magic !== MAGIC || flags & DICTIONARY) throw refusal("damaged");
  const hasChecksum = (flags & CHECKSUM) !== 0;
  if (flags & SINGLE_SEGMENT) return { windowBytes: readContentSize(cursor, flags), hasChecksum };
  const window = cursor.u8();
  readContentSize(cursor, flags);
  return { windowBytes: 2 ** (10 + (window >> 3)) * (1 + (window & 7) / 8), hasChecksum };
}

function readContentSize(cursor: Cursor, flags: number): number {
  const width = flags >> 6;
  if (width === 0) return flags & SINGLE_SEGMENT ? cursor.u8() : 0;
  if (width === 1) return cursor.u16() + 256;
  return width === 2 ? cursor.u32() : cursor.u64();
}

/** Returns whether it was its frame's last. */
function skipBlock(cursor: Cursor): boolean {
  const header = cursor.u16() | (cursor.u8() << 16);
  const bytes = header >> 3;
  if (bytes > MAX_BLOCK_BYTES) throw refusal("damaged");
  cursor.skip(((header >> 1) & 3) === RLE_BLOCK ? 1 : bytes);
  return (header & 1) === 1;
}
