import fc from "fast-check";
import { expect, test } from "vitest";
import { commandLine } from "../../src/recorder/command-line.ts";
import { timingIn } from "../inputs/scroll/readings.ts";

test("keeps bursts apart and adds the cap", () => {
  expect(commandLine([[17, 16, 21], [18.5], [20]], 400)).toBe(
    "/scrollcheck scroll:17 16 21 500 18.5 500 20 fps:400",
  );
});

test("waits while there is too little, or the gaps would pass for timestamps", () => {
  expect(commandLine([[17, 16]])).toBeUndefined();
  expect(commandLine([[12, 25, 40, 62, 90]])).toBeUndefined();
});

test("a long recording keeps its latest gaps, within Discord's limit", () => {
  const line = commandLine([Array(2000).fill(17.5), [19]], 1000);
  expect(line?.length).toBeLessThan(2000);
  expect(line).toMatch(/17\.5 500 19 fps:1000$/);
});

test("the bot reads back exactly what was recorded", () => {
  const gapMs = fc.integer({ min: 20, max: 1000 }).map((tenths) => tenths / 10);
  const bursts = fc.array(fc.array(gapMs, { minLength: 1, maxLength: 10 }), { minLength: 1 });
  const property = fc.property(bursts, (burstsMs) => {
    const line = commandLine(burstsMs);
    fc.pre(line !== undefined);
    expect(timingIn(line)).toMatchObject({
      takenAs: "gaps in ms",
      gapsMs: burstsMs.flat(),
      bursts: burstsMs.length,
    });
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
