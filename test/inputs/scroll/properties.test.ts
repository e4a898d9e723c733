import { mean } from "d3-array";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readScroll } from "../../../src/inputs/classify.ts";
import { Refusal } from "../../../src/reply/refusal.ts";
import { refusalOf, timingIn } from "./readings.ts";

const SECRET = "hunter";
const FRAGMENTS = [
  ...[" ", "\n", ",", ";", "\t", '"', ".", "-", "/", "*", "(", ")", "%", "e", "ms", "s", SECRET],
  ...["gap", "time", "timestamp", "hz", " of ", "Pattern - ", "Total Jumps: ", " FOG 1: "],
  ...[" | 5% Perf (", "Avg steps/scroll: ", "% perfs, ", " sampled jumps", "Event: time "],
  ...[", type 2 (EV_REL), code 8 (REL_WHEEL), value ", "xCount,yCount,Time,buttonflags\n"],
];
const number = fc.oneof(fc.nat(40), fc.nat(), fc.double()).map(String);
const nearlyValid = fc
  .array(fc.oneof(number, fc.constantFrom(...FRAGMENTS), fc.constant(" ")), { maxLength: 14 })
  .map((pieces) => pieces.join(""));

function expectUsable(text: string): void {
  const reading = readScroll(text);
  const numbers = Object.values(reading)
    .flat(2)
    .filter((value) => typeof value === "number");
  expect(numbers.filter((value) => !Number.isFinite(value) || value < 0)).toEqual([]);
  if (reading.kind === "tally") expect(reading.perfs / reading.hops).toBeLessThanOrEqual(1);
  if (reading.kind !== "timing") return;
  expect(mean(reading.gapsMs)).toBeGreaterThan(0);
  expect(mean(reading.flicksWithoutBounceMs.flat())).toBeGreaterThan(0);
}

test("any text gives a usable reading or a refusal", () => {
  const property = fc.property(fc.oneof(nearlyValid, fc.string({ unit: "binary" })), (text) => {
    try {
      expectUsable(text);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});

test("nothing of the input is repeated", () => {
  const property = fc.property(nearlyValid, nearlyValid, (before, after) => {
    expect(refusalOf(before + SECRET + after)).not.toContain(SECRET);
  });
  fc.assert(property, { seed: 2, numRuns: 1000 });
});

test("a scroll reads the same as gaps and as timestamps in either unit", () => {
  const scroll = fc.array(fc.integer({ min: 8, max: 40 }), { minLength: 5, maxLength: 11 });
  const property = fc.property(scroll, fc.nat(2e9), (gapsMs, startMs) => {
    const timesMs = gapsMs.reduce(
      (times, gapMs) => times.concat((times.at(-1) ?? 0) + gapMs),
      [startMs],
    );
    const seconds = timesMs.map((timeMs) => (timeMs / 1000).toFixed(3).replace(".", ","));
    for (const text of [`gaps: ${gapsMs}`, timesMs.join(" "), seconds.join("\r\n")]) {
      expect(timingIn(text).gapsMs).toEqual(gapsMs);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});
