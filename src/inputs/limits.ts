import { Refusal } from "../reply/refusal.ts";

export const MAX_FILE_MIB = 25;
export const MAX_FILE_BYTES = MAX_FILE_MIB * 2 ** 20;
export const MAX_FILES = 4;
export const MAX_NOTCHES = 50_000;
export const MAX_HOPS = 20_000;
const MAX_FRAMES = 2_000_000;

export function checkNotchCount(notches: number): void {
  if (notches > MAX_NOTCHES) {
    throw new Refusal(
      `That is more than ${MAX_NOTCHES.toLocaleString("en-US")} notches, the most I read. A minute of scrolling is plenty.`,
    );
  }
}

export function checkFrameCount(frames: number): void {
  if (frames > MAX_FRAMES) {
    throw new Refusal(
      `That is more than ${MAX_FRAMES.toLocaleString("en-US")} frames, the most I read. A minute of play is plenty.`,
    );
  }
}

export function checkHopCount(hops: number): void {
  if (hops > MAX_HOPS) {
    throw new Refusal(
      `That is more than ${MAX_HOPS.toLocaleString("en-US")} hops, the most I review. A few minutes of play is plenty.`,
    );
  }
}

export function checkSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new Refusal(
      `That file is over ${MAX_FILE_MIB} MiB, the most I read. Send a shorter one.`,
    );
  }
}
