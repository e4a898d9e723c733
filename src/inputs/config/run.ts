import type { Command } from "./commands.ts";

export const WHEEL_KEYS = { up: "mwheelup", down: "mwheeldown" };

/** More than a real config needs. It ends cycles, and keeps aliases that multiply linear. */
const MAX_RUNS_PER_ALIAS = 16;

/** The console once a file has run. */
export interface ConsoleState {
  /** Each name's latest definition. */
  aliases: Map<string, Command>;
  /** The command that last bound or unbound each key. */
  binds: Map<string, Command>;
  /** Ordered by when each last ran. */
  executed: Set<Command>;
}

export function run(commands: Command[]): ConsoleState {
  const state: ConsoleState = { aliases: new Map(), binds: new Map(), executed: new Set() };
  const aliasRuns = new Map<Command, number>();
  // A stack rather than recursion, as a chain of aliases can be as long as the file.
  const pending = commands.toReversed();
  for (let command = pending.pop(); command; command = pending.pop()) {
    apply(command, state);
    const alias = state.aliases.get(command.name);
    if (!alias) continue;
    const runs = aliasRuns.get(alias) ?? 0;
    if (runs === MAX_RUNS_PER_ALIAS) continue;
    aliasRuns.set(alias, runs + 1);
    for (const inner of alias.body.toReversed()) pending.push(inner);
  }
  return state;
}

function apply(command: Command, { aliases, binds, executed }: ConsoleState): void {
  executed.delete(command);
  executed.add(command);

  const { name, args } = command;
  const [target, value] = args;
  if (name === "unbindall") {
    binds.clear();
    for (const key of Object.values(WHEEL_KEYS)) binds.set(key, command);
  }
  if (target === undefined) return;
  if (name === "alias") aliases.set(target, command);
  // Given only a key, `bind` prints what it is bound to.
  if (name === "unbind" || (name === "bind" && value !== undefined)) binds.set(target, command);
}
