/** A command's follow-ups, as the buttons that this asker gets. */

import { asArgs } from "../commands/follow-up.ts";
import { ALL_COMMANDS, commandNamed } from "../commands/index.ts";
import { encodeButton } from "../parsing/button.ts";
import type { FollowUp } from "../reply/reply.ts";
import type { Question } from "./question.ts";
import type { Button } from "./request.ts";

/** The question itself, to be asked again in public. */
const posting = ({ command, input }: Question): FollowUp => ({
  label: "Post to channel",
  call: { command: command.name, args: asArgs({ ...input, private: "no" }) },
});

/** A button that holds the scroll that `savedBy` saved, or a pace for it, says so, and works for others only while they share. */
export function buttonsFor(
  followUps: readonly FollowUp[],
  question: Question,
  { savedBy, canSave }: { savedBy: string | undefined; canSave: boolean },
): Button[] {
  return [...followUps, ...(question.posting === "offered" ? [posting(question)] : [])]
    .filter(({ call }) => canSave || !commandNamed(call.command, ALL_COMMANDS)?.ownersButton)
    .flatMap(({ label, call: { command, args } }) => {
      const value = encodeButton({
        command,
        args: savedBy && (args.hand ?? args.gap) ? { ...args, savedBy } : args,
      });
      return value ? [{ label, value }] : [];
    });
}
