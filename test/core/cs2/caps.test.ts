import { expect, it } from "vitest";
import { IDEAL_CAPS_FPS, judgeCap, recommendCap } from "../../../src/core/cs2/caps.ts";

it.each([
  ["lottery", [64, 126, 128, 252, 256, 505, 512]],
  ["good", [120, 125, 240, 245, 250, 300, 490, 500, ...IDEAL_CAPS_FPS]],
  ["slow", [144, 400, 520]],
])("judges caps as %s", (verdict, caps) => {
  expect(caps.map((fps) => judgeCap(fps).verdict)).toEqual(caps.map(() => verdict));
});

it("finds the fastest safe scroll in whole frames", () => {
  expect(judgeCap(400)).toMatchObject({ frames: 7, gapMs: 17.5 });
  expect(judgeCap(375)).toMatchObject({ frames: 6, gapMs: 16 });
});

it("tells the parts of a lottery range apart", () => {
  expect([252, 254, 256, 258].map((fps) => judgeCap(fps).lottery?.atCap)).toEqual([
    "clear",
    "sometimes",
    "ignored",
    "ignored",
  ]);
});

it.each([
  [400, undefined, 375],
  [300, undefined, 300],
  [300, 500, 300],
  [500, 280, 250],
  [144, 200, 187],
  [undefined, 187, 187],
  [undefined, undefined, undefined],
  [64, undefined, 64],
])("recommends for cap %s on a PC that holds %s: %s", (fps, maxFps, recommended) => {
  expect(recommendCap({ fps, maxFps }, () => 0)).toBe(recommended);
});

it("picks by the odds below 125, and never a lottery cap", () => {
  expect(recommendCap({ fps: 110, maxFps: undefined }, (fps) => -Math.abs(fps - 90))).toBe(90);
  expect(recommendCap({ fps: 110, maxFps: undefined }, (fps) => -fps)).toBe(65);
});
