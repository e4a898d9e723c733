import { z } from "zod";
import type { FollowUp } from "../../reply/reply.ts";
import { defineCommand } from "../command.ts";
import { followUp, MEASURE_MY_SCROLL } from "../follow-up.ts";
import { QUESTIONS } from "./questions.ts";

/** Players ask for this often. It cannot be typed, since all that it does is say what to do instead. */
export const review = defineCommand({
  name: "review",
  summary: "Says that recordings cannot be read",
  schema: z.strictObject({}),
  examples: [],
  questions: QUESTIONS,
  analyse: () => ({ canRead: false }),
  word: () => ({
    verdict: "I can't read demos, replays or clips.",
    paragraphs: [
      "I can judge your scroll from a minute in a browser, or your perfs from a count such as `/scrollcheck 9/20`.",
    ],
  }),
  followUps: (): FollowUp[] => [
    MEASURE_MY_SCROLL,
    followUp("Why hops feel random", "explain", { topic: "random" }),
  ],
});
