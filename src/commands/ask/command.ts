/** A sentence that is understood goes to the command that it asks for. This answers the rest. */

import { z } from "zod";
import type { FollowUp, Reply } from "../../reply/reply.ts";
import { type Doubt, defineCommand } from "../command.ts";
import { option } from "../fields.ts";
import { asArgs } from "../follow-up.ts";
import { file } from "../options.ts";

const question = option(z.string(), {
  description: "Your question, in your own words",
  example: "is 400 fps good?",
  accepts: "a sentence",
  kind: "sentence",
});

const VERDICTS: Record<Doubt["kind"], string> = {
  unsure: "I'm not sure what you mean. Is it one of these?",
  "small talk": "Happy hopping! Ask me about fps caps, scrolling or lost speed.",
  "off topic":
    "I can't place that. I know bunnyhopping: try me on fps caps, scrolling or lost speed.",
};

export const ask = defineCommand({
  name: "ask",
  summary: "Ask anything about bunnyhopping in your own words, or attach a file",
  schema: z
    .strictObject({
      question,
      file: file("A replay or demo, a config, a frame-time capture or a log of your scroll"),
    })
    .partial(),
  examples: ["question:why do my bhops feel random?", "question:I get 300-450 fps, what cap?"],
  analyse: (_, { doubt }) => ({
    kind: doubt?.kind ?? "small talk",
    suggestions: (doubt?.suggestions ?? []).map(({ command, input }) => ({ command, input })),
    labels: (doubt?.suggestions ?? []).map(({ label }) => label),
  }),
  word({ kind, labels }): Reply {
    // The text has to be whole where there are no buttons.
    const paragraphs = labels.length > 0 ? [labels.join(" · ")] : [];
    return { verdict: VERDICTS[kind], paragraphs };
  },
  followUps: ({ suggestions, labels }): FollowUp[] =>
    suggestions.map(({ command, input }, index) => ({
      label: labels[index] ?? command,
      call: { command, args: asArgs(input) },
    })),
});
