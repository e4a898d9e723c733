/** The two changes to stored data. Each takes a deliberate press by the player concerned. */

import { z } from "zod";
import { gameOf } from "../../core/games.ts";
import { MAX_SAVED_CHECKS } from "../../core/scroll/progress.ts";
import { MAX_NOTCHES } from "../../inputs/limits.ts";
import { Refusal } from "../../reply/refusal.ts";
import type { FollowUp } from "../../reply/reply.ts";
import { count } from "../../reply/words.ts";
import { defineCommand, savedDataOf } from "../command.ts";
import { option } from "../fields.ts";
import { followUp } from "../follow-up.ts";
import { fps, game, hand, SERVER_RULES } from "../options.ts";
import { serverRulesOf } from "../scenario.ts";

const BUTTON = { examples: [], usesSavedData: true, privateByDefault: true, ownersButton: true };

const gaps = option(z.int().min(1).max(MAX_NOTCHES), {
  code: "n",
  description: "How many gaps were measured",
});

export const save = defineCommand({
  ...BUTTON,
  name: "save",
  summary: "Keeps a scroll check",
  schema: z.strictObject({ hand, gaps, fps, game, ...SERVER_RULES }).partial(),
  async analyse(input, context) {
    const { hand: sketch, gaps, fps } = input;
    if (!sketch || !gaps)
      throw new Refusal("That button holds no scroll. Run `/scrollcheck` again.");
    const outcome = await savedDataOf(context).save({
      sketch,
      gaps,
      fps,
      game: gameOf(input).id,
      ...serverRulesOf(input),
    });
    if (outcome !== "full") return { saved: outcome === "saved" };
    throw new Refusal(
      `That was not saved: I keep at most ${count(MAX_SAVED_CHECKS, "check")} for you here. To make room, keep a copy with \`/myscroll action:export\`, then clear them with \`/myscroll action:delete\`.`,
    );
  },
  word: ({ saved }) => ({
    verdict: saved ? "Saved." : "You have already saved this check.",
    paragraphs: [
      "Here, `/perfrate` and `/fpscap` use your latest saved scroll and cap unless you type others. Coaches here can use it to answer you. `/myscroll` shows, exports or deletes it.",
    ],
  }),
  followUps: (): FollowUp[] => [followUp("My progress", "myscroll")],
});

export const forget = defineCommand({
  ...BUTTON,
  name: "forget",
  summary: "Deletes every saved check",
  schema: z.strictObject({}),
  analyse: async (_, context) => ({ deleted: await savedDataOf(context).forget() }),
  word: ({ deleted }) => ({
    verdict: `Deleted ${count(deleted, "saved check")}.`,
    paragraphs: ["Hopcoach now holds nothing about you here."],
  }),
});
