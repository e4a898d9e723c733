/** The program that files.ts starts for each file: bytes in, what they hold out. */
import { buffer } from "node:stream/consumers";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { classify } from "../inputs/classify.ts";

const text = legacyHookDecode(await buffer(process.stdin), "utf-8");
process.stdout.write(JSON.stringify(classify(text)));
