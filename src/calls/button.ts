/** A call as a button's value, such as `fpscap;f375;g17`. It needs no state to be answered. */
import { buttonCommandNamed } from "../commands/index.ts";
import type { Call } from "../commands/kit/reply.ts";
import { Refusal } from "../inputs/refusal.ts";

/** Discord's limit, and the tightest. */
const MAX_BUTTON_CHARACTERS = 100;

/** Undefined if the call does not fit. */
export function encodeButton({ command, args }: Call): string | undefined {
  const options = buttonCommandNamed(command)?.options;
  const fields = Object.entries(args).map(([name, value]) => {
    const code = options?.[name]?.code;
    if (!code) throw new Error(`A button cannot carry ${command}'s ${name}`);
    return code + value;
  });
  const value = [command, ...fields].join(";");
  return value.length <= MAX_BUTTON_CHARACTERS ? value : undefined;
}

export function decodeButton(value: string): Call {
  const [name = "", ...fields] = value.split(";");
  const command = buttonCommandNamed(name);
  const stale = new Refusal("That button no longer works. Type `/hopcoach` to see the commands.");
  if (!command) throw stale;
  const args = fields.map((field) => {
    const option = Object.entries(command.options).find(
      ([, { code }]) => code && code === field[0],
    );
    if (!option) throw stale;
    return [option[0], field.slice(1)];
  });
  return { command: name, args: Object.fromEntries(args) };
}
