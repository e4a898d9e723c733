import { checkText } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { PAUSE_MS, type ScrollReading } from "./reading.ts";

export function readScroll(text: string): ScrollReading {
  checkText(text);
  const rate = /^(\d+) ?(?:\/s|hz|per second)$/i.exec(text.trim());
  if (rate) return { kind: "rate", takenAs: "notches a second", gapMs: 1000 / Number(rate[1]) };
  const tally = /^(\d+) ?(?:\/|of) ?(\d+)$/i.exec(text.trim());
  if (tally) {
    const counts = { perfs: Number(tally[1]), hops: Number(tally[2]) };
    return { kind: "tally", takenAs: "perfs out of hops", source: "typed", ...counts };
  }
  const numbers = text
    .trim()
    .split(/[\s,;]+/)
    .map(Number);
  const gapsMs = numbers.filter((gapMs) => gapMs <= PAUSE_MS);
  if (numbers.some(Number.isNaN) || !gapsMs.some((gapMs) => gapMs > 0)) {
    throw new Refusal("I can read gaps (`17 16 21`), a rate (`55/s`) or a tally (`9/20`).");
  }
  const bursts = numbers.length - gapsMs.length + 1;
  return {
    kind: "timing",
    takenAs: "gaps in ms",
    gapsMs,
    bursts,
    bounces: 0,
    gapsWithoutBounceMs: gapsMs,
  };
}
