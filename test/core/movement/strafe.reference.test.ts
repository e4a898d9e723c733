import { describe, expect, test } from "vitest";
import { maxBy, range } from "../../../src/core/arithmetic.ts";
import type { Keys } from "../../../src/core/movement/engine.ts";
import { YAW_STEP_DEGREES } from "../../../src/core/movement/engines/quake-family.ts";
import { airStrafe } from "../../../src/core/movement/experiments/air-strafe.ts";
import { RADIANS_PER_DEGREE } from "../../../src/core/movement/forces.ts";
import { speedOf } from "../../../src/core/movement/player.ts";
import type { Simulation } from "../../../src/core/movement/simulation.ts";
import { readReference } from "../../support/reference.ts";
import { type EngineRow, expectColumns, setupOf, simulate } from "./drivers.ts";

interface StepRow extends EngineRow {
  on_ground: number;
  vx_in: number;
  vy_in: number;
  vz_in: number;
  wish_yaw_deg?: number;
  jump_down: number;
  vx_out: number;
  vy_out: number;
  vz_out: number;
}

describe("a single frame", () => {
  const rows = readReference<StepRow>("engines/e_single_step.csv");

  test.each(rows)("$engine, ($vx_in, $vy_in, $vz_in) facing $wish_yaw_deg", (row) => {
    const place = row.on_ground ? {} : { onGround: false, heightUnits: 200 };
    const simulation = simulate(row, { ...place, vx: row.vx_in, vy: row.vy_in, vz: row.vz_in });
    simulation.step({ jump: row.jump_down === 1, yawDegrees: row.wish_yaw_deg });
    const { vx, vy, vz } = simulation.player;
    expectColumns(row, { vx_out: vx, vy_out: vy, vz_out: vz });
  });
});

interface StrafeRow extends EngineRow {
  mode: "best" | "perp" | "search";
}

interface FinalRow extends StrafeRow {
  start_speed: number;
  air_frames: number;
  final_speed: number;
}

interface FrameRow extends StrafeRow {
  frame: number;
  jump_down: number;
  wish_yaw_deg: number;
  vx: number;
  vy: number;
  vz: number;
  speed: number;
  height: number;
}

const SEARCHED_ANGLES = range(0, 90, 4 * YAW_STEP_DEGREES);

/** The keys that leave the player fastest at the end of this one frame. */
function search({ engine, physics, player }: Simulation, jump: boolean): Keys {
  const heading = Math.atan2(player.vy, player.vx) / RADIANS_PER_DEGREE;
  const inputs = SEARCHED_ANGLES.map((angle) => ({ jump, yawDegrees: heading + angle }));
  return maxBy(inputs, (input) => {
    const trial = { ...player };
    engine.step(trial, input, physics);
    return speedOf(trial);
  });
}

describe("a strafed jump", () => {
  const finals = readReference<FinalRow>("engines/e_strafe_final.csv");
  const frames = readReference<FrameRow>("engines/e_strafe_frames.csv");

  test.each(finals.filter((row) => row.mode !== "search"))(
    "$engine at $frame_ms ms, $mode",
    (row) => {
      const { engine, settings } = setupOf(row);
      const angleDegrees = row.mode === "perp" ? 90 : undefined;
      const strafe = airStrafe(engine, { ...settings, speed: row.start_speed, angleDegrees });
      expectColumns(row, { air_frames: strafe.airFrames, final_speed: strafe.finalSpeed });
    },
  );

  test.each(finals.filter((row) => row.mode === "search"))(
    "$engine at $frame_ms ms, $mode",
    (row) => {
      const simulation = simulate(row, { vx: row.start_speed });
      simulation.step(search(simulation, true));
      const airFrames = 1 + simulation.land(() => search(simulation, false));
      expectColumns(row, { air_frames: airFrames, final_speed: speedOf(simulation.player) });
    },
  );

  const isOf = (run: StrafeRow) => (row: StrafeRow) =>
    row.engine === run.engine && row.frame_ms === run.frame_ms && row.mode === run.mode;

  test.each(finals.filter((run) => frames.some(isOf(run))))(
    "$engine at $frame_ms ms, $mode, frame by frame",
    (run) => {
      const simulation = simulate(run, { vx: run.start_speed });
      const rows = frames.filter(isOf(run));
      expect(rows).toHaveLength(run.air_frames);
      for (const row of rows) {
        simulation.step({ jump: row.jump_down === 1, yawDegrees: row.wish_yaw_deg });
        const { vx, vy, vz, heightUnits } = simulation.player;
        expectColumns(row, { vx, vy, vz, speed: speedOf({ vx, vy }), height: heightUnits });
      }
    },
  );
});
