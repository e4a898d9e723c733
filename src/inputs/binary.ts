/** Files that are not text, known by their first bytes. */

export type BinaryFormat = "picture" | "clip" | "demo" | "archive" | "document" | "other";

const SIGNATURES: [BinaryFormat, (start: string) => boolean][] = [
  ["picture", startsWith("\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a", "II*\0", "MM\0*")],
  ["picture", (start) => /^(?:RIFF.{4}WEBP|.{4}ftyp(?:hei|avi|mif)|BM.{4}\0{4})/s.test(start)],
  ["clip", startsWith("\x1a\x45\xdf\xa3", "FLV\x01")],
  ["clip", (start) => /^(?:RIFF.{4}AVI |\0.{3}ftyp)/s.test(start)],
  // CS2, Source, GoldSrc, and GOKZ's replays.
  ["demo", startsWith("PBDEMS2\0", "HL2DEMO\0", "HLDEMO\0", "zkog")],
  ["document", startsWith("%PDF-", "\xd0\xcf\x11\xe0")],
  ["document", (start) => /^PK.{28}(?:\[Content_Types|mimetype|_rels|docProps|xl\/)/s.test(start)],
  ["archive", startsWith("PK\x03\x04", "Rar!\x1a", "7z\xbc\xaf", "\x1f\x8b", "\xfd7zXZ")],
  ["archive", startsWith("\x28\xb5\x2f\xfd", "BZh9")],
];
const GLANCE_BYTES = 64;

function startsWith(...signatures: string[]) {
  return (start: string) => signatures.some((signature) => start.startsWith(signature));
}

export function binaryFormatOf(bytes: Uint8Array): BinaryFormat | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, GLANCE_BYTES));
  return SIGNATURES.find(([, matches]) => matches(start))?.[0];
}

/** What each is, and the next step. */
export const BINARY_REFUSALS: Record<BinaryFormat, string> = {
  picture: "I can't read pictures; paste the text, or attach the file that it shows.",
  clip: "That is a video clip, which I can't watch. `/scrollcheck` on its own measures your scroll.",
  demo: "That is a demo or a replay, which I can't read. Count your perfs and send a tally, as in `/scrollcheck 9/20`, or run `/scrollcheck` on its own to measure your scroll.",
  archive: "That is an archive. Unpack it, and attach the config, log or capture itself.",
  document: "That is a document or a spreadsheet. Paste the text, or save it as CSV.",
  other: "That file is not plain text. If it is a config or a log, save it as UTF-8.",
};
