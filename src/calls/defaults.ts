/** What a player typed beats what they saved, which beats the server's default. */
import type { Command, Input, SavedCheck } from "../commands/kit/command.ts";
import { gameOf } from "../commands/kit/scenario.ts";
import { allOf, figure, present } from "../commands/kit/words.ts";
import { GAMES, type GameId } from "../core/games.ts";

export interface Remembered {
  readonly check?: SavedCheck | undefined;
  readonly serverGame?: GameId | undefined;
}

export function applyDefaults(
  command: Command,
  typed: Input,
  { check, serverGame }: Remembered,
  forSomeoneElse: boolean,
): { input: Input; notice?: string } {
  if (!command.takesSaved) return { input: typed };
  const game = typed.game ?? check?.game ?? serverGame;
  const input = game ? { ...typed, game } : typed;
  if (!check) return { input };

  const unused = game === "all" ? [] : (command.unusedIn?.(gameOf({ game: game as GameId })) ?? []);
  const isOpen = (name: string) =>
    name in command.options && !(name in typed) && !unused.includes(name);
  const saved = command.takesSaved(typed, forSomeoneElse);
  const takesHand = saved.includes("hand") && isOpen("hand");
  // A cap chosen for one game says nothing about another.
  const fps = saved.includes("fps") && isOpen("fps") && game === check.game ? check.fps : undefined;
  const takesGame = isOpen("game") && check.game !== gameOf({ game: serverGame }).id;

  const used = present(
    takesHand && "scroll",
    fps !== undefined && `cap (${figure(fps)})`,
    takesGame && `game (${GAMES[check.game].name})`,
  );
  return {
    input: {
      ...input,
      ...(takesHand && { hand: check.sketch }),
      ...(fps !== undefined && { fps }),
    },
    notice: used.length > 0 ? `This uses your saved ${allOf(used)}.` : undefined,
  };
}
