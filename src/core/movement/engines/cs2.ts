/**
 * CS2, one sub-tick move a frame. Turning the mouse cuts no tick, so with the keys held steady a
 * move is a whole tick at any frame rate. Presses here fall on the start of a move: the bhop
 * window and the cooldown, which need finer timing, belong to the landing model in core/cs2.
 */
import {
  impulseAfterLanding,
  maxSpeedAfterLanding,
  STANDING_JUMP_LOSS,
  TAKEOFF_SPEED_CAP,
  TICK_MS,
} from "../../cs2/rules.ts";
import type { Engine, Physics } from "../engine.ts";
import { leaveGround, limitSpeed, type Player, speedOf } from "../player.ts";
import { type FrameRules, runFrame } from "./counter-strike.ts";
import { SOURCE_RULES, VANILLA_DEFAULTS, vanillaPhysics, walk } from "./source.ts";

function ticksSinceLanding(player: Player, physics: Physics): number {
  return Math.floor(player.framesSinceLanding / physics.framesPerTick);
}

function maxSpeed(player: Player, physics: Physics): number {
  const wholeTicks = ticksSinceLanding(player, physics);
  return maxSpeedAfterLanding(physics.wishSpeed, player.landing.fallSpeed, wholeTicks);
}

const rules: FrameRules = {
  ...SOURCE_RULES,

  /** Anything but a perfect hop from above the lowered max speed waits out a whole tick. */
  mayJump(player, physics) {
    if (ticksSinceLanding(player, physics) >= 1) return true;
    return player.framesSinceLanding === 0 && speedOf(player) > maxSpeed(player, physics);
  },

  jump(player, physics) {
    limitSpeed(player, TAKEOFF_SPEED_CAP, "cap");
    const groundMs = player.framesSinceLanding * physics.frameMs;
    leaveGround(
      player,
      impulseAfterLanding(player.landing.fallSpeed, groundMs) - STANDING_JUMP_LOSS,
    );
  },

  walk: (player, input, physics) => walk(player, input, physics, maxSpeed(player, physics)),
};

const defaults = { ...VANILLA_DEFAULTS, movesPerTick: 1 };

export const cs2: Engine = {
  defaults,
  airThrust: rules.airThrust,
  speedCap: () => TAKEOFF_SPEED_CAP,

  physics(settings) {
    const { movesPerTick = defaults.movesPerTick } = settings;
    return { ...vanillaPhysics(TICK_MS / movesPerTick, settings), framesPerTick: movesPerTick };
  },

  step: (player, input, physics) => runFrame(player, input, physics, rules),
};
