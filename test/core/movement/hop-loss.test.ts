import { describe, expect, test } from "vitest";
import { maxSpeedAfterLanding, TICK_MS } from "../../../src/core/cs2/rules.ts";
import { GAMES } from "../../../src/core/games.ts";
import { cs16 } from "../../../src/core/movement/engines/cs16.ts";
import { csgo64, csgo128 } from "../../../src/core/movement/engines/csgo.ts";
import { cs2kzClassic, kzTimer, simpleKz } from "../../../src/core/movement/engines/kz.ts";
import { netQuake } from "../../../src/core/movement/engines/netquake.ts";
import { quake2 } from "../../../src/core/movement/engines/quake2.ts";
import { quake3 } from "../../../src/core/movement/engines/quake3.ts";
import { quakeWorld } from "../../../src/core/movement/engines/quakeworld.ts";
import { hopLoss } from "../../../src/core/movement/experiments/hop-loss.ts";
import { speedOf } from "../../../src/core/movement/player.ts";
import { JUMP, Simulation } from "../../../src/core/movement/simulation.ts";

const cs2 = GAMES.cs2.engine;

describe("CS 1.6", () => {
  test("at 300 u/s, the second ground frame loses less than the first", () => {
    const first = hopLoss(cs16, { speed: 300, fog: 1 }).lost;
    const second = hopLoss(cs16, { speed: 300, fog: 2 }).lost;
    expect(first).toMatchObject({ cap: expect.closeTo(60.02), friction: 0, slowdown: 0 });
    expect(second).toMatchObject({
      cap: 0,
      friction: expect.closeTo(12),
      slowdown: expect.closeTo(35.34),
    });
  });

  test("the cap starts just under 300, and follows the weapon", () => {
    expect(hopLoss(cs16, { speed: 286.367, fog: 1 })).toMatchObject({
      takeoffSpeed: 286.367,
      speedCap: expect.closeTo(299.97),
    });
    expect(hopLoss(cs16, { speed: 316.034, fog: 1, weaponSpeed: 260 })).toMatchObject({
      takeoffSpeed: expect.closeTo(249.58),
      speedCap: expect.closeTo(311.97),
    });
  });
});

describe("the Quakes", () => {
  test("NetQuake's perfect hop pays a frame of friction, doubled at an edge", () => {
    expect(hopLoss(netQuake, { speed: 320, fog: 1 }).lost.friction).toBeCloseTo((320 * 4) / 72);
    expect(hopLoss(netQuake, { speed: 320, fog: 1, edge: true }).lost.friction).toBeCloseTo(
      (320 * 8) / 72,
    );
  });

  test("QuakeWorld spends the jump after a soft landing, unless a frame passes first", () => {
    expect(hopLoss(quakeWorld, { speed: 320, fog: 1, fps: 83 })).toMatchObject({
      fired: true,
      outcome: { kind: "noLift" },
    });
    expect(hopLoss(quakeWorld, { speed: 320, fog: 2, fps: 83 }).outcome.kind).toBe("jumped");
    expect(hopLoss(quakeWorld, { speed: 320, fog: 1 }).outcome.kind).toBe("jumped");
  });

  test.each([
    { fps: 125, takeoffSpeed: 138.125 },
    { fps: 100, takeoffSpeed: 111.25 },
  ])("Quake II's timer blocks the hop at $fps fps", ({ fps, takeoffSpeed }) => {
    for (const fog of [1, 17]) {
      const hop = hopLoss(quake2, { speed: 320, fog, fps });
      expect(hop).toMatchObject({
        fired: false,
        outcome: { kind: "blocked", fog: 18, takeoffSpeed },
      });
    }
    expect(hopLoss(quake2, { speed: 320, fog: 18, fps })).toMatchObject({
      fired: true,
      takeoffSpeed,
    });
  });

  test.each([
    { frameMs: 8, timerMs: 144 },
    { frameMs: 10, timerMs: 180 },
    { frameMs: 16, timerMs: 144 },
  ])("Quake II's timer lasts $timerMs ms on $frameMs ms frames", ({ frameMs, timerMs }) => {
    const simulation = new Simulation(quake2, { fps: 1000 / frameMs }, { penalty: 18 });
    let elapsedMs = 0;
    for (; !simulation.player.jumped; elapsedMs += frameMs) simulation.step(JUMP);
    expect(elapsedMs).toBe(timerMs);
  });

  test("Quake III's overbounce gains speed, or throws a still player back up", () => {
    const moving = hopLoss(quake3, { speed: 320, fog: 2, fps: 166 });
    expect(moving.lost.overbounce).toBeCloseTo((320 - Math.hypot(320, 270)) * (1 - 6 * 0.006));
    const still = hopLoss(quake3, { speed: 0, fog: 2, fps: 166 });
    expect(still).toMatchObject({ fired: false, outcome: { kind: "airborne" } });
  });
});

