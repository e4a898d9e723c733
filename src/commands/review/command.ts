import { z } from "zod";
import { DEFAULT_GAME, GAMES } from "../../core/games.ts";
import { MAX_HOPS } from "../../inputs/limits.ts";
import type { FollowUp } from "../../reply/reply.ts";
import { present } from "../../reply/words.ts";
import { defineCommand } from "../command.ts";
import { option } from "../fields.ts";
import { followUp, MEASURE_MY_SCROLL, why } from "../follow-up.ts";
import { file } from "../options.ts";
import { analyse, type ReviewResult } from "./analysis.ts";
import { QUESTIONS } from "./questions.ts";
import { word } from "./words.ts";

const schema = z
  .strictObject({
    hop: option(z.int().min(1).max(MAX_HOPS), {
      description: "One hop to see close up, by its number in the review",
      example: "12",
      needsName: true,
    }),
    file: file("A GOKZ or CS2KZ .replay, or a CS 1.6 .dem"),
    csv: option(z.boolean(), {
      description: "Attach the table of every hop",
      example: "yes",
      aliases: ["table"],
    }),
  })
  .partial();
export type ReviewInput = z.output<typeof schema>;

export const review = defineCommand({
  name: "review",
  summary: "Which hops you missed in a replay or demo, and the habit that cost you most",
  schema,
  examples: ["hop:12", "csv:yes"],
  questions: QUESTIONS,
  reads: ["recording"],
  analyse,
  word,
  followUps,
});

function followUps(result: ReviewResult): FollowUp[] {
  if (result.kind === "no file" || result.hops === 0) return [MEASURE_MY_SCROLL];
  const { game, fps, hand: measured } = result;
  if (!measured) return [why(GAMES[game].cards.jump), MEASURE_MY_SCROLL];
  const hand = measured.sketch;
  return present(
    followUp("Best pace", "perfrate", { hand, game, fps }),
    followUp("Best fps cap", "fpscap", { hand, game, fps }),
    game !== DEFAULT_GAME.id &&
      followUp(`This hand in ${DEFAULT_GAME.name}`, "perfrate", { hand, game: DEFAULT_GAME.id }),
    result.canSave && followUp("Save", "save", { hand, gaps: measured.gaps, game, fps }),
  );
}
