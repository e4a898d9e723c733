/**
 * How often Quake II's landing timer blocks a hop. On steady frames a given jump always sets it or
 * never does, so the share is over uneven frames.
 */
import { mean } from "d3-array";
import { range } from "../../arithmetic.ts";
import { GRID_UNITS, quake2 } from "../engines/quake2.ts";
import { frameGravity, frameSeconds } from "../forces.ts";
import { type Player, standingPlayer } from "../player.ts";
import { JUMP, NO_KEYS, Simulation } from "../simulation.ts";
import { finishJump } from "./flat-jump.ts";

/** The lowest grid height that is still in the air. */
export const LOWEST_AIRBORNE_UNITS = 3 * GRID_UNITS;

export interface TimerCase {
  fps?: number;
  /** The floor's place in the world; 0 unless given. */
  floorZ?: number;
}

/** Assumed of a real PC: frames are up to this much shorter or longer, each length as likely. */
export const FRAME_WOBBLE_MS = 1;

/**
 * The share of flat hops that set the timer on uneven frames. These scatter a fall evenly over the
 * grid of heights, and over a frame's worth of fall speeds, so it is enough to try every last
 * frame that a fall could have. That is good to about 0.02 from 60 to 333 fps. Longer frames
 * scatter less, and it reads up to 0.04 high; near 500 fps it reads up to 0.07 low.
 */
export function timerShareOnUnevenFrames({ fps, floorZ = 0 }: TimerCase = {}): number {
  const physics = quake2.physics({ fps });
  const shortestMs = Math.max(1, physics.frameMs - FRAME_WOBBLE_MS);
  const frameRates = range(shortestMs, physics.frameMs + FRAME_WOBBLE_MS).map((ms) => 1000 / ms);
  const meanFallSpeed = mean(frameRates.map((rate) => hopFallSpeed(rate, floorZ))) ?? 0;
  const fallSpeeds = [-1 / 3, 0, 1 / 3].map((part) => meanFallSpeed + part * frameGravity(physics));
  const players = frameRates.flatMap((rate) =>
    fallSpeeds.flatMap((fallSpeed) => lastFrames(rate, floorZ, fallSpeed)),
  );
  // Snapping can lift a player off the ground that set the timer; the next frame lands them.
  return countTimers(players) / players.filter((player) => player.onGround).length;
}

function hopFallSpeed(fps: number, floorZ: number): number {
  const simulation = new Simulation(quake2, { fps }, { floorZ });
  simulation.step(JUMP);
  return finishJump(simulation).fallSpeed;
}

/** One frame of falling from every grid height that is close enough to end on the ground. */
function lastFrames(fps: number, floorZ: number, fallSpeed: number): Player[] {
  const physics = quake2.physics({ fps });
  const frameUnits = (fallSpeed + frameGravity(physics)) * frameSeconds(physics);
  const heights = range(LOWEST_AIRBORNE_UNITS, LOWEST_AIRBORNE_UNITS + frameUnits, GRID_UNITS);
  return heights.map((heightUnits) => {
    const player = falling(floorZ, heightUnits, -fallSpeed);
    quake2.step(player, NO_KEYS, physics);
    return player;
  });
}

export function falling(floorZ: number, heightUnits: number, vz: number): Player {
  return Object.assign(standingPlayer(heightUnits), { floorZ, vz, onGround: false });
}

export function countTimers(players: Player[]): number {
  return players.filter((player) => player.penalty > 0).length;
}
