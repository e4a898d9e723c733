/** Which command reads a chat message, which may hold a command, a paste or only a file. */

import { fpscap } from "../commands/fpscap/command.ts";
import { commandNamed, HELP } from "../commands/index.ts";
import type { Call } from "../commands/kit/reply.ts";
import { scrollcheck } from "../commands/scrollcheck/command.ts";
import { looksLikeConfig } from "../inputs/config/read.ts";
import { Refusal } from "../inputs/refusal.ts";
import { parseArguments } from "./arguments.ts";
import { chatOptions, meantCommand, namesCommand, parseLine } from "./line.ts";

/** The entry in a message's menu, on both platforms. */
export const POST_MENU_LABEL = "Check with Hopcoach";

const CONFIG_NAME = /\.v?cfg(?:\.txt)?$|autoexec/i;

const withoutCodeMarks = (text: string) => text.trim().replace(/^`{1,3}|`{1,3}$/g, "");
const commandFor = (fileName: string) => (CONFIG_NAME.test(fileName) ? fpscap : scrollcheck);

/** Undefined if the text is only talk. */
function callForText(text: string): Call | undefined {
  if (namesCommand(text)) return parseLine(text);
  if (/^fps_max\s+\S+$/i.test(text)) return parseLine(`${fpscap.name} ${text}`);
  // Its last line is part of the config, not an option.
  if (looksLikeConfig(text)) return { command: scrollcheck.name, args: { scroll: text } };
  return /\d/.test(text) ? parseLine(`${scrollcheck.name} scroll:${text}`) : undefined;
}

/** A message written to the bot. Beside a file, it may hold options among other words. */
export function callForMessage(typed: string, fileName?: string): Call {
  const text = withoutCodeMarks(typed);
  if (fileName !== undefined && !namesCommand(text)) {
    const command = commandFor(fileName);
    const { scroll: _, ...args } = parseArguments(text, {
      scroll: scrollcheck.options.scroll,
      ...chatOptions(command),
    });
    return { command: command.name, args };
  }
  // A slip in a command's name should get its suggestion.
  if (text.startsWith("/") || meantCommand(text)) return parseLine(text);
  return callForText(text) ?? { command: HELP.name, args: {} };
}

/** A message picked from a menu. `authorId` is given when it is another person's: the answer is for them. */
export function callForPost(
  posted: string,
  fileName: string | undefined,
  authorId: string | undefined,
): Call {
  const call =
    fileName === undefined
      ? callForText(withoutCodeMarks(posted))
      : { command: commandFor(fileName).name, args: {} };
  // Whoever wrote it, a message's words must not act with the rights of the person who picked it.
  if (!call || commandNamed(call.command)?.usesMemory) {
    throw new Refusal("That message holds no scroll or config for me to check.");
  }
  const { private: _, player: __, ...args } = call.args;
  return { ...call, args: authorId ? { ...args, player: `<@${authorId}>` } : args };
}
