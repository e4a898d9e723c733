import { z } from "zod";
import { maxBy } from "../../core/arithmetic.ts";
import type { FollowUp } from "../../reply/reply.ts";
import { defineCommand } from "../command.ts";
import { choice, spellingsOf } from "../fields.ts";
import { bareName } from "../spelling.ts";
import { autobhop, fall, jumpbug, perf, slow } from "./landings.ts";
import { airstrafe, cap, fog, kz, quake } from "./other-games.ts";
import { cooldown, csgo, fpsMax, start, uneven } from "./scrolling.ts";
import { forgotten, keys, ledge, window } from "./window.ts";

/** Buttons hold these ids, so one never changes. */
const TOPICS = {
  start,
  perf,
  cooldown,
  window,
  forgotten,
  fall,
  fps_max: fpsMax,
  uneven,
  keys,
  slow,
  csgo,
  airstrafe,
  fog,
  cap,
  quake,
  jumpbug,
  ledge,
  kz,
  autobhop,
};
export type TopicId = keyof typeof TOPICS;

export const TOPIC_CHOICES = Object.entries(TOPICS).map(([id, topic]) => ({
  ...topic,
  id: id as TopicId,
}));

/** The longest known phrase in a question such as "why does fall speed matter". */
function keyPhrase(question: string): string {
  const words = question.slice(0, 200).split(/\s+/).map(bareName);
  const runs = words.flatMap((_, from) =>
    [1, 2, 3, 4, 5].map((length) => words.slice(from, from + length).join("")),
  );
  const known = TOPIC_CHOICES.flatMap(spellingsOf).filter((spelling) =>
    runs.includes(bareName(spelling)),
  );
  return known.length > 0 ? maxBy(known, ({ length }) => length) : question;
}

const topic = choice(TOPIC_CHOICES, {
  code: "t",
  description: "What to explain, in your own words",
  example: "cooldown",
  isOpen: true,
  keyPhrase,
});

export const explain = defineCommand({
  name: "explain",
  summary: "One idea, with a chart, on a card worth pinning",
  schema: z.strictObject({ topic }).partial(),
  examples: ["topic:cooldown", "topic:window", "topic:fall", "topic:kz"],
  analyse: ({ topic = "start" }) => ({ topic, figures: TOPICS[topic].analyse() }),
  word: ({ topic, figures }) => ({ ...TOPICS[topic].word(figures), footer: TOPICS[topic].credit }),
  followUps: ({ topic }): FollowUp[] => [...TOPICS[topic].followUps],
});
