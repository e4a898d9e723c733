/** Hands what a player pasted or attached to the command that reads it. */

import type { Command, Input } from "../commands/command.ts";
import { fieldsOf } from "../commands/fields.ts";
import { ANY_READER, COMMANDS } from "../commands/index.ts";
import { scrollcheck } from "../commands/scrollcheck/command.ts";
import type { Contents } from "../inputs/classify.ts";
import { Refusal } from "../reply/refusal.ts";
import type { Question } from "./question.ts";

/** The question for the command that reads these contents, with the options that it has. */
export function forReader(question: Question, contents: Contents): Question {
  const command = readerOf(contents, question.command);
  if (command === question.command) return question;
  const options = Object.entries(question.input).filter(([name]) => name in command.schema.shape);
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

/** `/scrollcheck` is where players send whatever they have, so it passes on what is not a scroll. */
function readerOf(contents: Contents, asked: Command): Command {
  if (contents.kind === "binary")
    throw new Refusal("That file is not plain text. Save it as UTF-8 and send it again.");
  if (asked.name !== ANY_READER.name) return asked;
  return COMMANDS.find(({ reads }) => reads?.includes(contents.kind)) ?? scrollcheck;
}
