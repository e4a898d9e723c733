import { z } from "zod";
import { defaultFps, GAMES, gameOf } from "../../core/games.ts";
import { measuredHand } from "../../core/scroll/hand.ts";
import type { ScrollModel } from "../../core/scroll/odds.ts";
import { estimate, isMoreThanNoise, type SavedCheck } from "../../core/scroll/progress.ts";
import { fromSketch } from "../../core/scroll/sketch.ts";
import { scrollModel } from "../../core/scroll-model.ts";
import { Refusal } from "../../reply/refusal.ts";
import type { FollowUp } from "../../reply/reply.ts";
import { differs } from "../../reply/words.ts";
import { type Context, defineCommand } from "../command.ts";
import { choice, option } from "../fields.ts";
import { followUp } from "../follow-up.ts";
import { serverRulesOf } from "../scenario.ts";
import { QUESTIONS } from "./questions.ts";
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
  questions: QUESTIONS,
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
    ...progress(saved, latest),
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

/** The checks in the latest one's game, each with the odds that it had on its day. */
function progress(saved: readonly SavedCheck[], latest: SavedCheck) {
  const shown = saved.filter(({ game }) => game === latest.game).slice(-MAX_SHOWN_CHECKS);
  const fpsOf = (check: SavedCheck) => check.fps ?? defaultFps(GAMES[check.game]);
  const gapsOf = ({ sketch }: SavedCheck) => fromSketch(sketch) ?? [];
  // Setting a model up costs more than using it, and most checks share one.
  const models = new Map<string, ScrollModel>();
  const judge = (check: SavedCheck, setup = check) => {
    const key = `${setup.cooldown} ${setup.window}`;
    const model = models.get(key) ?? scrollModel(gameOf(setup));
    models.set(key, model);
    return estimate(model.solve, gapsOf(check), check.gaps, fpsOf(setup));
  };
  const [first = latest] = shown;
  const [before, now] = [judge(first), judge(latest)];
  const oldHandNow = judge(first, latest);
  const { meanMs, jitter } = measuredHand(gapsOf(latest));
  const setupChange = oldHandNow.perfect - before.perfect;
  const isHandChanged = isMoreThanNoise(oldHandNow, now);
  const change = now.perfect - before.perfect;
  // A new cap or new rules move the odds for certain, whatever the noise in the hand.
  const isSetupDecisive = differs(0, setupChange) && differs(0, change) && setupChange * change > 0;
  return {
    game: latest.game,
    fps: fpsOf(latest),
    serverRules: serverRulesOf(latest),
    perfect: now.perfect,
    change,
    setupChange,
    isHandChanged,
    moreThanNoise: isSetupDecisive || isMoreThanNoise(before, now),
    noise: Math.hypot(oldHandNow.margin, now.margin),
    first: { savedAt: first.savedAt, perfect: before.perfect, fps: fpsOf(first) },
    latest: { savedAt: latest.savedAt, gaps: latest.gaps, meanMs, jitter },
    estimates: shown.map((check) => ({ ...judge(check), number: saved.indexOf(check) + 1 })),
  };
}
