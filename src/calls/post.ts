/** Which command reads a message that may hold a command, a paste or only a file. */

import { fpscap } from "../commands/fpscap/command.ts";
import { commandNamed } from "../commands/index.ts";
import type { Call } from "../commands/kit/reply.ts";
import { scrollcheck } from "../commands/scrollcheck/command.ts";
import { Refusal } from "../inputs/refusal.ts";
import { meantCommand, namesCommand, parseLine } from "./line.ts";

const CONFIG_NAME = /\.v?cfg(?:\.txt)?$|autoexec/i;

function read(text: string, fileName: string | undefined): Call {
  if (namesCommand(text)) return parseLine(text);
  if (fileName !== undefined)
    return { command: (CONFIG_NAME.test(fileName) ? fpscap : scrollcheck).name, args: {} };
  if (/^\s*fps_max\s+\S+\s*$/i.test(text)) return parseLine(`${fpscap.name} ${text}`);
  const isPaste = /\d/.test(text) && !meantCommand(text) && !text.trimStart().startsWith("/");
  return parseLine(isPaste ? `${scrollcheck.name} scroll:${text}` : text);
}

/** `authorId` is given when the message is someone else's: the answer is then for them. */
export function callForPost(text: string, fileName?: string, authorId?: string): Call {
  const call = read(text.replace(/^\s*`+|`+\s*$/g, ""), fileName);
  if (!authorId) return call;
  // Another person's words must not act with the rights of whoever picked their message.
  if (commandNamed(call.command)?.usesMemory) {
    throw new Refusal("That message holds no scroll or config for me to check.");
  }
  const { private: _, ...args } = call.args;
  return { ...call, args: { ...args, player: `<@${authorId}>` } };
}
