/** A config names a game but not its mode, which a saved or a server's default may supply. */

import { z } from "zod";
import { GAME_IDS, GAMES, type GameId, modesOf } from "../../core/games.ts";
import { option } from "../fields.ts";

export const configGame = option(z.enum([...GAME_IDS, "split"]), {
  description: "The game that a config's settings point to, where none was typed",
  kind: "internal",
});

export function withConfigGame<Asked extends { game?: GameId; configGame?: GameId | "split" }>(
  input: Asked,
): Asked {
  const { game, configGame } = input;
  if (!configGame || configGame === "split") return input;
  return modesOf(GAMES[configGame]).some(({ id }) => id === game)
    ? input
    : { ...input, game: configGame };
}
