/** Quake II's landing timer over many drops, which holds the engine to the reference's shares. */

import { range } from "../../src/core/arithmetic.ts";
import { GRID_UNITS, quake2 } from "../../src/core/movement/engines/quake2.ts";
import {
  countTimers,
  falling,
  LOWEST_AIRBORNE_UNITS,
  type TimerCase,
} from "../../src/core/movement/experiments/landing-timer.ts";
import { NO_KEYS } from "../../src/core/movement/simulation.ts";

export interface Drops extends TimerCase {
  lowestUnits: number;
  /** Not itself included. */
  highestUnits: number;
}

/**
 * The share of drops from rest that set the timer, over every grid height in a range. All drops
 * fall alike, so one fall is followed and each lower drop branches from it for its landing.
 */
export function timerShareAcrossDrops({ fps, floorZ = 0, lowestUnits, highestUnits }: Drops) {
  const physics = quake2.physics({ fps });
  const leader = falling(floorZ, highestUnits, 0);
  let lastAirborne = { fallenUnits: 0, vz: 0 };
  const players = range(lowestUnits, highestUnits - GRID_UNITS, GRID_UNITS).map((dropUnits) => {
    while (highestUnits - leader.heightUnits <= dropUnits - LOWEST_AIRBORNE_UNITS) {
      lastAirborne = { fallenUnits: highestUnits - leader.heightUnits, vz: leader.vz };
      quake2.step(leader, NO_KEYS, physics);
    }
    const player = falling(floorZ, dropUnits - lastAirborne.fallenUnits, lastAirborne.vz);
    while (!player.onGround) quake2.step(player, NO_KEYS, physics);
    return player;
  });
  return countTimers(players) / players.length;
}
