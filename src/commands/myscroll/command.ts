import { z } from "zod";
import { defaultFps, GAMES } from "../../core/games.ts";
import { measuredHand } from "../../core/scroll/hand.ts";
import { estimate, isMoreThanNoise, type SavedCheck } from "../../core/scroll/progress.ts";
import { fromSketch } from "../../core/scroll/sketch.ts";
import { scrollModel } from "../../core/scroll-model.ts";
import { Refusal } from "../../reply/refusal.ts";
import type { FollowUp } from "../../reply/reply.ts";
import { type Context, defineCommand } from "../command.ts";
import { choice, option } from "../fields.ts";
import { followUp } from "../follow-up.ts";
import { word } from "./words.ts";

const MAX_SHOWN_CHECKS = 12;
/** Under Discord's 10 MiB. Only a history from before the limit on checks can need a second file. */
const MAX_EXPORT_BYTES = 10_000_000;

const action = choice(
  [
    { id: "show", name: "Show my progress", aliases: ["progress"] },
    { id: "export", name: "Export everything", aliases: ["download"] },
    { id: "delete", name: "Delete everything", aliases: ["forget", "clear"] },
  ],
  { code: "d", description: "What to do with your saved checks", example: "export" },
);
const skip = option(z.coerce.number().int().min(0), {
  code: "o",
  description: "How many checks the earlier files of an export held",
  kind: "internal",
});

const schema = z.strictObject({ action, skip }).partial();

export type SavedHistory = Awaited<ReturnType<typeof analyse>>;

export const myscroll = defineCommand({
  name: "myscroll",
  summary: "Your progress across saved scroll checks; export or delete them",
  schema,
  examples: ["action:export", "action:delete"],
  usesSavedData: true,
  privateByDefault: true,
  analyse,
  word,
  followUps(history): FollowUp[] {
    const exporting = (label: string, skip?: number) =>
      followUp(label, "myscroll", { action: "export", skip });
    switch (history.kind) {
      case "show":
        return history.isOwn
          ? [exporting("Export"), followUp("Delete", "myscroll", { action: "delete" })]
          : [];
      case "export":
        return history.sent < history.checks ? [exporting("Next file", history.sent)] : [];
      case "delete":
        return [followUp("Delete everything", "forget"), exporting("Export first")];
      case "empty":
        return [];
    }
  },
});

async function analyse(
  { action = "show", skip = 0 }: z.output<typeof schema>,
  { savedData, forSomeoneElse }: Context,
) {
  if (forSomeoneElse && action !== "show")
    throw new Refusal(`Only the player can ${action} their saved checks. Leave out \`player\`.`);
  const saved = (await savedData?.checks()) ?? [];
  const [latest, checks] = [saved.at(-1), saved.length];
  if (!latest) return { kind: "empty", checks, canSave: savedData !== undefined } as const;
  if (action === "delete") return { kind: action, checks };
  if (action === "export") return { kind: action, checks, ...exported(saved, skip) };
  return {
    kind: action,
    checks,
    isOwn: !forSomeoneElse,
    ...progress(saved.slice(-MAX_SHOWN_CHECKS), latest),
  };
}

function exported(checks: readonly SavedCheck[], skipped: number) {
  const lines: string[] = [];
  let bytes = 0;
  for (const check of checks.slice(skipped)) {
    const line = JSON.stringify({
      ...check,
      fps: check.fps ?? null,
      sketchedGapsMs: fromSketch(check.sketch),
    });
    bytes += line.length + ",\n".length;
    if (bytes > MAX_EXPORT_BYTES) break;
    lines.push(line);
  }
  return { skipped, sent: skipped + lines.length, json: `[\n${lines.join(",\n")}\n]\n` };
}

/** All are judged on the latest one's game and cap, so that only the hand differs. */
function progress(shown: readonly SavedCheck[], latest: SavedCheck) {
  const game = GAMES[latest.game];
  const fps = latest.fps ?? defaultFps(game);
  const { solve } = scrollModel(game);
  const gapsOf = ({ sketch }: SavedCheck) => fromSketch(sketch) ?? [];
  const judge = (check: SavedCheck) => estimate(solve, gapsOf(check), check.gaps, fps);
  const [first = latest] = shown;
  const [before, now] = [judge(first), judge(latest)];
  const { meanMs, jitter } = measuredHand(gapsOf(latest));
  return {
    game: game.id,
    fps,
    perfect: now.perfect,
    change: now.perfect - before.perfect,
    moreThanNoise: isMoreThanNoise(before, now),
    noise: Math.hypot(before.margin, now.margin),
    first: { savedAt: first.savedAt, perfect: before.perfect },
    latest: { savedAt: latest.savedAt, gaps: latest.gaps, meanMs, jitter },
    estimates: shown.map(judge),
  };
}
