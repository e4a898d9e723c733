import { z } from "zod";
import type { FollowUp } from "../../reply/reply.ts";
import { present } from "../../reply/words.ts";
import { tryPace, whyRule } from "../advice/follow-ups.ts";
import { defineCommand } from "../command.ts";
import { notBoth, option } from "../fields.ts";
import { followUp, MEASURE_MY_SCROLL, why } from "../follow-up.ts";
import { configGame, withConfigGame } from "../fpscap/config-game.ts";
import { heldJumpFollowUps } from "../mechanics/words.ts";
import { fall, file, fps, game, hand, SERVER_RULES } from "../options.ts";
import { unusedRules } from "../scenario.ts";
import { analyse, type CheckResult } from "./analysis.ts";
import { QUESTIONS } from "./questions.ts";
import { word } from "./words.ts";

const scroll = option(z.string().trim().min(1), {
  description: "Gaps (17 16 21), timestamps, a rate (55/s), a tally (9/20) or a pasted log",
  code: "y",
  example: "55/s",
  accepts: "gaps, timestamps, a rate, a tally or a pasted log",
  kind: "paste",
});

const schema = z
  .strictObject({
    scroll,
    file: file("A log or CSV of your scroll"),
    fps,
    fall,
    game,
    ...SERVER_RULES,
    hand,
    configGame,
  })
  .partial()
  .check(notBoth("scroll", "file", "Give `scroll` or `file`, not both."));
export type CheckInput = z.output<typeof schema>;

const UNUSED = { subtick: [], slots: ["fall"], held: ["fall"] };

export const scrollcheck = defineCommand({
  name: "scrollcheck",
  summary: "What is wrong with your scroll, if anything, and the one thing to change",
  schema,
  examples: [
    "scroll:15 14 18 13 16 21 14 15 12 17 19 14 16 13 22 15 14 17 16 13",
    "scroll:55/s fps:144",
    "scroll:9/20",
  ],
  questions: QUESTIONS,
  reads: ["timing", "rate", "tally", "press-counts", "jumpstats"],
  // Asking with no data means "measure me", unless a coach asks about someone else.
  takesSaved: ({ scroll, file }, forSomeoneElse) =>
    forSomeoneElse && scroll === undefined && !file ? ["hand", "fps"] : ["fps"],
  unusedIn: (game) => [...UNUSED[game.jumping.kind], ...unusedRules(game)],
  analyse,
  word,
  followUps,
});

function followUps(result: CheckResult, input: CheckInput): FollowUp[] {
  const { fps, fall, game, cooldown, window } = withConfigGame(input);
  switch (result.kind) {
    case "timing": {
      const { hand, decidingGaps: gaps } = result;
      const setup = { fps, game, cooldown, window };
      return present(
        result.diagnosis === "uneven" ? why("uneven") : whyRule(result),
        tryPace(result, { ...hand, ...setup, fall }),
        followUp("Best fps cap", "fpscap", { ...hand, ...setup, fall }),
        result.canSave && followUp("Save", "save", { hand: hand.hand, gaps, ...setup }),
      );
    }
    case "tally":
    case "press-counts":
      return [MEASURE_MY_SCROLL];
    case "held":
      return heldJumpFollowUps(result.game, result.fps);
    case "jumpstats":
      return [
        followUp("Best strafe", "airstrafe", { game }),
        followUp("What the stats mean", "explain", { topic: "stats" }),
        MEASURE_MY_SCROLL,
      ];
    case "unmeasured":
      return [];
  }
}
