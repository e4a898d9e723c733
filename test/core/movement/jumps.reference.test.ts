import { describe, test } from "vitest";
import { finishJump } from "../../../src/core/movement/experiments/flat-jump.ts";
import { hopLoss } from "../../../src/core/movement/experiments/hop-loss.ts";
import { speedOf } from "../../../src/core/movement/player.ts";
import { JUMP, Simulation } from "../../../src/core/movement/simulation.ts";
import { readReference } from "../../support/reference.ts";
import { ENGINES, type EngineRow, expectColumns, setupOf, simulate, takeOff } from "./drivers.ts";

interface FlatJumpRow extends EngineRow {
  floor_z: number;
  hop: number;
  air_frames: number;
  apex_height: number;
  vz_after_takeoff_frame: number;
  fall_speed_before_landing_frame: number;
  vz_after_landing_frame: number;
  timer_after_landing_frame: number;
}

describe("a flat jump", () => {
  const rows = readReference<FlatJumpRow>("engines/a_flat_jump.csv");

  test.each(rows)("$engine at $frame_ms ms, floor $floor_z, hop $hop", (row) => {
    const simulation = simulate(row, { floorZ: row.floor_z });
    const { player } = simulation;
    for (let hop = 1; hop < row.hop; hop++) {
      simulation.step(JUMP);
      simulation.land();
    }
    simulation.step(JUMP);
    expectColumns(row, { vz_after_takeoff_frame: player.vz });

    const jump = finishJump(simulation);
    expectColumns(row, {
      air_frames: jump.airFrames,
      apex_height: jump.apexUnits,
      fall_speed_before_landing_frame: jump.fallSpeed,
      vz_after_landing_frame: player.vz,
    });
    // Quake III's timer changes nothing on a flat floor, so the model has none.
    if (row.engine !== "q3") expectColumns(row, { timer_after_landing_frame: player.penalty });
  });
});

interface GroundFramesRow extends EngineRow {
  max_speed: number;
  set_speed: number;
  jump_ground_frame: number;
  landing_speed: number;
  vz_after_landing_frame: number;
  jump_fired: number;
  takeoff_speed: number;
  vz_after_takeoff_frame: number;
}

describe("a hop after frames on the ground", () => {
  const rows = readReference<GroundFramesRow>("engines/b_ground_frames.csv");

  test.each(rows)("$engine at $frame_ms ms, $set_speed u/s, frame $jump_ground_frame", (row) => {
    const { engine, settings } = setupOf(row);
    const fog = row.jump_ground_frame;
    const hop = hopLoss(engine, {
      ...settings,
      weaponSpeed: row.max_speed,
      speed: row.set_speed,
      fog,
    });
    expectColumns(row, {
      landing_speed: hop.landingSpeed,
      jump_fired: hop.fired,
      takeoff_speed: hop.takeoffSpeed,
    });

    const simulation = takeOff(row, row.set_speed);
    simulation.land();
    expectColumns(row, { vz_after_landing_frame: simulation.player.vz });
    tapOn(simulation, fog);
    expectColumns(row, { vz_after_takeoff_frame: simulation.player.vz });
  });
});

interface CapRow {
  frame_ms: number;
  max_speed: number;
  vx_in: number;
  vy_in: number;
  timer_in: number;
  jump_ground_frame: number;
  vx_out: number;
  vy_out: number;
  takeoff_speed: number;
  speed_lost: number;
  vz_after_takeoff_frame: number;
}

describe("CS 1.6's cap", () => {
  const rows = readReference<CapRow>("engines/b_cs16_cap.csv");

  test.each(rows)("($vx_in, $vy_in) at $frame_ms ms, frame $jump_ground_frame", (row) => {
    const simulation = new Simulation(
      ENGINES.cs16,
      { fps: 1000 / row.frame_ms, weaponSpeed: row.max_speed },
      { vx: row.vx_in, vy: row.vy_in, penalty: row.timer_in },
    );
    tapOn(simulation, row.jump_ground_frame);
    const { player } = simulation;
    expectColumns(row, {
      vx_out: player.vx,
      vy_out: player.vy,
      takeoff_speed: speedOf(player),
      speed_lost: player.lost.cap + player.lost.friction + player.lost.slowdown,
      vz_after_takeoff_frame: player.vz,
    });
  });
});

function tapOn(simulation: Simulation, groundFrame: number): void {
  for (let frame = 1; frame <= groundFrame; frame++)
    simulation.step({ jump: frame === groundFrame });
}
