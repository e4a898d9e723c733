/** Everything that can be settled before acknowledging: what is asked, and who may see the answer. */
import { chatOptions } from "../calls/line.ts";
import { refuseUnusedOptions, validate } from "../calls/validate.ts";
import { buttonCommandNamed } from "../commands/index.ts";
import type { Command, Input } from "../commands/kit/command.ts";
import type { Call } from "../commands/kit/reply.ts";
import { GAMES, type GameId } from "../core/games.ts";
import { Refusal } from "../inputs/refusal.ts";
import type { Audience, Request } from "./exchange.ts";

export interface Question {
  readonly command: Command;
  readonly input: Input;
  readonly audience: Audience;
}

export function admit(call: Call, { asker, click, file }: Request): Question {
  const command = buttonCommandNamed(call.command);
  if (!command)
    throw new Refusal("That command no longer exists. Type `/hopcoach` to see the others.");
  if (command.ownersButton && (!asker || click?.ownerId !== asker.id)) {
    throw new Refusal(
      "Only the player whom this answer is for can press that. Run `/scrollcheck` to get your own.",
    );
  }
  if (file && !("file" in command.options)) {
    throw new Refusal(
      `\`/${command.name}\` takes no file. \`/scrollcheck\` reads logs, and \`/fpscap\` reads configs.`,
    );
  }
  const { file: typedFile, ...args } = call.args;
  if (typedFile !== undefined && !file) {
    throw new Refusal(
      "`file` has to be attached. In Slack, mention me or DM me with the file, or use the shortcut on its message.",
    );
  }

  const {
    player,
    private: asksPrivate,
    ...input
  }: Input = validate({ ...call, args }, chatOptions(command));
  if (player && asksPrivate) {
    throw new Refusal(
      "`player` and `private` can't go together: the player would not see the answer. Leave one out.",
    );
  }
  refuseUnused(command, file ? { ...input, file: "" } : input, input.game);

  const isBystander = click !== undefined && (click.isQuiet || click.ownerId !== asker?.id);
  const isPrivate = !player && Boolean(asksPrivate ?? (isBystander || command.privateByDefault));
  return { command, input, audience: { isPrivate, playerId: player as string | undefined } };
}

/** Run again once defaults have decided the game, if none was typed. */
export function refuseUnused(command: Command, typed: Input, gameId: unknown): void {
  const game = GAMES[gameId as GameId];
  if (game) refuseUnusedOptions(command, Object.keys(typed), game);
}
