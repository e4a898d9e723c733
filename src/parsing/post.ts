/** The call in a chat message, which may hold a command, a paste or only a file. */
import { ANY_READER, commandNamed, HELP } from "../commands/index.ts";
import { holdsConfig } from "../inputs/config/read.ts";
import { Refusal } from "../reply/refusal.ts";
import type { Call } from "../reply/reply.ts";
import { sentences } from "../reply/words.ts";
import { parseArguments } from "./arguments.ts";
import { type Unformatted, unformatted } from "./formatting.ts";
import { chatFields, meantCommand, namesCommand, parseLine } from "./line.ts";
import { asksForPrivacy, privately, withoutPrivacy } from "./privacy.ts";

/** The entry in a message's menu, on both platforms. */
export const POST_MENU_LABEL = "Check with Hopcoach";

const CAP_LINE = /^fps_max\s+\S+$/i;
/** Of a person, a role, a group or a channel, on either platform. */
const MENTION = /<[@#!][^<>]{1,120}>/g;
/** Says what the numbers in a code block are. */
const LABEL = /\b(?:gaps|timestamps|(?:scroll )?pattern)\s*[:-]?$/im;

/** The options that end the words beside a file or a code block. */
function optionsAmong(talk: string): Call["args"] {
  const { scroll: _, ...args } = parseArguments(talk, chatFields(ANY_READER));
  return args;
}

const callForPaste = (scroll: string, args: Call["args"] = {}): Call => ({
  command: undefined,
  args: { ...args, scroll },
});

/** Undefined if the message is only talk. */
function callForText({ text, code, talk }: Unformatted): Call | undefined {
  const isPastedConfig = !CAP_LINE.test(code) && holdsConfig(code);
  if (namesCommand(text) && !isPastedConfig) return parseLine(text);
  if (code && namesCommand(code)) return parseLine(code);
  if (CAP_LINE.test(text)) return parseLine(`fpscap ${text}`);
  if (isPastedConfig || (talk && /\d/.test(code)))
    return callForPaste(sentences(LABEL.exec(talk)?.[0], code), optionsAmong(talk));
  // Its last line is part of the config, not an option.
  if (holdsConfig(text)) return callForPaste(text);
  return /\d/.test(text) ? parseLine(`scrollcheck scroll:${text}`) : undefined;
}

function callForWords(message: Unformatted, hasFile: boolean): Call {
  const { text, code } = message;
  if (hasFile && !namesCommand(text)) return { command: undefined, args: optionsAmong(text) };
  // A slip in a command's name should get its suggestion.
  if (!code && (/^\/(?!\/)/.test(text) || meantCommand(text))) return parseLine(text);
  return callForText(message) ?? { command: HELP.name, args: {} };
}

/** A message written to the bot. Beside a file, it may hold options among other words. */
export function callForMessage(typed: string, hasFile = false): Call {
  const call = callForWords(unformatted(withoutPrivacy(typed)), hasFile);
  return asksForPrivacy(typed) ? privately(call) : call;
}

/** A message picked from a menu. `authorId` is given when it is another person's: the answer is for them. */
export function callForPost(posted: string, hasFile: boolean, authorId: string | undefined): Call {
  const call = hasFile
    ? { command: undefined, args: {} }
    : callForText(unformatted(withoutPrivacy(posted).replace(MENTION, " ")));
  // Whoever wrote it, a message's words must not act with the rights of the person who picked it.
  if (!call || commandNamed(call.command)?.usesSavedData) {
    throw new Refusal("That message holds no scroll or config for me to check.");
  }
  const { private: _, player: __, ...args }: Call["args"] = call.args;
  if (authorId) return { ...call, args: { ...args, player: `<@${authorId}>` } };
  return asksForPrivacy(posted) ? privately({ ...call, args }) : { ...call, args };
}
