import { describe, expect, test } from "vitest";
import { range } from "../../../src/core/arithmetic.ts";
import { GRID_UNITS } from "../../../src/core/movement/engines/quake2.ts";
import {
  FRAME_WOBBLE_MS,
  timerShareOnUnevenFrames,
} from "../../../src/core/movement/experiments/landing-timer.ts";
import { speedOf } from "../../../src/core/movement/player.ts";
import { JUMP } from "../../../src/core/movement/simulation.ts";
import { timerShareAcrossDrops } from "../../simulators/drops.ts";
import { readReference } from "../../support/reference.ts";
import { expectColumns, SHARE_TOLERANCE, simulate } from "./drivers.ts";

interface TimerRow {
  frame_ms: number;
  floor_z: number;
  speed: number;
}

interface HopsRow extends TimerRow {
  hops: number;
  timer_set_count: number;
  hop1_air_frames: number;
  hop1_timer_set: number;
  hop2_air_frames: number;
  hop2_timer_set: number;
  blocked_jump_ground_frame?: number;
  blocked_takeoff_speed?: number;
}

describe("Quake II's timer over consecutive hops", () => {
  const rows = readReference<HopsRow>("engines/d_q2_timer_hops.csv");

  test.each(rows)("$frame_ms ms, floor $floor_z, $speed u/s", (row) => {
    const simulation = simulate({ engine: "q2", ...row }, { floorZ: row.floor_z });
    const { player } = simulation;
    simulation.step(JUMP);
    const hops = range(1, row.hops).map(() => {
      player.vx = row.speed;
      const airFrames = 1 + simulation.land();
      const timerSet = player.penalty > 0;
      do simulation.step(JUMP);
      while (!player.jumped);
      return {
        airFrames,
        timerSet,
        groundFrame: player.framesSinceLanding,
        speed: speedOf(player),
      };
    });

    const blocked = hops.find((hop) => hop.groundFrame > 1);
    expectColumns(row, {
      timer_set_count: hops.filter((hop) => hop.timerSet).length,
      hop1_air_frames: hops[0]?.airFrames,
      hop1_timer_set: hops[0]?.timerSet,
      hop2_air_frames: hops[1]?.airFrames,
      hop2_timer_set: hops[1]?.timerSet,
      blocked_jump_ground_frame: blocked?.groundFrame,
      blocked_takeoff_speed: blocked?.speed,
    });
  });
});

interface UnevenRow {
  min_frame_ms: number;
  max_frame_ms: number;
  floor_z: number;
  share_timer_set: number;
}

describe("Quake II's timer on uneven frames", () => {
  const rows = readReference<UnevenRow>("engines/d_q2_timer_uneven_frames.csv");

  test.each(rows)("$min_frame_ms to $max_frame_ms ms, floor $floor_z", (row) => {
    expect(row.max_frame_ms - row.min_frame_ms).toBe(2 * FRAME_WOBBLE_MS);
    const fps = 1000 / (row.min_frame_ms + FRAME_WOBBLE_MS);
    const share = timerShareOnUnevenFrames({ fps, floorZ: row.floor_z });
    expectColumns(row, { share_timer_set: share }, SHARE_TOLERANCE);
  });
});

interface DropRow extends TimerRow {
  drop_height: number;
  air_frames: number;
  height_after_landing_frame: number;
  vz_after_landing_frame: number;
  timer_set: number;
}

interface DropShareRow extends TimerRow {
  min_height: number;
  max_height: number;
  drops: number;
  timer_18_count: number;
  timer_25_count: number;
  share_timer_set: number;
}

function drop(row: TimerRow, heightUnits: number) {
  const start = { floorZ: row.floor_z, vx: row.speed, heightUnits, onGround: false };
  const simulation = simulate({ engine: "q2", ...row }, start);
  return {
    air_frames: simulation.land(),
    height_after_landing_frame: simulation.player.heightUnits,
    vz_after_landing_frame: simulation.player.vz,
    timer_set: simulation.player.penalty,
  };
}

describe("Quake II's timer after a drop", () => {
  const drops = readReference<DropRow>("engines/d_q2_timer_drops.csv");
  const shares = readReference<DropShareRow>("engines/d_q2_timer_drop_share.csv");

  test.each(drops)("$frame_ms ms, from $drop_height", (row) => {
    expectColumns(row, drop(row, row.drop_height));
  });

  test.each(shares)("$frame_ms ms, floor $floor_z, from $min_height to $max_height", (row) => {
    const heights = range(row.min_height, row.max_height - GRID_UNITS, GRID_UNITS);
    const timers = heights.map((height) => drop(row, height).timer_set);
    expectColumns(row, {
      drops: timers.length,
      timer_18_count: timers.filter((timer) => timer === 18).length,
      timer_25_count: timers.filter((timer) => timer === 25).length,
    });

    const share = timerShareAcrossDrops({
      fps: 1000 / row.frame_ms,
      floorZ: row.floor_z,
      lowestUnits: row.min_height,
      highestUnits: row.max_height,
    });
    expectColumns(row, { share_timer_set: share }, SHARE_TOLERANCE);
  });
});