describe("CS2", () => {
  test("a perfect hop keeps up to 286, whatever the weapon", () => {
    expect(hopLoss(cs2, { speed: 275, fog: 1 }).takeoffSpeed).toBe(275);
    expect(hopLoss(cs2, { speed: 350, fog: 1, weaponSpeed: 200 }).takeoffSpeed).toBeCloseTo(286);
  });

  test("one ground move clamps 275 to about 190 after a flat hop", () => {
    const landing = { vx: 275, vy: 0, fallSpeed: 256, soft: false };
    const simulation = new Simulation(cs2, {}, { vx: 275, landing, framesSinceLanding: 0 });
    simulation.step();
    expect(speedOf(simulation.player)).toBeCloseTo(190, 0);
  });

  test("a missed hop loses more to the clamp than to friction, and then to friction alone", () => {
    const missed = hopLoss(cs2, { speed: 275, fog: 2 });
    expect(missed.takeoffSpeed).toBeCloseTo(maxSpeedAfterLanding(250, missed.approach.fallSpeed));
    expect(missed.lost.slowdown).toBeGreaterThan(missed.lost.friction);
    const later = hopLoss(cs2, { speed: 275, fog: 3 });
    expect(later.takeoffSpeed).toBeCloseTo(missed.takeoffSpeed * (1 - 5.2 / 64));
  });

  test("a slow landing defers the jump by a tick", () => {
    const hop = hopLoss(cs2, { speed: 150, fog: 1 });
    expect(hop).toMatchObject({ fired: true, outcome: { kind: "deferred", fog: 2 } });
    expect(hop.takeoffSpeed).toBeCloseTo(150 * (1 - 5.2 / 64));
  });
});

describe("CS:GO", () => {
  test.each([csgo64, csgo128])("a perfect hop is capped just under 286", (engine) => {
    const { takeoffSpeed, speedCap } = hopLoss(engine, { speed: 350, fog: 1 });
    expect(takeoffSpeed).toBeLessThan(286);
    expect(takeoffSpeed).toBeGreaterThan(285.9);
    expect(speedCap).toBeCloseTo(takeoffSpeed, 1);
  });

  test("a missed hop is clamped by the landing's stamina", () => {
    const { takeoffSpeed, approach } = hopLoss(csgo64, { speed: 275, fog: 2 });
    const stamina = 0.05 * approach.fallSpeed - 60 / 64;
    expect(takeoffSpeed).toBeCloseTo(250 * (1 - stamina / 100) ** 2);
  });

  test("a slow landing is not deferred", () => {
    expect(hopLoss(csgo64, { speed: 150, fog: 1 }).takeoffSpeed).toBe(150);
  });
});

describe("KZ modes", () => {
  test.each([
    { speed: 350, fog: 1, takeoffSpeed: 350 },
    { speed: 450, fog: 1, takeoffSpeed: 380 },
    { speed: 350, fog: 2, prestrafe: 0, takeoffSpeed: 250 },
    { speed: 350, fog: 2, prestrafe: 26, takeoffSpeed: 276 },
    { speed: 350, fog: 3, prestrafe: 0, takeoffSpeed: 250 * (1 - 5 / 128) },
  ])("KZTimer: $speed on tick $fog", ({ takeoffSpeed, ...hop }) => {
    expect(hopLoss(kzTimer, hop).takeoffSpeed).toBeCloseTo(takeoffSpeed);
  });

  test.each([
    { speed: 350, fog: 1, scrolling: false, takeoffSpeed: 270 },
    { speed: 350, fog: 2, scrolling: false, takeoffSpeed: 250 },
    { speed: 350, fog: 2, scrolling: true, takeoffSpeed: 270 },
    { speed: 350, fog: 3, scrolling: true, takeoffSpeed: 270 },
    { speed: 200, fog: 3, scrolling: true, takeoffSpeed: 200 },
    { speed: 350, fog: 4, scrolling: true, takeoffSpeed: 250 * (1 - 5.2 / 128) ** 2 },
  ])("SimpleKZ: $speed on tick $fog, scrolling $scrolling", ({ takeoffSpeed, ...hop }) => {
    expect(hopLoss(simpleKz, hop).takeoffSpeed).toBeCloseTo(takeoffSpeed);
  });

  test.each([
    { groundMs: 0, takeoffSpeed: 288.2 },
    { groundMs: TICK_MS / 2, takeoffSpeed: 284.8 },
    { groundMs: TICK_MS, takeoffSpeed: 281.4 },
    { groundMs: 1.5 * TICK_MS, takeoffSpeed: 250 * (1 - 5.2 / 128) ** 2 },
  ])("Classic: 350 after $groundMs ms on the ground", ({ groundMs, takeoffSpeed }) => {
    const fog = 1 + groundMs / TICK_MS;
    expect(hopLoss(cs2kzClassic, { speed: 350, fog }).takeoffSpeed).toBeCloseTo(takeoffSpeed, 1);
  });
});
