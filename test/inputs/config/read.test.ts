import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { holdsConfig, readConfig } from "../../../src/inputs/config/read.ts";

describe("the cap", () => {
  test.each([
    ['"fps_max" "0"', 0, 1],
    ['\ufeff// настройки\r\n\r\nFPS_MAX\t"300"   // fps_max 400', 300, 3],
    ["fps_max 250// tight", 250, 1],
    ["fps_max 400; fps_max 62.5;", 62.5, 1],
    ["fps_max 400\nfps_max 280\nfps_max\nfps_max_ui 120", 280, 2],
    ['fps_max 400\necho "a; fps_max 64 // b"', 400, 1],
    ['echo "https://example.com"; fps_max 375', 375, 1],
    ['echo "unclosed\nfps_max 375', 375, 2],
    ['fps_max 400\nalias low "fps_max 125"\nlow', 125, 2],
    ['low\nalias low "fps_max 125"\nfps_max 400', 400, 3],
    ['alias low "fps_max 125"\nlow\nfps_max 400\nlow', 125, 1],
    ['alias a "b; fps_max 250"\nalias b a\na', 250, 1],
  ])("of %j is %d, on line %d", (text, fps, line) => {
    expect(readConfig(text).cap).toEqual({ fps, line });
  });

  test("is not set by an alias or a bind that has not run", () => {
    const text = 'alias low "fps_max 64"\nbind f1 fps_max 128\nbind f2 "alias x "fps_max 0""';
    expect(readConfig(text)).toMatchObject({ cap: undefined, inactiveCapLines: [1, 2, 3] });
  });

  test.each(["-1", "abc", "1e999", '""', "“400”"])("is not set by %s", (value) => {
    expect(readConfig(`fps_max 300\nfps_max ${value}`)).toMatchObject({
      cap: { fps: 300, line: 1 },
      invalidCapLines: [2],
    });
  });
});

test.each([
  ["sensitivity 1.2", undefined],
  ['bind "MWHEELDOWN" "+jump"', { jumps: true, line: 1 }],
  ["bind mwheelup +jump; bind mwheeldown invnext", { jumps: false, line: 1 }],
  ["bind mwheeldown +jump\nbind mwheeldown", { jumps: true, line: 1 }],
  ['bind mwheeldown +jump\nbind mwheeldown ""', { jumps: false, line: 2 }],
  ["bind mwheeldown +jump\nunbind MWheelDown", { jumps: false, line: 2 }],
  ["bind mwheeldown +jump\nunbindall", { jumps: false, line: 2 }],
  ["unbindall\nbind mwheeldown +jump", { jumps: true, line: 2 }],
  ['bind mwheeldown +hop\nalias +hop go\nalias go "+duck; +jump"', { jumps: true, line: 1 }],
  ["bind mwheeldown +jb\nalias +jb -duck\nalias -jb +jump", { jumps: true, line: 1 }],
  ["bind mwheeldown a\nalias a b\nalias b a", { jumps: false, line: 1 }],
  ['bind f1 "bind mwheeldown +jump"', undefined],
  ['alias setup "bind mwheeldown +jump"\nsetup', { jumps: true, line: 1 }],
])("wheel down in %j is %j", (text, expected) => {
  expect(readConfig(text).wheel.down).toEqual(expected);
});

test("a de-subtick alias counts only while a bind reaches it", () => {
  const aliases = 'echo hi\nalias +hop "+jump;+jump"\nalias -hop "-jump;-jump;-jump"\n';
  expect(readConfig(`${aliases}bind space +hop`).desubtickAliasLine).toBe(2);
  expect(readConfig(aliases).desubtickAliasLine).toBeUndefined();
  expect(readConfig(`${aliases}bind space +hop; unbindall`).desubtickAliasLine).toBeUndefined();
});

test("lists only the files that run with this one", () => {
  expect(readConfig('exec binds\nbind f1 "exec kz"\nexecifexists video').execLines).toEqual([1, 3]);
});

test("finishes on aliases that multiply or nest without end", () => {
  const doubling = Array.from({ length: 20_000 }, (_, n) => `alias a${n + 1} "a${n};a${n}"`);
  const text = `alias a0 "fps_max 250"\n${doubling.join("\n")}\na20000\nbind mwheelup a20000`;
  expect(readConfig(text)).toMatchObject({ cap: { fps: 250 }, wheel: { up: { jumps: false } } });
  expect(readConfig("alias a ".repeat(2 ** 18)).cap).toBeUndefined();
  expect(readConfig(`echo ${"x".repeat(2 ** 21)}`).cap).toBeUndefined();
});

test.each(["", "// only a comment", "17 16 21", "gap_ms\ttime_ms\n17\t17", "hello there"])(
  "%j is no config",
  (text) => {
    expect(holdsConfig(text)).toBe(false);
  },
);

test("a file of other settings is a config", () => {
  expect(holdsConfig('cl_crosshairsize "2"')).toBe(true);
});

test("any text gives a finite cap or none", () => {
  const words = fc.constantFrom("fps_max ", "alias ", "bind ", "a ", '"', ";", "\n", "//", "-");
  const text = fc.array(fc.oneof(words, words, fc.double().map(String), fc.string()));
  const property = fc.property(text, (pieces) => {
    expect(Number.isFinite(readConfig(pieces.join("")).cap?.fps ?? 0)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
