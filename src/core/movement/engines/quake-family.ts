/** What the four Quakes share. */
import type { Keys, Physics } from "../engine.ts";
import { accelerate, airThrust, applyFriction, frameGravity, groundThrust } from "../forces.ts";
import { type Player, speed3dOf } from "../player.ts";

export const JUMP_SPEED = 270;

/** Quake's own constants. Its successors change a few each. */
export const QUAKE_PHYSICS = {
  framesPerTick: 1,
  wishSpeed: 320,
  friction: 4,
  stopSpeed: 100,
  groundAccelerate: 10,
  airAccelerate: 10,
  airLimit: 30,
  restUnits: 1 / 32,
};

/** Quake II and III swap the air limit for a weak push, and stand the player a little higher. */
export const SEQUEL_PHYSICS = {
  ...QUAKE_PHYSICS,
  friction: 6,
  airAccelerate: 1,
  airLimit: Infinity,
  restUnits: 1 / 8,
};

/** One release since the last jump is enough, so a press held from mid-air fires on landing. */
export function takeJump(player: Player, input: Keys): boolean {
  const fires = input.jump && player.onGround && !player.jumpHeld;
  player.jumpHeld = input.jump && (player.jumpHeld || fires);
  return fires;
}

export const YAW_STEP_DEGREES = 360 / 65536;

/** Quake II and III send the view angle in 16 bits. */
export function sentYaw({ yawDegrees }: Keys): number | undefined {
  if (yawDegrees === undefined) return undefined;
  return Math.round(yawDegrees / YAW_STEP_DEGREES) * YAW_STEP_DEGREES;
}

/** QuakeWorld's and Quake II's move, once any jump has fired. */
export function walkOrFall(player: Player, yawDegrees: number | undefined, physics: Physics): void {
  if (player.onGround) applyFriction(player, physics, speed3dOf(player));
  accelerate(player, yawDegrees, (player.onGround ? groundThrust : airThrust)(physics));
  player.vz = player.onGround ? 0 : player.vz - frameGravity(physics);
}
