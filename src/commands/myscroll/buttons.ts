/** The two changes to stored data. Each takes a deliberate press by the player concerned. */

import { MAX_NOTCHES } from "../../inputs/limits.ts";
import { Refusal } from "../../inputs/refusal.ts";
import { defineCommand, MAX_SAVED_CHECKS } from "../kit/command.ts";
import { numberOption } from "../kit/option.ts";
import { fps, game, hand } from "../kit/options.ts";
import { followUp } from "../kit/reply.ts";
import { gameOf } from "../kit/scenario.ts";
import { count } from "../kit/words.ts";
import { memoryOf } from "./memory.ts";

const BUTTON = { examples: [], usesMemory: true, privateByDefault: true, ownersButton: true };

const gaps = numberOption({
  code: "n",
  description: "How many gaps were measured",
  example: "",
  min: 1,
  max: MAX_NOTCHES,
  unit: "",
  whole: true,
});

export const save = defineCommand({
  ...BUTTON,
  name: "save",
  summary: "Keeps a scroll check",
  options: { hand, gaps, fps, game },
  async answer(input, context) {
    if (!input.hand || !input.gaps)
      throw new Refusal("That button holds no scroll. Run `/scrollcheck` again.");
    const check = { sketch: input.hand, gaps: input.gaps, fps: input.fps, game: gameOf(input).id };
    const outcome = await memoryOf(context).save(check);
    if (outcome === "full") {
      throw new Refusal(
        `That was not saved: I keep at most ${count(MAX_SAVED_CHECKS, "check")} for you here. To make room, keep a copy with \`/myscroll action:export\`, then clear them with \`/myscroll action:delete\`.`,
      );
    }
    const isNew = outcome === "saved";
    return {
      verdict: isNew ? "Saved." : "You have already saved this check.",
      paragraphs: [
        "Here, `/perfrate` and `/fpscap` use your latest saved scroll and cap unless you type others. Coaches here can use it to answer you. `/myscroll` shows, exports or deletes it.",
      ],
      result: { saved: isNew },
      followUps: [followUp("My progress", "myscroll")],
    };
  },
});

export const forget = defineCommand({
  ...BUTTON,
  name: "forget",
  summary: "Deletes every saved check",
  options: {},
  async answer(_, context) {
    const deleted = await memoryOf(context).forget();
    return {
      verdict: `Deleted ${count(deleted, "saved check")}.`,
      paragraphs: ["Hopcoach now holds nothing about you here."],
      result: { deleted },
    };
  },
});
