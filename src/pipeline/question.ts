/** Everything that can be settled before acknowledging: what is asked, and who may see the answer. */

import type { Command, Input } from "../commands/command.ts";
import { ALL_COMMANDS, ANY_READER, commandNamed } from "../commands/index.ts";
import { AUDIENCE } from "../commands/options.ts";
import { GAMES, type GameId } from "../core/games.ts";
import { validate } from "../parsing/validate.ts";
import { Refusal } from "../reply/refusal.ts";
import type { Call } from "../reply/reply.ts";
import type { Audience, Request } from "./request.ts";

export interface Question {
  readonly command: Command;
  readonly input: Input;
  readonly audience: Audience;
}

export function validQuestion(call: Call, { asker, click, files }: Request): Question {
  const file = Boolean(files?.length);
  const command =
    call.command === undefined ? ANY_READER : commandNamed(call.command, ALL_COMMANDS);
  if (!command)
    throw new Refusal("That command no longer exists. Type `/hopcoach` to see the others.");
  if (command.ownersButton && (!asker || click?.ownerId !== asker.id)) {
    throw new Refusal(
      "Only the player whom this answer is for can press that. Run `/scrollcheck` to get your own.",
    );
  }
  if (file && !command.reads) {
    throw new Refusal(
      `\`/${command.name}\` takes no file. \`/scrollcheck\` reads logs, and \`/fpscap\` reads configs.`,
    );
  }
  if ("file" in call.args && !file) {
    throw new Refusal(
      "`file` has to be attached. In Slack, mention me or DM me with the file, or use the shortcut on its message.",
    );
  }

  const { player, private: typedPrivate, ...args } = call.args;
  const input = validate(command.name, command.schema, file ? { ...args, file: "true" } : args);
  const asked = validate(command.name, AUDIENCE, { player, private: typedPrivate });
  refuseUnused(command, input, input.game);

  const isBystander = click !== undefined && (click.isQuiet || click.ownerId !== asker?.id);
  const isPrivate =
    !asked.player && Boolean(asked.private ?? (isBystander || command.privateByDefault));
  return { command, input, audience: { isPrivate, playerId: asked.player } };
}

/** Run again once defaults have decided the game, if none was typed. */
export function refuseUnused(command: Command, typed: Input, gameId: unknown): void {
  const game = GAMES[gameId as GameId];
  const name = game && command.unusedIn?.(game).find((unused) => unused in typed);
  if (!name) return;
  throw new Refusal(
    `\`${name}\` does not apply to \`/${command.name}\` in ${game.name}. Leave it out, or name another \`game\`.`,
  );
}
