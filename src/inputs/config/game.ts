/** Which game a config is for. People carry dead lines from game to game, so the signs are weighed. */

import { DEFAULT_GAME, GAME_FAMILIES, type Game, type GameId } from "../../core/games.ts";
import type { ConsoleCommand } from "./console.ts";

/** A game with more than this share of the leader's weight is still in the running. */
const RIVAL_SHARE = 0.5;
/** A game that was replaced leaves a few lines in most of its successor's configs. */
const SIGNS_OF_REPLACED_GAME = 4;

/** The likeliest first: none where nothing tells, and several where the evidence is split. */
export function likelyGames(commands: readonly ConsoleCommand[]): GameId[] {
  const names = namesIn(commands);
  const matches = (signs: RegExp | undefined) => names.filter((name) => signs?.test(name)).length;
  const replaced = GAME_FAMILIES.find(
    ({ console: { signs, successor } }) =>
      successor && matches(signs) >= SIGNS_OF_REPLACED_GAME && matches(successor.signs) === 0,
  );
  const games = GAME_FAMILIES.filter((game) =>
    game.console.successor ? game === replaced : game.console !== replaced?.console.successor,
  );
  const signsOf = ({ console }: Game) => matches(console.signs) + matches(console.sharedSigns);
  const setsCap = ({ cap }: Game) => names.includes(cap.cvar);
  // Several games share a cap's name or a jump's, so those only tip the balance.
  const weightOf = (game: Game) => {
    const { jump } = game.console;
    const hasOwnJump =
      jump !== DEFAULT_GAME.console.jump && !names.includes(DEFAULT_GAME.console.jump);
    return (
      signsOf(game) +
      Number(setsCap(game)) +
      Number(setsCap(game) && hasOwnJump && names.includes(jump))
    );
  };
  if (setsCap(DEFAULT_GAME) && !games.some(signsOf)) return [];

  const weighed = games.map((game) => ({ id: game.id, weight: weightOf(game) }));
  const most = Math.max(...weighed.map(({ weight }) => weight));
  return weighed
    .filter(({ weight }) => weight > RIVAL_SHARE * most)
    .sort((a, b) => b.weight - a.weight)
    .map(({ id }) => id);
}

function namesIn(commands: readonly ConsoleCommand[]): string[] {
  const names = new Set<string>();
  for (const { name, setter, body } of commands) {
    names.add(name).add(setter ?? name);
    for (const inner of body) names.add(inner.name);
  }
  return [...names];
}
