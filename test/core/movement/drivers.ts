/** Sets up the experiments that the reference tables record. */
import { expect } from "vitest";
import type { Engine, EngineSettings } from "../../../src/core/movement/engine.ts";
import { cs16 } from "../../../src/core/movement/engines/cs16.ts";
import { netQuake } from "../../../src/core/movement/engines/netquake.ts";
import { quake2 } from "../../../src/core/movement/engines/quake2.ts";
import { quake3 } from "../../../src/core/movement/engines/quake3.ts";
import { quakeWorld } from "../../../src/core/movement/engines/quakeworld.ts";
import type { Player } from "../../../src/core/movement/player.ts";
import { JUMP, Simulation } from "../../../src/core/movement/simulation.ts";

export const ENGINES = { cs16, nq: netQuake, qw: quakeWorld, q2: quake2, q3: quake3 };

export interface EngineRow {
  engine: keyof typeof ENGINES;
  frame_ms: number;
}

export function setupOf(row: EngineRow): { engine: Engine; settings: EngineSettings } {
  const settings = { fps: 1000 / row.frame_ms };
  return { engine: ENGINES[row.engine], settings };
}

export function simulate(row: EngineRow, start: Partial<Player> = {}): Simulation {
  const { engine, settings } = setupOf(row);
  return new Simulation(engine, settings, start);
}

/** A jump from rest, given `speed` once its take-off frame is over. */
export function takeOff(row: EngineRow, speed: number, start: Partial<Player> = {}): Simulation {
  const simulation = simulate(row, start);
  simulation.step(JUMP);
  simulation.player.vx = speed;
  return simulation;
}

const SPEED_TOLERANCE = 0.05;
export const SHARE_TOLERANCE = 0.02;

/** Compares each figure in `actual` with the row's column of the same name. */
export function expectColumns<Row extends object>(
  row: Row,
  actual: { [Column in keyof Row]?: number | boolean },
  tolerance = SPEED_TOLERANCE,
): void {
  const cells = new Map<string, unknown>(Object.entries(row));
  for (const [column, value] of Object.entries(actual)) {
    const cell = cells.get(column);
    const message = `${column} is ${value} for ${JSON.stringify(row)}`;
    if (cell === undefined) expect(value, message).toBeUndefined();
    else expect(Math.abs(Number(value) - Number(cell)), message).toBeLessThanOrEqual(tolerance);
  }
}
