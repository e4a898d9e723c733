import { expect, test } from "vitest";
import { timingIn } from "./readings.ts";

test("pauses split flicks, and a lone notch is no flick", () => {
  expect(timingIn("17 16 400 900 21 100 101 18")).toMatchObject({
    gapsMs: [17, 16, 21, 100, 18],
    flicksMs: [[17, 16], [21, 100], [18]],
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

test.each([
  ["16 15 31 16 16 31 15 16 32 15 16 16", true],
  ["gaps: 50 33 33 17 33 50 33 33 17 50 33 33", true],
  ["17 16 21 15 23 18 24 16 19 17 25 15", false],
])("whether %j has a coarse clock: %s", (text, hasCoarseClock) => {
  expect(timingIn(text)).toMatchObject({ hasCoarseClock, pollingGridMs: undefined });
});

test.each([
  "16 16 16 32 16 16 16 16 16 16 32 16 16 16 16",
  "16 16 17 15 32 16 16 16 16 16 16 48 16 16 16 16 16 16 16 16 16 16",
])("a steady hand on a 125 Hz mouse, %j, is put down to the mouse", (text) => {
  expect(timingIn(text)).toMatchObject({ hasCoarseClock: false, pollingGridMs: 8 });
});

test("notches that mostly come in pairs are the wheel's doing, not the hand's or bounce", () => {
  const report = (timeMs: number) =>
    `Event: time ${(100 + timeMs / 1000).toFixed(6)}, type 2 (EV_REL), code 8 (REL_WHEEL), value -2\n`;
  expect(timingIn([0, 19, 38, 57, 900].map(report).join(""))).toMatchObject({
    flicksMs: [[0, 19, 0, 19, 0, 19, 0], [0]],
    flicksWithoutBounceMs: [[19, 19, 19]],
    isDoubled: true,
    bounces: 0,
  });
  expect(timingIn("gaps: 19 0 19 0 19 0 19")).toMatchObject({ isDoubled: true, bounces: 0 });
});

test.each([0, 1, 2, 3])("pairs %d ms apart are doubled, and leave the hand's own pace", (ms) => {
  const flick = `${ms} ${19 - ms} `.repeat(4) + ms;
  expect(timingIn(`gaps: ${flick} 500 ${flick}`)).toMatchObject({
    isDoubled: true,
    bounces: ms === 0 ? 0 : 10,
    flicksWithoutBounceMs: Array(2).fill([19, 19, 19, 19]),
  });
});

test("every bounce is counted, however far they drag the mean down", () => {
  expect(timingIn("3 8 3 8 11 11 3 8 11 3 8 11")).toMatchObject({ isDoubled: false, bounces: 4 });
});

test("without its duplicates, a scroll's other notches keep their times", () => {
  expect(timingIn("20 1 19 21 0 2 18 1 400 22")).toMatchObject({
    gapsMs: [20, 1, 19, 21, 0, 2, 18, 1, 22],
    bounces: 4,
    flicksWithoutBounceMs: [[20, 20, 21, 20], [22]],
  });
});

test("a wheel spinning freely is fast, not bouncing", () => {
  expect(timingIn("3 2 3 3 2 4")).toMatchObject({ isDoubled: false, bounces: 0 });
});
