import { z } from "zod";
import type { Command, InputOf, Options } from "../commands/kit/command.ts";
import type { Call } from "../commands/kit/reply.ts";
import { sentences } from "../commands/kit/words.ts";
import type { Game } from "../core/games.ts";
import { quote, Refusal } from "../inputs/refusal.ts";
import { refuseUnmodelled } from "./unmodelled.ts";

/** Typed text to values, or a refusal that names the option, its range and a working example. */
export function validate<Declared extends Options>(
  { command, args }: Call,
  options: Declared,
): InputOf<Declared> {
  const shape = Object.entries(options).map(([name, { schema }]) => [name, schema.optional()]);
  const parsed = z.strictObject(Object.fromEntries(shape)).safeParse(args);
  if (parsed.success) return parsed.data as InputOf<Declared>;

  const [issue] = parsed.error.issues;
  const name = String(issue?.path[0]);
  const option = options[name];
  if (!option || option.field.kind === "internal") {
    throw new Refusal(`That request is out of date. Type \`/${command}\` to ask again.`);
  }
  const typed = args[name]?.trim();
  refuseUnmodelled(typed ?? "");
  throw new Refusal(
    sentences(
      typed ? `\`${name}\` can't be ${quote(typed)}.` : `\`${name}\` needs a value.`,
      issue?.message.trim(),
      `It takes ${option.accepts}.`,
      option.example && `Try \`/${command} ${name}:${option.example}\`.`,
    ),
  );
}

export function refuseUnusedOptions(command: Command, typed: readonly string[], game: Game): void {
  const name = command.unusedIn?.(game).find((unused) => typed.includes(unused));
  if (!name) return;
  throw new Refusal(
    `\`${name}\` does not apply to \`/${command.name}\` in ${game.name}. Leave it out, or name another \`game\`.`,
  );
}
