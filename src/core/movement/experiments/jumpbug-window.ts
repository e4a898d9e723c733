/**
 * Unducking in the air drops the feet by 9 units. If that brings them within the ground check, the
 * player is on the ground with no landing recorded. `fallSpeed` is the speed on passing 9 units.
 */
import { GROUND_CHECK_UNITS, groundCheckMs } from "../../cs2/rules.ts";
import { msToGain, speedAfterDrop } from "../../gravity.ts";
import type { Engine } from "../engine.ts";
import { frameGravity } from "../forces.ts";
import { JUMP, Simulation } from "../simulation.ts";

const UNDUCK_UNITS = 9;
/** The heights of the ducked feet between which an unduck finds the ground. */
export const WINDOW_UNITS = { low: UNDUCK_UNITS, high: UNDUCK_UNITS + GROUND_CHECK_UNITS };

/** The time spent falling through the window. A fall that began inside it counts from its peak. */
export function jumpbugWindowMs(fallSpeed: number): number {
  return groundCheckMs(fallSpeed) ?? msToGain(fallSpeed);
}

/** The chance that any frame falls in the window, where frames are not tied to the jump. */
export function frameInWindowChance(windowMs: number, frameMs: number): number {
  return Math.min(1, windowMs / frameMs);
}

/**
 * The fall speed of a first jump onto ground `heightUnits` above its take-off; undefined if that
 * is too high. The player is assumed to duck after take-off, which lifts the feet by the same 9
 * units and leaves the arc as it was.
 */
export function firstJumpFallSpeed(engine: Engine, heightUnits: number): number | undefined {
  return speedAfterDrop(launchSpeed(engine), -heightUnits);
}

export interface TickWindow {
  tickMs: number;
  /** With none, this jump never allows a jumpbug. With any, it always does. */
  ticksInWindow: number;
  /** The window outlasts a tick, so any jump that falls this slowly has one in it. */
  everyJump: boolean;
}

/** Where inputs wait for a tick, a first jump passes the same heights on every attempt. */
export function tickWindow(engine: Engine, fallSpeed: number): TickWindow {
  const { frameMs: tickMs } = engine.physics({});
  const windowMs = jumpbugWindowMs(fallSpeed);
  const closesMs = msToGain(launchSpeed(engine) + fallSpeed);
  const ticksInWindow = Math.floor(closesMs / tickMs) - Math.floor((closesMs - windowMs) / tickMs);
  return { tickMs, ticksInWindow, everyJump: windowMs >= tickMs };
}

/** Counter-Strike splits gravity around the move, so its frames lie on this speed's parabola. */
function launchSpeed(engine: Engine): number {
  const simulation = new Simulation(engine, {});
  simulation.step(JUMP);
  return simulation.player.vz + frameGravity(simulation.physics);
}
