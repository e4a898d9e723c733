import { Refusal } from "./refusal.ts";

const MAX_FILE_MIB = 2;
export const MAX_FILE_BYTES = MAX_FILE_MIB * 2 ** 20;
export const MAX_NOTCHES = 50_000;

/** Reads a download or a file as UTF-8, and stops as soon as it proves too large. */
export async function readLimitedText(chunks: AsyncIterable<Uint8Array>): Promise<string> {
  const received: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.byteLength;
    checkSize(bytes);
    received.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(received));
}

/** Refuses text that no reader should start on. */
export function checkText(text: string): void {
  // Every character took at least a byte.
  checkSize(text.length);
  if (text.includes("\0")) {
    throw new Refusal(
      "That file is UTF-16 or binary, not plain text. Save it as UTF-8 and send it again.",
    );
  }
}

export function checkNotchCount(notches: number): void {
  if (notches > MAX_NOTCHES) {
    throw new Refusal(
      `That is more than ${MAX_NOTCHES.toLocaleString("en-US")} notches, the most I read. A minute of scrolling is plenty.`,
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
