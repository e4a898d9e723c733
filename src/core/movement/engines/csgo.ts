/**
 * CS:GO caps take-off speed, and charges stamina for jumping and landing. `penalty` is the stamina
 * spent. Its formulas are assumed to be those of CS2's legacy jump.
 */
import { clamp } from "../../arithmetic.ts";
import { JUMP_IMPULSE, TAKEOFF_SPEED_CAP } from "../../cs2/rules.ts";
import type { Engine } from "../engine.ts";
import { frameSeconds } from "../forces.ts";
import { leaveGround, type Player } from "../player.ts";
import { capSpeed3d, type FrameRules, horizontalCap, runFrame } from "./counter-strike.ts";
import { SOURCE_RULES, VANILLA_DEFAULTS, vanillaPhysics, walk } from "./source.ts";

const STAMINA = { perJumpSpeed: 0.08, perFallSpeed: 0.05, max: 80, recoveryPerSecond: 60 };

function spendStamina(player: Player, amount: number): void {
  player.penalty = clamp(player.penalty + amount, 0, STAMINA.max);
}

function staminaFactor(player: Player): number {
  return 1 - player.penalty / 100;
}

const rules: FrameRules = {
  ...SOURCE_RULES,

  jump(player) {
    // Assumed to count vertical speed, since take-offs are reported just under the cap.
    capSpeed3d(player, TAKEOFF_SPEED_CAP);
    leaveGround(player, (player.vz + JUMP_IMPULSE) * staminaFactor(player));
    spendStamina(player, STAMINA.perJumpSpeed * player.vz);
  },

  walk: (player, input, physics) =>
    walk(player, input, physics, physics.wishSpeed * staminaFactor(player) ** 2),
};

function csgoAt(ticksPerSecond: number): Engine {
  return {
    defaults: VANILLA_DEFAULTS,
    airThrust: rules.airThrust,
    speedCap: (physics) => horizontalCap(TAKEOFF_SPEED_CAP, physics),
    physics: (settings) => vanillaPhysics(1000 / ticksPerSecond, settings),

    step(player, input, physics) {
      const { onGround: wasOnGround, vz: vzBefore } = player;
      spendStamina(player, -STAMINA.recoveryPerSecond * frameSeconds(physics));
      runFrame(player, input, physics, rules);
      if (player.onGround && !wasOnGround) spendStamina(player, STAMINA.perFallSpeed * -vzBefore);
    },
  };
}

export const csgo64 = csgoAt(64);
export const csgo128 = csgoAt(128);
