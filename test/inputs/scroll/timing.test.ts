import { expect, test } from "vitest";
import { refusalOf, timingIn } from "./readings.ts";

test("pauses split bursts, and a lone notch is no burst", () => {
  expect(timingIn("17 16 400 900 21 100 101 18")).toMatchObject({
    gapsMs: [17, 16, 21, 100, 18],
    bursts: 3,
  });
});

test.each([
  ["16 24 16 8 16 16 24 17 15 16 24 16", 8],
  ["16 20 16 12 16 20 24 16 20 16 12 20", 4],
  ["16 16 16 16 16 16 16 16 16 16 16 16 16 16", undefined],
  ["16 24 16 8", undefined],
  ["17 16 21 15 23 18 24 16 19 17 25 15", undefined],
])("the polling grid of %j is %s", (text, gridMs) => {
  expect(timingIn(text).pollingGridMs).toBe(gridMs);
});

test("times from a 15.6 ms system clock are refused", () => {
  expect(refusalOf("16 15 31 16 16 31 15 16 32 15 16 16")).toContain("too coarse");
});

test("without its duplicates, a scroll's other notches keep their times", () => {
  expect(timingIn("20 1 19 21 0 2 18 1 400 22")).toMatchObject({
    gapsMs: [20, 1, 19, 21, 0, 2, 18, 1, 22],
    bounces: 4,
    gapsWithoutBounceMs: [20, 20, 21, 20, 22],
  });
});

test("a wheel spinning freely is fast, not bouncing", () => {
  expect(timingIn("3 2 3 3 2 4").bounces).toBe(0);
});
