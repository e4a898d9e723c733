/** Hands what a player pasted or attached to the command that reads it. */

import type { Command, Input } from "../commands/command.ts";
import { fieldsOf } from "../commands/fields.ts";
import { ANY_READER, COMMANDS, commandNamed } from "../commands/index.ts";
import { type GameId, gameOf } from "../core/games.ts";
import { BINARY_FORMATS } from "../inputs/binary.ts";
import type { Contents } from "../inputs/classify.ts";
import { settingsIn, usableCapFps } from "../inputs/config/settings.ts";
import { Refusal } from "../reply/refusal.ts";
import type { Question } from "./question.ts";

/** The question for the command that reads these contents, with the options that it has. */
export function forReader(question: Question, contents: Contents): Question {
  const command = readerOf(contents, question.command);
  const implied = impliedByConfig(contents, question.input);
  if (command === question.command)
    return { ...question, input: { ...implied, ...question.input } };
  const options = Object.entries({ ...implied, ...question.input }).filter(
    ([name]) => name in command.schema.shape,
  );
  // A command that takes no paste gets it as its file.
  const isFile = pasteIn(command, question.input) === undefined;
  return {
    ...question,
    command,
    input: { ...Object.fromEntries(options), ...(isFile && { file: true }) },
  };
}

export function pasteIn({ schema }: Command, input: Input): string | undefined {
  const field = fieldsOf(schema).find(({ kind }) => kind === "paste");
  return field && (input[field.name] as string | undefined);
}

/** Players send whatever they have to any command, so it passes on what another one reads. */
function readerOf(contents: Contents, asked: Command): Command {
  if (contents.kind === "binary") throw new Refusal(BINARY_FORMATS[contents.format].refusal);
  // The stand-in for a bare file gives way to the command whose name it has.
  const own = commandNamed(asked.name) ?? asked;
  const reads = (command: Command) => command.reads?.includes(contents.kind);
  // Given to a command that reads frame times, bare numbers may be those.
  const isInDoubt = contents.kind === "timing" && contents.isUnlabelled;
  return reads(own) || isInDoubt ? own : (COMMANDS.find(reads) ?? own);
}

/** The cap in a config beside a scroll. It stands where none was typed, and so beats a saved one. */
function impliedByConfig({ kind, config }: Contents, typed: Input): Input {
  if (!config) return {};
  const [first, rival] = config.games;
  const game = gameOf({ game: (typed.game as GameId | undefined) ?? (rival ? undefined : first) });
  const isBesideScroll = ANY_READER.reads?.includes(kind);
  const fps = isBesideScroll ? usableCapFps(settingsIn(config, game), game) : undefined;
  return fps === undefined ? {} : { fps };
}
