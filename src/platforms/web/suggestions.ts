/** Which of the commands that a reply mentions can be run from the page with a click. */

import { MEASURE_MY_SCROLL } from "../../commands/follow-up.ts";
import { commandNamed, HELP } from "../../commands/index.ts";
import { callForMessage } from "../../parsing/post.ts";
import { validQuestion } from "../../pipeline/question.ts";
import type { Request } from "../../pipeline/request.ts";
import { Refusal } from "../../reply/refusal.ts";

/** A command with nothing left out of it. */
const WHOLE_COMMAND = /^\/([a-z]+)(?: [^…]+)?$/;

/** Undefined if the line would not work as written. `files` came with the question just answered. */
export function howToRun(line: string, files: Request["files"]) {
  const command = commandNamed(WHOLE_COMMAND.exec(line)?.[1]);
  if (!command) return undefined;
  // On its own, that command offers the recorder, which is why replies suggest it.
  const wantsFiles = command.reads && line !== `/${MEASURE_MY_SCROLL.call.command}`;
  if (wantsFiles && files?.length && works(line, files)) return "with files";
  return works(line, []) ? "alone" : undefined;
}

function works(line: string, files: NonNullable<Request["files"]>): boolean {
  const read = () => callForMessage(line, files.length > 0);
  try {
    const { command, input } = validQuestion(read(), { platform: "web", read, files });
    // The page keeps nothing, which help needs only to set a server's defaults.
    const isHelp = command === HELP && Object.keys(input).every((name) => name === "command");
    return isHelp || !command.usesSavedData;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}
