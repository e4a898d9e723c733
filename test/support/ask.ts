import { parseLine } from "../../src/calls/line.ts";
import { validate } from "../../src/calls/validate.ts";
import { exampleLine } from "../../src/commands/help.ts";
import { buttonCommandNamed, COMMANDS } from "../../src/commands/index.ts";
import type { Context } from "../../src/commands/kit/command.ts";
import { type Call, plainText, type Reply } from "../../src/commands/kit/reply.ts";
import { DEFAULT_GAME } from "../../src/core/games.ts";
import { refuseUnused } from "../../src/service/admission.ts";

export type Asked = Reply & { text: string };

/** A command's reply, without any platform. */
export async function ask(
  question: string | Call,
  { file, ...context }: Partial<Context> & { file?: string } = {},
): Promise<Asked> {
  const call = typeof question === "string" ? parseLine(question) : question;
  const command = buttonCommandNamed(call.command);
  if (!command) throw new Error(`No command ${call.command}`);
  const input = validate(
    { ...call, args: { ...call.args, ...(file !== undefined && { file }) } },
    command.options,
  );
  refuseUnused(command, input, input.game ?? DEFAULT_GAME.id);
  const reply = await command.answer(input, { recorder: { html: "<!doctype html>" }, ...context });
  return { ...reply, text: plainText(reply) };
}

/** Every command with no arguments, and each of its examples. */
export const EXAMPLE_LINES = COMMANDS.flatMap(({ name, examples }) =>
  ["", ...examples].map((example) => exampleLine(name, example)),
);
