/** Everything that can be settled before acknowledging: what is asked, and who may see the answer. */

import type { Command, Doubt, Input } from "../commands/command.ts";
import { visibleFields } from "../commands/fields.ts";
import { asArgs } from "../commands/follow-up.ts";
import { ALL_COMMANDS, ANY_READER, commandNamed, HELP } from "../commands/index.ts";
import { AUDIENCE } from "../commands/options.ts";
import type { Game } from "../core/games.ts";
import { GAMES, type GameId } from "../core/games.ts";
import { understand } from "../parsing/sentence/router.ts";
import { validate } from "../parsing/validate.ts";
import { Refusal } from "../reply/refusal.ts";
import type { Call } from "../reply/reply.ts";
import { sentences } from "../reply/words.ts";
import type { Audience, Request } from "./request.ts";

export interface Question {
  readonly command: Command;
  readonly input: Input;
  readonly audience: Audience;
  /** Whether it was taken from a sentence. */
  readonly isInferred?: boolean | undefined;
  readonly doubt?: Doubt | undefined;
}

export function validQuestion(typed: Call, request: Request): Question {
  const hasFile = Boolean(request.files?.length);
  const { call, isInferred, doubt } = understand(typed, hasFile);
  // Where the words ask nothing, the picture must have been the question.
  if (request.hasPicture && !hasFile && (doubt || call.command === HELP.name))
    throw new Refusal("I can't read pictures or clips. Paste the text, or attach the file itself.");
  try {
    return { ...validated(call, request, isInferred), isInferred, doubt };
  } catch (error) {
    if (!isInferred || !(error instanceof Refusal)) throw error;
    throw new Refusal(`I took that for \`/${call.command}\`. ${error.message}`);
  }
}

function validated(call: Call, { asker, click, files }: Request, isInferred = false): Question {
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
  if (!isInferred) refuseUnused(command, input, input.game);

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

/** A sentence may mention what the game has no use for. That is left out, where typed options are refused. */
export function fittedToGame(command: Command, input: Input, game: Game): Input {
  const unused = command.unusedIn?.(game) ?? [];
  const used = Object.fromEntries(Object.entries(input).filter(([name]) => !unused.includes(name)));
  return command.inGame?.(used, game) ?? used;
}

const MAX_SHOWN_VALUE_CHARACTERS = 24;

/** Shows the command, so that people learn it and can see a misreading. Its values are all validated. */
export function describeInferred({ name, schema }: Command, input: Input): string | undefined {
  if (!commandNamed(name)) return undefined;
  const options = visibleFields(schema).flatMap((field) => {
    const value = asArgs(input)[field.name];
    return value === undefined
      ? []
      : `${field.name}:${value.length > MAX_SHOWN_VALUE_CHARACTERS ? "…" : value}`;
  });
  return `Taken as \`/${sentences(name, ...options)}\``;
}
