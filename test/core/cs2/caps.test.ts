import { expect, it } from "vitest";
import { idealCapsFps, judgeCap, recommendCap } from "../../../src/core/cs2/caps.ts";
import { CS2_RULES } from "../../../src/core/cs2/rules.ts";

it.each([
  ["lottery", [64, 126, 128, 252, 256, 505, 512]],
  ["good", [120, 125, 240, 245, 250, 300, 490, 500, ...idealCapsFps(CS2_RULES)]],
  ["slow", [144, 400, 520]],
])("judges caps as %s", (verdict, caps) => {
  expect(caps.map((fps) => judgeCap(CS2_RULES, fps).verdict)).toEqual(caps.map(() => verdict));
});

it("finds the fastest safe scroll in whole frames", () => {
  expect(judgeCap(CS2_RULES, 400)).toMatchObject({ frames: 7, gapMs: 17.5 });
  expect(judgeCap(CS2_RULES, 375)).toMatchObject({ frames: 6, gapMs: 16 });
});

it("tells the parts of a lottery range apart", () => {
  expect([252, 254, 256, 258].map((fps) => judgeCap(CS2_RULES, fps).lottery?.atCap)).toEqual([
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
  expect(recommendCap(CS2_RULES, { fps, maxFps }, () => 0)).toBe(recommended);
});

it("picks by the odds below 125, and never a lottery cap", () => {
  expect(
    recommendCap(CS2_RULES, { fps: 110, maxFps: undefined }, (fps) => -Math.abs(fps - 90)),
  ).toBe(90);
  expect(recommendCap(CS2_RULES, { fps: 110, maxFps: undefined }, (fps) => -fps)).toBe(65);
});

it.each([
  [15.625, [125, 187, 250]],
  [7.8125, [111, 222, 333]],
  [19, [100, 150, 200]],
])("derives good caps from a cooldown of %s ms", (cooldownMs, first) => {
  const rules = { ...CS2_RULES, cooldownMs };
  const caps = idealCapsFps(rules);
  expect(caps.slice(0, 3)).toEqual(first);
  expect(caps.map((fps) => judgeCap(rules, fps).verdict)).toEqual(caps.map(() => "good"));
});
