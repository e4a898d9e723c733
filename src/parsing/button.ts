/** A call as a button's value, such as `fpscap;f375;g17`. It needs no state to be answered. */

import { type Field, fieldsOf } from "../commands/fields.ts";
import { ALL_COMMANDS, commandNamed } from "../commands/index.ts";
import { Refusal } from "../reply/refusal.ts";
import type { Call } from "../reply/reply.ts";

/** Discord's limit, and the tightest. */
const MAX_BUTTON_CHARACTERS = 100;
const STALE = "That button no longer works. Type `/hopcoach` to see the commands.";

function fieldsFor(commandName: string | undefined): Field[] {
  const command = commandNamed(commandName, ALL_COMMANDS);
  if (!command) throw new Refusal(STALE);
  return fieldsOf(command.schema);
}

/** Undefined if the call does not fit. */
export function encodeButton({ command, args }: Call): string | undefined {
  const parts = Object.entries(args).map(([name, value]) => {
    const code = fieldsFor(command).find((field) => field.name === name)?.code;
    if (!code) throw new Error(`A button cannot carry ${command}'s ${name}`);
    return code + value;
  });
  const value = [command, ...parts].join(";");
  return value.length <= MAX_BUTTON_CHARACTERS ? value : undefined;
}

export function decodeButton(value: string): Call {
  const [command, ...parts] = value.split(";");
  const fields = fieldsFor(command);
  const args = parts.map((part) => {
    const field = fields.find(({ code }) => code && code === part[0]);
    if (!field) throw new Refusal(STALE);
    // With its unit, a value raises none of the doubts that a typed one could.
    return [field.name, part.slice(1) + ((field.doubt && field.units?.[0]) ?? "")];
  });
  return { command, args: Object.fromEntries(args) };
}
