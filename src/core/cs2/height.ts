import { peakUnits, speedAfterDrop } from "../gravity.ts";
import { FLAT_HOP_FALL_SPEED, JUMP_IMPULSE, STANDING_JUMP_LOSS } from "./rules.ts";

/** How high a hop in a chain rises. A first jump, with no landing penalty, rises further. */
export const HOP_REACH_UNITS = peakUnits(FLAT_HOP_FALL_SPEED);
export const FIRST_JUMP_REACH_UNITS = peakUnits(JUMP_IMPULSE - STANDING_JUMP_LOSS);

/** Fall speed of a chained hop onto ground `heightUnits` higher; undefined if it is out of reach. */
export function fallSpeedOnto(heightUnits: number): number | undefined {
  // The reach is 40.96 units, and players know it as 41.
  const isAtPeak = heightUnits > HOP_REACH_UNITS && heightUnits <= Math.round(HOP_REACH_UNITS);
  return isAtPeak ? 0 : speedAfterDrop(FLAT_HOP_FALL_SPEED, -heightUnits);
}
