import { readScroll } from "../../../src/inputs/classify.ts";
import type { Timing } from "../../../src/inputs/scroll/reading.ts";
import { Refusal } from "../../../src/reply/refusal.ts";

export function timingIn(text: string): Timing {
  const reading = readScroll(text);
  if (reading.kind !== "timing") throw new Error(`Read as ${reading.takenAs}`);
  return reading;
}

export function refusalOf(text: string): string {
  try {
    return `Not refused: ${JSON.stringify(readScroll(text))}`;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}
