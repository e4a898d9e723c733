import type { Engine, EngineSettings } from "../engine.ts";
import { JUMP, Simulation } from "../simulation.ts";

export interface FlatJump {
  frameMs: number;
  /** The highest that a frame ends, above the resting height. */
  apexUnits: number;
  /** From the take-off frame to the landing frame, both included. */
  airFrames: number;
  /** On entering the landing frame. */
  fallSpeed: number;
}

/** A full-height jump from rest. */
export function flatJump(engine: Engine, settings: EngineSettings = {}): FlatJump {
  const simulation = new Simulation(engine, settings);
  simulation.step(JUMP);
  return finishJump(simulation);
}

/** Follows a jump from the end of its take-off frame to its landing. */
export function finishJump(simulation: Simulation): FlatJump {
  const { player, physics } = simulation;
  let highestUnits = player.heightUnits;
  let airFrames = 1;
  for (; !player.onGround; airFrames++) {
    simulation.step();
    highestUnits = Math.max(highestUnits, player.heightUnits);
  }
  return {
    frameMs: physics.frameMs,
    apexUnits: highestUnits - physics.restUnits,
    airFrames,
    fallSpeed: player.landing.fallSpeed,
  };
}
