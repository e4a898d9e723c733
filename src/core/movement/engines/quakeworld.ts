/** QuakeWorld jumps before friction, but adds the jump to any fall speed left by a soft landing. */
import { type Engine, wholeFrameMs } from "../engine.ts";
import {
  accelerate,
  airThrust,
  applyFriction,
  findsGround,
  frameGravity,
  groundThrust,
  moveVertically,
} from "../forces.ts";
import { leaveGround, speed3dOf } from "../player.ts";
import { JUMP_SPEED, QUAKE_PHYSICS, takeJump } from "./quake-family.ts";

const GROUND_TEST = { reachUnits: 1, maxRisingSpeed: 180 };

const defaults = { fps: 72 };

export const quakeWorld: Engine = {
  defaults,
  airThrust,

  physics: ({ fps = defaults.fps }) => ({ ...QUAKE_PHYSICS, frameMs: wholeFrameMs(fps) }),

  step(player, input, physics) {
    if (takeJump(player, input)) leaveGround(player, player.vz + JUMP_SPEED);
    if (player.onGround) {
      applyFriction(player, physics, speed3dOf(player));
      accelerate(player, input.yawDegrees, groundThrust(physics));
      player.vz = 0;
    } else {
      accelerate(player, input.yawDegrees, airThrust(physics));
      player.vz -= frameGravity(physics);
    }

    moveVertically(player, physics, player.vz);
    if (player.collided) player.vz = 0;
    player.onGround = findsGround(player, GROUND_TEST);
    if (player.onGround) player.heightUnits = physics.restUnits;
  },
};
