/** CS2's constants and formulas. docs/model.md gives their sources. */
import { clamp } from "../arithmetic.ts";
import { msToGain, speedAfterDrop } from "../gravity.ts";

/** The game's jump rules as of this month. */
export const RULES_DATE = "January 2026";

export const TICK_MS = 1000 / 64;
/** Inputs and landings are timed in whole steps. */
export const STEPS_PER_TICK = 64;
export const STEP_MS = TICK_MS / STEPS_PER_TICK;

/** A press within this time of the last one, counted or not, is ignored. */
export const COOLDOWN_MS = TICK_MS;
export const MIN_GAP_STEPS = STEPS_PER_TICK + 1;
/** The shortest gap that clears the cooldown however its two presses are rounded. */
export const SAFE_GAP_MS = MIN_GAP_STEPS * STEP_MS;

/** The bhop window reaches this far either side of the recorded landing. */
export const HALF_WINDOW_STEPS = 16;
/** A move that ends this close above the floor ends on the ground. */
export const GROUND_CHECK_UNITS = 2;

export const TAKEOFF_SPEED_CAP = 286;
export const JUMP_IMPULSE = 301.993;
/** A standing jump starts this much slower than the impulse. */
export const STANDING_JUMP_LOSS = 3.125;
export const FLAT_HOP_FALL_SPEED = 256;
export const LOWEST_CAP_FPS = 64;
export const DEFAULT_CAP_FPS = 400;

/** Time spent within the ground check; undefined if the jump never rose above it. */
export function groundCheckMs(fallSpeed: number): number | undefined {
  const entrySpeed = speedAfterDrop(fallSpeed, -GROUND_CHECK_UNITS);
  return entrySpeed === undefined ? undefined : msToGain(fallSpeed - entrySpeed);
}

function landingFactor(fallSpeed: number): number {
  return clamp(1 - 0.0005 * fallSpeed, 0.2, 1);
}

/** The speed to which the first ground move clamps a player, recovering tick by tick. */
export function maxSpeedAfterLanding(weaponSpeed: number, fallSpeed: number, wholeTicks = 0) {
  const recovered = (1.1111894 * wholeTicks * TICK_MS) / 1000;
  return weaponSpeed * Math.min(1, landingFactor(fallSpeed) ** 2 + recovered);
}

/** A jump soon after a landing is weaker. */
export function impulseAfterLanding(fallSpeed: number, msSinceLanding: number): number {
  const recovered = (0.6 * (msSinceLanding + TICK_MS)) / 1000;
  return JUMP_IMPULSE * Math.min(1, landingFactor(fallSpeed) + recovered);
}
