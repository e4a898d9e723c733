import { fromSketch } from "../../core/scroll/sketch.ts";
import { Refusal } from "../../inputs/refusal.ts";
import { defineCommand, type SavedCheck } from "../kit/command.ts";
import { choiceOption, customOption } from "../kit/option.ts";
import { followUp, type Reply } from "../kit/reply.ts";
import { count, wholeNumber } from "../kit/words.ts";
import { progress } from "./progress.ts";

const action = choiceOption({
  code: "d",
  description: "What to do with your saved checks",
  example: "export",
  choices: [
    { id: "show", name: "Show my progress", aliases: ["progress"] },
    { id: "export", name: "Export everything", aliases: ["download"] },
    { id: "delete", name: "Delete everything", aliases: ["forget", "clear"] },
  ],
});

const skip = customOption(
  {
    code: "o",
    description: "How many checks the earlier parts of an export held",
    example: "",
    accepts: "a count",
    field: { kind: "internal" },
  },
  (text) => (/^\d{1,9}$/.test(text) ? Number(text) : undefined),
);

/** Under Discord's 10 MiB. Only a history from before the limit on checks can need a second file. */
const MAX_EXPORT_BYTES = 10_000_000;

export const myscroll = defineCommand({
  name: "myscroll",
  summary: "Your progress across saved scroll checks; export or delete them",
  options: { action, skip },
  examples: ["action:export", "action:delete"],
  usesMemory: true,
  privateByDefault: true,
  async answer({ action = "show", skip = 0 }, { memory, forSomeoneElse }) {
    if (forSomeoneElse && action !== "show") {
      throw new Refusal(`Only the player can ${action} their saved checks. Leave out \`player\`.`);
    }
    const checks = (await memory?.checks()) ?? [];
    const latest = checks.at(-1);
    if (!latest) return nothingSaved(memory !== undefined);
    if (action === "export") return exported(checks, skip);
    if (action === "delete") return confirmDelete(checks);
    const followUps = [
      followUp("Export", "myscroll", { action: "export" }),
      followUp("Delete", "myscroll", { action: "delete" }),
    ];
    return { ...progress(checks, latest), followUps: forSomeoneElse ? [] : followUps };
  },
});

function nothingSaved(canSave: boolean): Reply {
  return {
    verdict: "You have no saved checks here.",
    paragraphs: [
      canSave
        ? "Run `/scrollcheck` with your own gaps, then press Save under the answer. Nothing about you is stored until you do."
        : "Checks are saved in a Discord server or Slack workspace that has added Hopcoach, or in a DM with it.",
    ],
    result: { checks: 0 },
  };
}

function exported(checks: readonly SavedCheck[], skipped: number): Reply {
  const lines: string[] = [];
  let bytes = 0;
  for (const check of checks.slice(skipped)) {
    const row = { ...check, fps: check.fps ?? null, sketchedGapsMs: fromSketch(check.sketch) };
    const line = JSON.stringify(row);
    bytes += line.length + ",\n".length;
    if (bytes > MAX_EXPORT_BYTES) break;
    lines.push(line);
  }
  const sent = skipped + lines.length;
  const isWhole = lines.length === checks.length;
  return {
    verdict: isWhole
      ? `Here is everything saved about you here: ${count(checks.length, "check")}.`
      : `Here are checks ${wholeNumber(skipped + 1)} to ${wholeNumber(sent)} of your ${wholeNumber(checks.length)}, which don't fit in one file.`,
    paragraphs: ["Each holds a sorted summary of your gaps, not the recording itself."],
    result: { checks: checks.length },
    attachment: {
      name: isWhole ? "hopcoach-checks.json" : `hopcoach-checks-from-${skipped + 1}.json`,
      text: `[\n${lines.join(",\n")}\n]\n`,
    },
    followUps:
      sent < checks.length
        ? [followUp("Next file", "myscroll", { action: "export", skip: sent })]
        : [],
  };
}

function confirmDelete(checks: readonly SavedCheck[]): Reply {
  return {
    verdict: `Delete your ${count(checks.length, "saved check")} here?`,
    paragraphs: ["This cannot be undone. Checks that you saved in other servers stay."],
    result: { checks: checks.length },
    followUps: [
      followUp("Delete everything", "forget"),
      followUp("Export first", "myscroll", { action: "export" }),
    ],
  };
}
