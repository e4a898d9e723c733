import { expect, test } from "vitest";
import { range } from "../../../src/core/arithmetic.ts";
import { JUMP_IMPULSE } from "../../../src/core/cs2/rules.ts";
import { GAMES } from "../../../src/core/games.ts";
import { peakUnits } from "../../../src/core/gravity.ts";
import { csgo64, csgo128 } from "../../../src/core/movement/engines/csgo.ts";
import { quake3 } from "../../../src/core/movement/engines/quake3.ts";
import { quakeWorld } from "../../../src/core/movement/engines/quakeworld.ts";
import { flatJump } from "../../../src/core/movement/experiments/flat-jump.ts";
import { JUMP, Simulation } from "../../../src/core/movement/simulation.ts";

const cs2 = GAMES.cs2.engine;

test.each([
  { name: "QuakeWorld", engine: quakeWorld, softMs: [...range(1, 9), 12, 14, 15, 16] },
  { name: "Quake III", engine: quake3, softMs: [1, 2, 5, 6, 7, 11, 12, 15] },
])("$name lands softly on certain frame times", ({ engine, softMs }) => {
  const found = range(1, 20).filter((ms) => {
    const simulation = new Simulation(engine, { fps: 1000 / ms });
    simulation.step(JUMP);
    simulation.land();
    return !simulation.player.collided;
  });
  expect(found).toEqual(softMs);
});

test("frames are whole milliseconds, so 120 fps jumps like 125", () => {
  expect(flatJump(quake3, { fps: 120 })).toEqual(flatJump(quake3, { fps: 125 }));
  expect(flatJump(quake3, { fps: 120 })).toMatchObject({ frameMs: 8, airFrames: 90 });
});

test.each([
  { name: "CS:GO at 64 tick", engine: csgo64, startsLowerBy: 6.25 },
  { name: "CS:GO at 128 tick", engine: csgo128, startsLowerBy: 3.125 },
  { name: "CS2", engine: cs2, startsLowerBy: 3.125 },
])("$name reaches the peak of its parabola", ({ engine, startsLowerBy }) => {
  expect(flatJump(engine).apexUnits).toBeCloseTo(peakUnits(JUMP_IMPULSE - startsLowerBy), 1);
});
