/** What a paste or a file holds, judged by its contents alone. */

import { Refusal } from "../reply/refusal.ts";
import type { Config } from "./config/read.ts";
import { holdsConfig, readConfig } from "./config/read.ts";
import { type FrameTimes, readFrameTimes, refuseOtherFrameData } from "./frames/read.ts";
import { readLinuxLog, readMouseTester } from "./scroll/logs.ts";
import { readNumbers } from "./scroll/numbers.ts";
import type { ScrollReading } from "./scroll/reading.ts";
import { unreadable } from "./scroll/reading.ts";
import { readServerStats, readTyped } from "./scroll/summaries.ts";

export type Contents =
  | ScrollReading
  | FrameTimes
  | { readonly kind: "config"; readonly config: Config }
  | { readonly kind: "binary" }
  /** The reason is for the player, and never quotes the input. */
  | { readonly kind: "unreadable"; readonly reason: string; readonly isAboutFrames: boolean };

export function classify(text: string): Contents {
  if (text.includes("\0")) return { kind: "binary" };
  let isAboutFrames = true;
  try {
    const frameTimes = readFrameTimes(text);
    if (frameTimes) return frameTimes;
    if (holdsConfig(text)) return { kind: "config", config: readConfig(text) };
    refuseOtherFrameData(text);
    isAboutFrames = false;
    return readScroll(text);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { kind: "unreadable", reason: error.message, isAboutFrames };
  }
}

/** Backticks, with the language tag of an opening fence. */
const CODE_MARKS = /```[a-z]{1,10}(?=\r?\n)|`/g;
const INVISIBLE = /\p{Cf}/gu;
const AUTOHOTKEY_HISTORY = /\bvk sc type\b|\b9[ef] [\da-f]{3} .{1,20} wheel(?:up|down)\b/;

/** Reads whatever a player pasted or attached, or throws a Refusal that says why it cannot. */
export function readScroll(input: string): ScrollReading {
  const text = input.toLowerCase().replace(INVISIBLE, "").replace(CODE_MARKS, "");
  const table = readMouseTester(text);
  if (table) return table;
  // Chat clients may join a paste into one line, so only tables rely on line breaks.
  const flatText = text.replace(/\s{2,}|[^\S ]/g, " ").trim();

  if (AUTOHOTKEY_HISTORY.test(flatText)) {
    throw unreadable("AutoHotkey's key history keeps time too coarsely to judge a scroll.");
  }
  return (
    readLinuxLog(flatText) ?? readServerStats(flatText) ?? readTyped(flatText) ?? readNumbers(text)
  );
}
