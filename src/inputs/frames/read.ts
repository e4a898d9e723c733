/** What a PC's frame rate does, from a capture of every frame or a benchmark's summary. */

import { Refusal } from "../../reply/refusal.ts";
import { readCapFrameXJson, readCaptureTable } from "./captures.ts";
import { readSummaryLines, readSummaryTable } from "./summaries.ts";
import { findHeaders } from "./table.ts";

export interface FrameTimes {
  readonly kind: "frames";
  /** Completes "Read as …", e.g. "a PresentMon capture". Never holds the player's text. */
  readonly takenAs: string;
  /** Frames over time. */
  readonly meanFps: number;
  /** The rate that 95% of a capture's frames reach; for a summary, its 1% low (or minimum if that is all it has). */
  readonly heldFps: number;
  /** The rate that only the fastest 5% of frames pass; for a summary, its average. */
  readonly peakFps: number;
  /** Ascending by fps, at most 24 entries; shares of time (not of frames) that add up to 1. For a summary, a spread consistent with its low and its average. */
  readonly rates: readonly { readonly fps: number; readonly share: number }[];
  /** Undefined for a summary. */
  readonly frames: number | undefined;
}

/** Every tool names its columns within this many characters. */
const GLANCE_CHARACTERS = 20_000;

/** Undefined if the text is in no known layout. Throws a Refusal if it is in one but unusable. */
export function readFrameTimes(text: string): FrameTimes | undefined {
  const headers = findHeaders(text.slice(0, GLANCE_CHARACTERS));
  return (
    readCapFrameXJson(text) ??
    readCaptureTable(text, headers) ??
    readSummaryTable(text, headers) ??
    readSummaryLines(text)
  );
}

const FRAME_WORDS =
  /msbetween|\bframe[\s_,;|"]{0,4}time|\b(?:avg|average)\W{1,3}fps|1% low|^\W{0,4}(?:fps|frame ?rate)[ "]{0,4}(?:[,;\t] ?"?[a-z]|$)|[,;\t] ?"?(?:fps|frame ?rate)[ "]{0,4}(?:[,;\t]|$)/im;
const SCROLL_WORDS = /\b(?:gaps?|intervals?|notch(?:es)?)(?![a-z])/i;

/** Figures about frames look like gaps, so even those in an unknown layout must not pass for a scroll. */
export function refuseOtherFrameData(text: string): void {
  const start = text.slice(0, GLANCE_CHARACTERS);
  if (FRAME_WORDS.test(start) && !SCROLL_WORDS.test(start)) {
    throw new Refusal(
      "That is about frames, but I found no rows of frame times in it. Attach the capture as a file, as PresentMon, CapFrameX, FrameView, MangoHud or FRAPS saved it.",
    );
  }
}
