import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { MoveFrame } from "../../../src/core/hops/frames.ts";
import { classifyFile } from "../../../src/inputs/file.ts";
import { Refusal } from "../../../src/reply/refusal.ts";
import { flicks, playRun } from "../../simulators/runs.ts";
import { ask } from "../../support/ask.ts";
import { reviewed } from "../../support/review.ts";
import { gokzVersion1, gokzVersion2, goldSrcDemo, PERSONAL } from "./writers.ts";

const HOPS = flicks(4, [-4, -3, 3, -9]);
const FORMATS = [
  { name: "GOKZ 1", game: "kzt", write: gokzVersion1 },
  { name: "GOKZ 2", game: "kzt", write: gokzVersion2 },
  { name: "CS 1.6", game: "cs16", write: goldSrcDemo },
] as const;

describe.each(FORMATS)("$name", ({ game, write }) => {
  const frames = playRun(game, HOPS);
  const file = write(frames);
  const firstLanding = frames.findIndex((frame, at) => at > 50 && frame.isOnGround);
  const fogsWith = (change: (frame: MoveFrame, sinceLanding: number) => Partial<MoveFrame>) =>
    reviewed(
      write(frames.map((frame, at) => ({ ...frame, ...change(frame, at - firstLanding) }))),
    ).rows.map(({ fog }) => fog);

  it("gives each hop's time, frames on ground and speed", () => {
    const { rows, game: found } = reviewed(file);
    expect(found).toBe(game);
    expect(rows.map(({ fog }) => fog)).toEqual([1, 2, 4, 1]);
    expect(rows[0]?.seconds).toBeCloseTo(frames[firstLanding]?.seconds ?? 0, 2);
    expect(rows[0]?.landingSpeed).toBeCloseTo(280, 1);
    expect(rows[0]?.takeoffSpeed).toBeCloseTo(280, 1);
  });

  it.each<[string, Parameters<typeof fogsWith>[0]]>([
    ["a teleport", ({ x }, since) => ({ x: since > -5 ? x + 300 : x })],
    ["water", (_, since) => ({ isOnFoot: since < -8 || since > 0 })],
    ["a ladder", (_, since) => (since > -40 && since < 0 ? { z: -since / 2, vz: -64 } : {})],
  ])("leaves out a landing from %s", (_, change) => {
    expect(fogsWith(change)).toEqual(fogsWith(() => ({})).slice(1));
  });

  it("passes on nothing personal", async () => {
    const shown = JSON.stringify([classifyFile(file), await ask("/review csv:yes", file)]);
    expect(file.includes(PERSONAL.name)).toBe(true);
    for (const secret of [...Object.values(PERSONAL), "15308642"])
      expect(shown).not.toContain(secret);
  });

  it("refuses every truncation as cut off", () => {
    const property = fc.property(fc.integer({ min: 8, max: file.length - 1 }), (length) => {
      expect(() => reviewed(file.subarray(0, length))).toThrow("cut off");
    });
    fc.assert(property, { seed: 13, numRuns: 150 });
  });

  it("answers or refuses any mutation", () => {
    const place = fc.oneof(fc.nat(600), fc.nat(file.length - 4));
    const word = fc.oneof(
      fc.constantFrom(0, -1, 2 ** 31 - 1, 0x7f800000, 0x7fc00000),
      fc.integer(),
    );
    const edits = fc.array(fc.tuple(place, word), { minLength: 1, maxLength: 40 });
    const outcomes = new Set<string>();
    const property = fc.property(edits, (changes) => {
      const mutant = Buffer.from(file);
      for (const [at, value] of changes) mutant.writeInt32LE(value, at);
      try {
        expect(reviewed(mutant).text).not.toMatch(/NaN|undefined|Infinity|null|\de\+\d/);
        outcomes.add("answered");
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        outcomes.add("refused");
      }
    });
    fc.assert(property, { seed: 13, numRuns: 250 });
    expect(outcomes.size).toBe(2);
  });
});

