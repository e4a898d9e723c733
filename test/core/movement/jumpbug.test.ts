import { randomLcg, randomNormal } from "d3-random";
import { describe, expect, test } from "vitest";
import { range } from "../../../src/core/arithmetic.ts";
import type { Engine } from "../../../src/core/movement/engine.ts";
import { csgo64, csgo128 } from "../../../src/core/movement/engines/csgo.ts";
import {
  firstJumpFallSpeed,
  frameInWindowChance,
  HUMAN_TIMING,
  jumpbugOdds,
  jumpbugWindowMs,
  tickWindow,
} from "../../../src/core/movement/experiments/jumpbug.ts";
import { JUMP, Simulation } from "../../../src/core/movement/simulation.ts";
import { expectWithinPoints } from "../../support/figures.ts";

describe("the window", () => {
  test("lasts 7.8 ms at 260 u/s", () => {
    expect(jumpbugWindowMs(260)).toBeCloseTo(7.8, 1);
  });

  test("has no break where the fall starts inside it", () => {
    expect(jumpbugWindowMs(Math.sqrt(3200) - 1e-6)).toBeCloseTo(
      jumpbugWindowMs(Math.sqrt(3200) + 1e-6),
      1,
    );
    expect(jumpbugWindowMs(0)).toBe(0);
  });

  test("can fall between two long frames", () => {
    expect(frameInWindowChance(7.8, 10)).toBeCloseTo(0.78);
    expect(frameInWindowChance(7.8, 2)).toBe(1);
  });
});

describe("on ticks", () => {
  /** Steps the jump high above the floor, and counts the falling ticks just over a ledge. */
  function steppedTicks(engine: Engine, ledgeUnits: number): number {
    const simulation = new Simulation(engine, {});
    const { player, physics } = simulation;
    const liftUnits = 1000;
    simulation.step(JUMP);
    player.heightUnits += liftUnits - physics.restUnits;
    let ticks = 0;
    while (!player.onGround) {
      const gapUnits = player.heightUnits - liftUnits - ledgeUnits;
      if (player.vz < 0 && gapUnits >= 0 && gapUnits < 2) ticks++;
      simulation.step();
    }
    return ticks;
  }

  test.each([csgo64, csgo128])("agrees with stepping the jump", (engine) => {
    for (const heightUnits of range(-200, 54)) {
      const fallSpeed = firstJumpFallSpeed(engine, heightUnits) ?? Number.NaN;
      expect(tickWindow(engine, fallSpeed).ticksInWindow).toBe(steppedTicks(engine, heightUnits));
    }
  });

  test("only a fall of about two units a tick, or slower, is sure of one", () => {
    expect([128, 140].map((speed) => tickWindow(csgo64, speed).everyJump)).toEqual([true, false]);
    expect([256, 265].map((speed) => tickWindow(csgo128, speed).everyJump)).toEqual([true, false]);
  });

  test("a ledge above the jump's peak has no fall", () => {
    expect(firstJumpFallSpeed(csgo64, 55)).toBeUndefined();
  });
});

describe("the odds", () => {
  test.each([2, 10, 16])("agree with sampled attempts on %i ms frames", (frameMs) => {
    const windowMs = 7.8;
    const random = randomLcg(0.5);
    const normal = randomNormal.source(random)();
    const attempts = range(1, 100_000).map(() => {
      const phaseMs = random() * frameMs;
      const stamp = (ms: number) => Math.ceil((ms - phaseMs) / frameMs) * frameMs + phaseMs;
      const unduckMs = normal() * HUMAN_TIMING.aimMs - frameMs / 2;
      const jumpMs = unduckMs + normal() * HUMAN_TIMING.betweenKeysMs;
      const crouchbug = Math.abs(stamp(unduckMs)) < windowMs / 2;
      return { crouchbug, twoKeys: crouchbug && stamp(jumpMs) === stamp(unduckMs) };
    });
    const odds = jumpbugOdds({ windowMs, frameMs });
    for (const technique of ["crouchbug", "twoKeys"] as const) {
      const share = attempts.filter((attempt) => attempt[technique]).length / attempts.length;
      expectWithinPoints(odds[technique], share, 0.5);
    }
  });

  test("two keys suffer from a high frame rate, and a wheel step does not", () => {
    const low = jumpbugOdds({ windowMs: 7.8, frameMs: 10 });
    const high = jumpbugOdds({ windowMs: 7.8, frameMs: 2 });
    expect(low.twoKeys).toBeGreaterThan(4 * high.twoKeys);
    expect(high.wheelStep).toBeGreaterThan(low.wheelStep);
  });

  test("perfect timing is limited only by the frames", () => {
    const odds = jumpbugOdds({ windowMs: 7.8, frameMs: 10 }, { aimMs: 1e-3, betweenKeysMs: 1e-3 });
    expect(odds.twoKeys).toBeCloseTo(frameInWindowChance(7.8, 10));
  });

  test("a running scroll needs a counted notch in the unduck's frame", () => {
    const scroll = { gapMs: 20, countedShare: 0.5 };
    const odds = jumpbugOdds({ windowMs: 7.8, frameMs: 4, scroll });
    expect(odds.keyAndScroll).toBeCloseTo(odds.crouchbug / 10, 6);
  });
});
