import { checkText } from "../limits.ts";
import { readLinuxLog } from "./linux-logs.ts";
import { readMouseTester } from "./mouse-tester.ts";
import { readNumbers } from "./numbers.ts";
import type { ScrollReading } from "./reading.ts";
import { readServerStats } from "./server-stats.ts";
import { readTyped } from "./typed.ts";
import { unreadable } from "./unreadable.ts";

/** Backticks, with the language tag of an opening fence. */
const CODE_MARKS = /```[a-z]{1,10}(?=\n)|`/g;
const INVISIBLE = /\p{Cf}/gu;
const AUTOHOTKEY_HISTORY = /\bvk sc type\b|\b9[ef] [\da-f]{3} .{1,20} wheel(?:up|down)\b/;

/** Reads whatever a player pasted or attached, or throws a Refusal that says why it cannot. */
export function readScroll(input: string): ScrollReading {
  checkText(input);
  const text = input
    .toLowerCase()
    .replace(/\r\n?/g, "\n")
    .replace(INVISIBLE, "")
    .replace(CODE_MARKS, "");
  // Chat clients may join a paste into one line, so only tables rely on line breaks.
  const flatText = text.replace(/\s+/g, " ").trim();

  if (AUTOHOTKEY_HISTORY.test(flatText)) {
    throw unreadable("AutoHotkey's key history keeps time too coarsely to judge a scroll.");
  }
  return (
    readLinuxLog(flatText) ??
    readMouseTester(text) ??
    readServerStats(flatText) ??
    readTyped(flatText) ??
    readNumbers(text)
  );
}
