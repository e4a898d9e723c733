/**
 * `private` is heard wherever it stands, even inside a paste, before any other reading of the
 * words. At worst, talk of a private server gets a private answer.
 */
import type { Call } from "../commands/kit/reply.ts";

const NO = "(?:no|n|false|off|0)";
/** A spaced "no" counts only if no sentence goes on from it, as one does in "private no idea why". */
const DECLINED = `\\s*[=:]\\s*${NO}\\b|\\s+(?:no|false|off)(?=\\s*$|\\s+(?:\\d|[\\w-]+[=:]))`;
const ACCEPTED = "\\s*[=:]\\s*(?:yes|y|true|on|1)\\b|\\s+(?:yes|true|on)\\b|[=:]";
const PRIVATE = new RegExp(
  `(?:,\\s*)?(?<![\\p{L}\\p{N}])(?:--?|[–—_*~\`]{1,3})?(?:in )?private(?:ly)?(?![\\p{L}\\p{N}]|_\\w|${DECLINED})(?:${ACCEPTED})?[_*~\`]{0,3}[,.!]?`,
  "giu",
);

export const asksForPrivacy = (text: string) => text.search(PRIVATE) >= 0;

export const withoutPrivacy = (text: string) => text.replace(PRIVATE, " ");

export const privately = (call: Call): Call => ({
  ...call,
  args: { ...call.args, private: "true" },
});
