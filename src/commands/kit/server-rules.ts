/** What servers punish, so that no reply advises it or lets it pass unremarked. */
import type { Game } from "../../core/games.ts";

export const SET_CAP_BEFORE_JOINING =
  "Set it before you join a server: CS2KZ punishes a change mid-game.";

/** Undefined if the game's servers allow this cap. */
export function capWarning({ name, allowedFps: { lowest, highest } }: Game, fps: number) {
  if (highest !== undefined && (fps > highest || fps === 0)) {
    return `${name} KZ servers don't allow more than ${highest} fps.`;
  }
  if (lowest !== undefined && fps !== 0 && fps < lowest) {
    return `${name} servers kick players with a cap under ${lowest}.`;
  }
  return undefined;
}
