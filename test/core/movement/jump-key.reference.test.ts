import { describe, test } from "vitest";
import { range } from "../../../src/core/arithmetic.ts";
import { speedOf } from "../../../src/core/movement/player.ts";
import { readReference } from "../../support/reference.ts";
import { type EngineRow, expectColumns, SHARE_TOLERANCE, takeOff } from "./drivers.ts";

const PATIENCE_FRAMES = 60;

/** Whether jump is down on a frame. The landing frame is 0, and ground frames count from 1. */
type Keys = (frame: number) => boolean;

function firstJump(row: EngineRow, speed: number, isDown: Keys) {
  const framesToLand = takeOff(row, speed).land();
  const simulation = takeOff(row, speed);
  for (let frame = 1 - framesToLand; frame <= PATIENCE_FRAMES; frame++) {
    simulation.step({ jump: isDown(frame) });
    if (simulation.player.jumped) {
      return { jump_ground_frame: frame, takeoff_speed: speedOf(simulation.player) };
    }
  }
  return { jump_ground_frame: 0, takeoff_speed: undefined };
}

const SCENARIOS = {
  held_since_takeoff: () => true,
  held_then_released_ground1_pressed_ground2: (frame) => frame !== 1,
  held_then_released_landing_frame_pressed_ground1: (frame) => frame !== 0,
  tap_ground1: (frame) => frame === 1,
  tap_landing_frame_only: (frame) => frame === 0,
  down_landing_frame_and_ground1: (frame) => frame === 0 || frame === 1,
  tap_landing_frame_and_ground2: (frame) => frame === 0 || frame === 2,
  tap_frame_before_landing_frame_and_ground1: (frame) => frame === -1 || frame === 1,
  repressed_10_frames_before_landing_and_held: (frame) => frame >= -10,
} satisfies Record<string, Keys>;

interface JumpRow extends EngineRow {
  landing_speed: number;
  jump_ground_frame: number;
  takeoff_speed?: number;
}

describe("the rule for the jump key", () => {
  const rows = readReference<JumpRow & { scenario: keyof typeof SCENARIOS }>(
    "engines/c_jump_rule.csv",
  );

  test.each(rows)("$engine at $frame_ms ms, $scenario", (row) => {
    expectColumns(row, firstJump(row, row.landing_speed, SCENARIOS[row.scenario]));
  });
});

interface PhaseRow extends JumpRow {
  period_frames: number;
  phase: number;
  no_speed_lost: number;
}

interface ShareRow extends EngineRow {
  period_frames: number;
  share_jumped: number;
  share_no_speed_lost: number;
}

function scroll(row: EngineRow & { period_frames: number }, speed: number, phase: number) {
  const jump = firstJump(row, speed, (frame) => (frame - 1 - phase) % row.period_frames === 0);
  const kept = jump.takeoff_speed !== undefined && speed - jump.takeoff_speed < 0.01;
  return { ...jump, no_speed_lost: kept };
}

describe("a steady scroll", () => {
  const phases = readReference<PhaseRow>("engines/c_scroll_phases.csv");
  const shares = readReference<ShareRow>("engines/c_scroll_share.csv");

  test.each(phases)("$engine at $frame_ms ms, period $period_frames, phase $phase", (row) => {
    expectColumns(row, scroll(row, row.landing_speed, row.phase));
  });

  test.each(shares)("$engine at $frame_ms ms, period $period_frames, all phases", (row) => {
    const speed = row.engine === "cs16" ? 250 : 320;
    const jumps = range(0, row.period_frames - 1).map((phase) => scroll(row, speed, phase));
    const actual = {
      share_jumped: jumps.filter((jump) => jump.jump_ground_frame > 0).length / jumps.length,
      share_no_speed_lost: jumps.filter((jump) => jump.no_speed_lost).length / jumps.length,
    };
    expectColumns(row, actual, SHARE_TOLERANCE);
  });
});