describe("GOKZ", () => {
  it.each([
    ["csgo64", 0],
    ["csgo128", 0],
    ["skz", 1],
  ] as const)("knows %s in both versions", (game, mode) => {
    const frames = playRun(game, HOPS);
    expect(reviewed(gokzVersion1(frames, { mode })).game).toBe(game);
    for (const type of [0, 1, 2])
      expect(reviewed(gokzVersion2(frames, { mode, type })).game).toBe(game);
  });

  it("judges SimpleKZ by the rule of the replay's day", () => {
    const frames = playRun("skz", [{ frames: [-1, 2] }, { frames: [1, 3] }, { frames: [-2, 1] }]);
    const perfsIn = (file: Buffer) => reviewed(file).rows.map(({ reason }) => reason === "perfect");
    expect(perfsIn(gokzVersion2(frames, { mode: 1 }))).toEqual([true, false, true]);
    expect(perfsIn(gokzVersion1(frames, { mode: 1 }))).toEqual([false, true, true]);
  });

  it("reads past a header that counts too few ticks", () => {
    const frames = playRun("kzt", HOPS);
    const file = gokzVersion2(frames);
    file.writeInt32LE(10, file.indexOf(Buffer.from(Int32Array.of(frames.length, 61).buffer)));
    expect(reviewed(file).hops).toBe(HOPS.length);
  });
});

describe("CS 1.6", () => {
  it("tells a short press of a key from notches", () => {
    const frames = playRun("cs16", [{ frames: [-3, -2, -1, 0, 1] }]);
    expect(reviewed(goldSrcDemo(frames)).rows[0]?.reason).toBe("too fast");
    expect(reviewed(goldSrcDemo(frames, { isKey: true })).rows[0]?.reason).toBe("ended early");
  });

  it("takes the frame rate from the demo", () => {
    const { fps, perfs, text } = reviewed(goldSrcDemo(playRun("cs16", HOPS, 250)));
    expect({ fps, perfs }).toEqual({ fps: 250, perfs: 2 });
    expect(text).toContain("250 fps");
  });

  it("leaves out only the hop beside a lost frame", () => {
    const frames = playRun("cs16", HOPS);
    const lost = frames.findIndex((frame, at) => at > 50 && frame.isOnGround) - 2;
    expect(reviewed(goldSrcDemo(frames, { hasState: (at) => at !== lost })).hops).toBe(3);
  });
});

const bytes = (text: string) => Buffer.from(text.padEnd(80, "\x07"), "latin1");
const [KZT, CS16] = [playRun("kzt", HOPS), playRun("cs16", HOPS)];

it.each<[string, Buffer]>([
  ["an HLTV demo", goldSrcDemo(CS16, { isHltv: true })],
  ["missing frames", goldSrcDemo(CS16, { hasState: (frame) => frame % 5 === 0 })],
  ["an older version", goldSrcDemo(CS16, { protocol: 4 })],
  ["a newer version", goldSrcDemo(CS16, { protocol: 6 })],
  ["Half-Life", goldSrcDemo(CS16, { folder: "valve" })],
  ["cut off", goldSrcDemo(CS16).fill(0, 540, 544)],
  ["version 3", gokzVersion2(KZT, { version: 3 })],
  ["mode or style", gokzVersion2(KZT, { mode: 7 })],
  ["mode or style", gokzVersion1(KZT, { style: 1 })],
  ["tick rate", gokzVersion2(CS16)],
  ["a CS2 demo", bytes("PBDEMS2\0")],
  ["a Source demo", bytes("HL2DEMO\0")],
  ["a Quake demo", bytes("-1\n\x2a\x11\0\0\0\0\0\0")],
  ["a Quake demo", bytes("\0\0\x80\x3f\x01\x10\x02\0\0\0\0\0\0\0\0\0\0\x0b\x1c\0\0\0")],
  ["a Quake demo", bytes("\x70\x05\0\0\x0c\x22\0\0\0")],
  ["a Quake demo", bytes("\x39\x30\0\0\x10\x0b\0\0")],
])("names %s, and says what to do", async (name, file) => {
  const { message } = await ask("/review", file).catch((error) => error);
  expect(message).toContain(name);
  expect(message).toMatch(/\. .*(?:Record|record|Send|send|type|see)/);
});
