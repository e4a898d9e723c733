/** The program that files.ts starts for each file: bytes in, what they hold out. */
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { binaryFormatOf } from "../inputs/binary.ts";
import { type Contents, classify } from "../inputs/classify.ts";
import { MAX_FILE_BYTES } from "../inputs/limits.ts";

// Filled in place, as joining chunks would hold the file several times. Unused pages cost nothing.
const bytes = new Uint8Array(MAX_FILE_BYTES);
let length = 0;
for await (const chunk of process.stdin) {
  bytes.set(chunk, length);
  length += chunk.length;
}
const file = bytes.subarray(0, length);
const format = binaryFormatOf(file);
const contents: Contents = format
  ? { kind: "binary", format }
  : classify(legacyHookDecode(file, "utf-8"));
process.stdout.write(JSON.stringify(contents));
