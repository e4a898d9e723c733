/** A config names a game but not its mode, which a saved or a server's default may supply. */

import { GAMES, type GameId, modesOf } from "../../core/games.ts";

export function withConfigGame<Asked extends { game?: GameId; configGame?: GameId | "split" }>(
  input: Asked,
): Asked {
  const { game, configGame } = input;
  if (!configGame || configGame === "split") return input;
  return modesOf(GAMES[configGame]).some(({ id }) => id === game)
    ? input
    : { ...input, game: configGame };
}
