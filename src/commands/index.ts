import { airstrafe } from "./airstrafe/command.ts";
import { explain } from "./explain/command.ts";
import { fpscap } from "./fpscap/command.ts";
import { helpFor } from "./help.ts";
import { hoploss } from "./hoploss/command.ts";
import { jumpbug } from "./jumpbug/command.ts";
import type { Command } from "./kit/command.ts";
import { forget, save } from "./myscroll/buttons.ts";
import { myscroll } from "./myscroll/command.ts";
import { perfrate } from "./perfrate/command.ts";
import { perfwindow } from "./perfwindow/command.ts";
import { scrollcheck } from "./scrollcheck/command.ts";

const QUESTIONS: readonly Command[] = [
  fpscap,
  scrollcheck,
  perfrate,
  perfwindow,
  explain,
  hoploss,
  airstrafe,
  jumpbug,
  myscroll,
];

export const HELP: Command = helpFor(QUESTIONS);

/** Everything that can be typed. */
export const COMMANDS: readonly Command[] = [...QUESTIONS, HELP];

/** Those, and what only a button can do. */
export const ALL_COMMANDS: readonly Command[] = [...COMMANDS, save, forget];

export const commandNamed = (name: string) => COMMANDS.find((command) => command.name === name);
export const buttonCommandNamed = (name: string) =>
  ALL_COMMANDS.find((command) => command.name === name);
