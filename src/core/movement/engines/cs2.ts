/**
 * CS2, one move a tick. Turning the mouse cuts no tick, so with the keys held steady a
 * move is a whole tick at any frame rate. Presses here fall on the start of a move: the bhop
 * window and the cooldown, which need finer timing, belong to the landing model in core/cs2.
 */
import {
  type Cs2Rules,
  impulseAfterLanding,
  isTooSlow,
  maxSpeedAfterLanding,
  STANDING_JUMP_LOSS,
  TICK_MS,
} from "../../cs2/rules.ts";
import type { Engine, Physics } from "../engine.ts";
import { leaveGround, limitSpeed, type Player, speedOf } from "../player.ts";
import { type FrameRules, runFrame } from "./counter-strike.ts";
import { SOURCE_RULES, VANILLA_DEFAULTS, vanillaPhysics, walk } from "./source.ts";

/** Anything but a perfect hop, at enough speed, waits out a whole tick. */
const mayJump = (player: Player, physics: Physics) =>
  player.framesSinceLanding > 0 ||
  !isTooSlow(speedOf(player), physics.wishSpeed, player.landing.fallSpeed);

const maxSpeed = ({ landing, framesSinceLanding }: Player, physics: Physics) =>
  maxSpeedAfterLanding(physics.wishSpeed, landing.fallSpeed, framesSinceLanding);

export function cs2Engine({ takeoffSpeedCap }: Cs2Rules): Engine {
  const rules: FrameRules = {
    ...SOURCE_RULES,
    mayJump,
    jump(player, physics) {
      limitSpeed(player, takeoffSpeedCap, "cap");
      const groundMs = player.framesSinceLanding * physics.frameMs;
      const impulse = impulseAfterLanding(player.landing.fallSpeed, groundMs);
      leaveGround(player, impulse - STANDING_JUMP_LOSS);
    },
    walk: (player, input, physics) => walk(player, input, physics, maxSpeed(player, physics)),
  };
  return {
    defaults: VANILLA_DEFAULTS,
    airThrust: rules.airThrust,
    speedCap: () => takeoffSpeedCap,
    physics: (settings) => vanillaPhysics(TICK_MS, settings),
    step: (player, input, physics) => runFrame(player, input, physics, rules),
  };
}
