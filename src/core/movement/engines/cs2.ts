/**
 * CS2, one move a tick. Turning the mouse cuts no tick, so with the keys held steady a
 * move is a whole tick at any frame rate. Presses here fall on the start of a move: the bhop
 * window and the cooldown, which need finer timing, belong to the landing model in core/cs2.
 */
import {
  type Cs2Rules,
  impulseAfterLanding,
  isTooSlow,
  JUMP_IMPULSE,
  LEGACY_RULES,
  maxSpeedAfterLanding,
  STANDING_JUMP_LOSS,
  TICK_MS,
} from "../../cs2/rules.ts";
import type { Engine, Physics } from "../engine.ts";
import { leaveGround, limitSpeed, type Player, speedOf } from "../player.ts";
import { type FrameRules, runFrame } from "./counter-strike.ts";
import { SOURCE_RULES, VANILLA_DEFAULTS, vanillaPhysics, walk } from "./source.ts";
import { payForJump, runFrameWithStamina, walkWithStamina } from "./stamina.ts";

/** Anything but a perfect hop, at enough speed, waits out a whole tick. */
const mayJump = (player: Player, physics: Physics) =>
  player.framesSinceLanding > 0 ||
  !isTooSlow(speedOf(player), physics.wishSpeed, player.landing.fallSpeed);

const maxSpeed = ({ landing, framesSinceLanding }: Player, physics: Physics) =>
  maxSpeedAfterLanding(physics.wishSpeed, landing.fallSpeed, framesSinceLanding);

/** How a player pays for landing. */
interface Penalty {
  readonly rules: Pick<FrameRules, "mayJump" | "walk">;
  jumpImpulse(player: Player, physics: Physics): number;
  readonly runFrame: typeof runFrame;
}

const SLOWDOWN: Penalty = {
  rules: {
    mayJump,
    walk: (player, input, physics) => walk(player, input, physics, maxSpeed(player, physics)),
  },
  jumpImpulse: ({ landing, framesSinceLanding }, physics) =>
    impulseAfterLanding(landing.fallSpeed, framesSinceLanding * physics.frameMs),
  runFrame,
};

const STAMINA: Penalty = {
  rules: { walk: walkWithStamina },
  jumpImpulse: (player) => payForJump(player, JUMP_IMPULSE),
  runFrame: runFrameWithStamina,
};

export function cs2Engine({ takeoffSpeedCap, isLegacy }: Cs2Rules): Engine {
  const penalty = isLegacy ? STAMINA : SLOWDOWN;
  const rules: FrameRules = {
    ...SOURCE_RULES,
    ...penalty.rules,
    jump(player, physics) {
      limitSpeed(player, takeoffSpeedCap, "cap");
      leaveGround(player, penalty.jumpImpulse(player, physics) - STANDING_JUMP_LOSS);
    },
  };
  return {
    defaults: VANILLA_DEFAULTS,
    airThrust: rules.airThrust,
    speedCap: () => takeoffSpeedCap,
    physics: (settings) => vanillaPhysics(TICK_MS, settings),
    step: (player, input, physics) => penalty.runFrame(player, input, physics, rules),
  };
}

export const cs2Legacy = cs2Engine(LEGACY_RULES);
