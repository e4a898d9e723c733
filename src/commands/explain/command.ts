import { z } from "zod";
import { maxBy } from "../../core/arithmetic.ts";
import { bareName } from "../../inputs/spelling.ts";
import { defineCommand } from "../kit/command.ts";
import { choiceOption, type Option, spellingsOf } from "../kit/option.ts";
import { autobhop, fall, jumpbug, perf, slow } from "./landings.ts";
import { airstrafe, cap, fog, kz, quake } from "./other-games.ts";
import { cooldown, csgo, fpsMax, start, uneven } from "./scrolling.ts";
import { forgotten, keys, ledge, window } from "./window.ts";

export const TOPICS = [
  start,
  perf,
  cooldown,
  window,
  forgotten,
  fall,
  fpsMax,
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
];

const listed = choiceOption({
  code: "t",
  description: "What to explain, in your own words",
  example: "cooldown",
  choices: TOPICS,
  open: true,
});

/** The longest known phrase in a question such as "why does fall speed matter". */
function keyPhrase(question: string): string {
  const words = question.slice(0, 200).split(/\s+/).map(bareName);
  const runs = words.flatMap((_, from) =>
    [1, 2, 3, 4, 5].map((length) => words.slice(from, from + length).join("")),
  );
  const known = TOPICS.flatMap(spellingsOf).filter((spelling) => runs.includes(bareName(spelling)));
  return known.length > 0 ? maxBy(known, ({ length }) => length) : question;
}

const topic: Option<string> = {
  ...listed,
  schema: z.string().transform(keyPhrase).pipe(listed.schema),
  isFreeText: true,
};

export const explain = defineCommand({
  name: "explain",
  summary: "One idea, with a chart, on a card worth pinning",
  options: { topic },
  examples: ["topic:cooldown", "topic:window", "topic:fall", "topic:kz"],
  answer(input) {
    const { id, credit, card } = TOPICS.find(({ id }) => id === input.topic) ?? start;
    return { ...card(), footer: credit, result: { topic: id } };
  },
});
