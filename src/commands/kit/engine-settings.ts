/** The options that reach a movement engine, which says itself which of them it honours. */
import { type Game, movesByFrame } from "../../core/games.ts";
import type { Settings } from "../../core/movement/engine.ts";
import { WEAPONS, type WeaponId } from "../../core/weapons.ts";
import { describeFps, fpsOf, weaponSpeedOf } from "./scenario.ts";
import { present } from "./words.ts";

export interface EngineInput {
  readonly fps?: number | undefined;
  readonly weapon?: WeaponId | undefined;
  readonly airaccelerate?: number | undefined;
  readonly edge?: boolean | undefined;
}

const SETTING_BY_OPTION = {
  fps: "fps",
  weapon: "weaponSpeed",
  airaccelerate: "airAccelerate",
  edge: "edge",
} as const satisfies Record<keyof EngineInput, keyof Settings>;

export function unhonouredOptions({ engine }: Game): string[] {
  return Object.entries(SETTING_BY_OPTION).flatMap(([option, setting]) =>
    setting in engine.defaults ? [] : [option],
  );
}

const holdsWeapon = ({ engine }: Game) => "weaponSpeed" in engine.defaults;

export function settingsOf(input: EngineInput, game: Game): Settings {
  return {
    fps: movesByFrame(game) ? fpsOf(input, game) : undefined,
    weaponSpeed: holdsWeapon(game) ? weaponSpeedOf(input, game) : undefined,
    airAccelerate: input.airaccelerate,
    edge: input.edge,
  };
}

export function describeSettings(input: EngineInput, game: Game): string[] {
  return present(
    movesByFrame(game) && describeFps(fpsOf(input, game)),
    holdsWeapon(game) && WEAPONS[input.weapon ?? "knife"].name,
    input.edge && "near an edge",
  );
}

/** What the engine's unit of time is called. */
export const frameWord = (game: Game) => (movesByFrame(game) ? "frame" : "tick");
