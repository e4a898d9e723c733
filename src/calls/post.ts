/** Which command reads a chat message, which may hold a command, a paste or only a file. */

import { fpscap } from "../commands/fpscap/command.ts";
import { commandNamed, HELP } from "../commands/index.ts";
import type { Command } from "../commands/kit/command.ts";
import type { Call } from "../commands/kit/reply.ts";
import { scrollcheck } from "../commands/scrollcheck/command.ts";
import { looksLikeConfig } from "../inputs/config/read.ts";
import { Refusal } from "../inputs/refusal.ts";
import { parseArguments } from "./arguments.ts";
import { type Unformatted, unformatted } from "./formatting.ts";
import { chatOptions, meantCommand, namesCommand, parseLine } from "./line.ts";
import { asksForPrivacy, privately, withoutPrivacy } from "./privacy.ts";

/** The entry in a message's menu, on both platforms. */
export const POST_MENU_LABEL = "Check with Hopcoach";

const CONFIG_NAME = /\.v?cfg(?:\.txt)?$|autoexec/i;
const CAP_LINE = /^fps_max\s+\S+$/i;
/** Of a person, a role, a group or a channel, on either platform. */
const MENTION = /<[@#!][^<>]{1,120}>/g;

const commandFor = (fileName: string) => (CONFIG_NAME.test(fileName) ? fpscap : scrollcheck);

/** The options that end the words beside a file or a code block. */
function optionsAmong(talk: string, command: Command): Call["args"] {
  const options = { scroll: scrollcheck.options.scroll, ...chatOptions(command) };
  const { scroll: _, ...args } = parseArguments(talk, options);
  return args;
}

/** Undefined if the message is only talk. */
function callForText({ text, code, talk }: Unformatted): Call | undefined {
  const isPastedConfig = code !== "" && looksLikeConfig(code) && !CAP_LINE.test(text);
  if (namesCommand(text) && !isPastedConfig) return parseLine(text);
  if (code && namesCommand(code)) return parseLine(code);
  if (CAP_LINE.test(text)) return parseLine(`${fpscap.name} ${text}`);
  if (isPastedConfig || (talk && /\d/.test(code))) {
    return {
      command: scrollcheck.name,
      args: { ...optionsAmong(talk, scrollcheck), scroll: code },
    };
  }
  // Its last line is part of the config, not an option.
  if (looksLikeConfig(text)) return { command: scrollcheck.name, args: { scroll: text } };
  return /\d/.test(text) ? parseLine(`${scrollcheck.name} scroll:${text}`) : undefined;
}

function callForWords(message: Unformatted, fileName: string | undefined): Call {
  const { text, code } = message;
  if (fileName !== undefined && !namesCommand(text)) {
    const command = commandFor(fileName);
    return { command: command.name, args: optionsAmong(text, command) };
  }
  // A slip in a command's name should get its suggestion.
  if (!code && (/^\/(?!\/)/.test(text) || meantCommand(text))) return parseLine(text);
  return callForText(message) ?? { command: HELP.name, args: {} };
}

/** A message written to the bot. Beside a file, it may hold options among other words. */
export function callForMessage(typed: string, fileName?: string): Call {
  const call = callForWords(unformatted(withoutPrivacy(typed)), fileName);
  return asksForPrivacy(typed) ? privately(call) : call;
}

/** A message picked from a menu. `authorId` is given when it is another person's: the answer is for them. */
export function callForPost(
  posted: string,
  fileName: string | undefined,
  authorId: string | undefined,
): Call {
  const call =
    fileName === undefined
      ? callForText(unformatted(withoutPrivacy(posted).replace(MENTION, " ")))
      : { command: commandFor(fileName).name, args: {} };
  // Whoever wrote it, a message's words must not act with the rights of the person who picked it.
  if (!call || commandNamed(call.command)?.usesMemory) {
    throw new Refusal("That message holds no scroll or config for me to check.");
  }
  const { private: _, player: __, ...args } = call.args;
  if (authorId) return { ...call, args: { ...args, player: `<@${authorId}>` } };
  return asksForPrivacy(posted) ? privately({ ...call, args }) : { ...call, args };
}
