/** A KZ mode is Source movement with no stamina and its own rule for take-off speed. */
import { JUMP_IMPULSE } from "../../cs2/rules.ts";
import type { Engine, EngineSettings, Physics } from "../engine.ts";
import { leaveGround, type Player } from "../player.ts";
import { type FrameRules, runFrame } from "./counter-strike.ts";
import { SOURCE_RULES, vanillaPhysics } from "./source.ts";

// Every weapon runs at the knife's speed.
const defaults = { airAccelerate: 100 };

/** Prestrafe, which turning on the ground adds to the running speed, is assumed to be none. */
export function kzPhysics(frameMs: number, settings: EngineSettings): Physics {
  const { airAccelerate = defaults.airAccelerate } = settings;
  return { ...vanillaPhysics(frameMs, { airAccelerate }), groundAccelerate: 6.5 };
}

interface KzMode {
  physics: Engine["physics"];
  speedCap: number;
  /** Runs just before every jump. */
  adjustTakeoff(player: Player, physics: Physics): void;
}

export function kzEngine(mode: KzMode): Engine {
  const rules: FrameRules = {
    ...SOURCE_RULES,
    jump(player, physics) {
      mode.adjustTakeoff(player, physics);
      leaveGround(player, player.vz + JUMP_IMPULSE);
    },
  };
  return {
    defaults,
    airThrust: rules.airThrust,
    speedCap: () => mode.speedCap,
    physics: mode.physics,
    step: (player, input, physics) => runFrame(player, input, physics, rules),
  };
}
