/** What servers punish, so that no reply advises it or lets it pass unremarked. */
import { GAMES, type Game } from "../../core/games.ts";
import { slotFps } from "../../core/scroll-model.ts";

export const SET_CAP_BEFORE_JOINING =
  "Set it before you join a server: CS2KZ punishes a change mid-game.";

export const runsOnCs2 = (game: Game) => game === GAMES.cs2 || game === GAMES.ckz;

/** The cap to use instead; undefined if the game's servers allow this one. */
export function allowedCapFor(game: Game, fps: number): number | undefined {
  const { lowest, highest } = game.allowedFps;
  if (highest !== undefined && (fps > highest || fps === 0)) return highest;
  if (lowest !== undefined && fps !== 0 && fps < lowest) return Math.max(lowest, slotFps(game));
  return undefined;
}

export function capWarning(game: Game, fps: number): string | undefined {
  if (allowedCapFor(game, fps) === undefined) return undefined;
  const { lowest, highest } = game.allowedFps;
  return highest === undefined
    ? `${game.name} servers kick players with a cap under ${lowest}.`
    : `${game.name} KZ servers don't allow more than ${highest} fps.`;
}
