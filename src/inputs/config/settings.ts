/** A config as one game runs it. */

import { HIGHEST_CAP_FPS } from "../../core/cs2/caps.ts";
import { type Game, movesByFrame } from "../../core/games.ts";
import type { CapSetting, Config } from "./read.ts";

export type GameSettings = ReturnType<typeof settingsIn>;

const NO_CAP: CapSetting = { inactiveCaps: [], invalidCaps: [] };

export function settingsIn({ games, caps, wheels, ...rest }: Config, game: Game) {
  const { physicsCvar, jump } = game.console;
  const cvar = physicsCvar && caps[physicsCvar]?.cap?.fps ? physicsCvar : game.cap.cvar;
  const [likeliest, rival] = games;
  return {
    ...rest,
    ...(caps[cvar] ?? NO_CAP),
    game: game.id,
    /** The game that its settings point to, if they agree. */
    looksLike: rival ? undefined : likeliest,
    cvar,
    wheel: wheels[jump],
  };
}

/** Undefined unless the config sets a cap that the game has. 0 is no cap. */
export function usableCapFps({ cap }: CapSetting, game: Game): number | undefined {
  if (!cap) return undefined;
  if (cap.fps > HIGHEST_CAP_FPS) return movesByFrame(game) ? HIGHEST_CAP_FPS : 0;
  return cap.fps >= game.cap.lowestFps || (cap.fps === 0 && !movesByFrame(game))
    ? cap.fps
    : undefined;
}
