import { expect, test } from "vitest";
import { recordingOf, zoneOf } from "../../src/recorder/recording.ts";

/** Events at these times, each a notch unless its amount is given. */
function scroll(timesMs: number[], amounts: number[] = []) {
  return timesMs.map((timeMs, index) => ({ timeMs, units: -(amounts[index] ?? 120) }));
}

test("splits bursts at pauses", () => {
  expect(recordingOf(scroll([0, 17, 38, 900, 919]), 1)).toEqual({ burstsMs: [[17, 21], [19]] });
});

test.each([
  ["unzoomed", 1, [120, 240, 120, 360]],
  ["on a dense screen", 2, [120, 240, 120, 360]],
  ["at 110% on a dense screen", 1.375, [109, 218, 109, 327]],
  ["at 175%", 1.75, [68, 137, 68, 205]],
  ["at 200%", 2, [60, 120, 60, 180]],
  ["at 50%", 0.5, [240, 480, 240, 720]],
])("counts the notches in merged events %s", (_, pixelRatio, amounts) => {
  const { burstsMs } = recordingOf(scroll([0, 24, 36, 72], amounts), pixelRatio);
  expect(burstsMs).toEqual([[12, 12, 12, 12, 12, 12]]);
});

test("counts notches when every event is merged", () => {
  expect(recordingOf(scroll([0, 16, 32], [240, 240, 240]), 1).burstsMs[0]?.slice(1)).toEqual([
    8, 8, 8, 8,
  ]);
});

test("a merged notch is too fast however long ago the last event was", () => {
  expect(recordingOf(scroll([0, 40], [120, 240]), 1).burstsMs).toEqual([[25, 15]]);
});

test("keeps tenths of a ms only from a clock that has them", () => {
  expect(recordingOf(scroll([0, 15.5, 32.7]), 1).burstsMs).toEqual([[15.5, 17.2]]);
  expect(recordingOf(scroll([0.1, 16, 33.1]), 1).burstsMs).toEqual([[16, 17]]);
});

test.each([
  ["a trackpad", scroll([0, 8, 16, 24], [3, 21, 120, 57])],
  ["a high-resolution wheel", scroll([0, 4, 8, 12], [30, 30, 30, 30])],
  ["tiny steps sent as notches", scroll([0, 8, 16]).map((report) => ({ ...report, pixels: 4 }))],
])("%s is smooth scrolling", (_, reports) => {
  expect(recordingOf(reports, 1)).toEqual({ burstsMs: [], problem: "smooth" });
});

test.each([15.625, 1000 / 60, 100])("a clock that steps by %d ms is too coarse", (stepMs) => {
  const timesMs = Array.from({ length: 30 }, (_, n) => Math.floor((n * 21) / stepMs) * stepMs);
  expect(recordingOf(scroll(timesMs.map(Math.round)), 1).problem).toBe("coarse-clock");
});

test("a steady 16 ms scroll is not a coarse clock", () => {
  const timesMs = Array.from({ length: 30 }, (_, n) => n * 16);
  expect(recordingOf(scroll(timesMs), 1).problem).toBeUndefined();
});

test("16 ms is too close to the cooldown to call", () => {
  expect([15, 16, 17].map(zoneOf)).toEqual(["ignored", "close", "counts"]);
});
