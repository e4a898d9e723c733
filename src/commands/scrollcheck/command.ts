import { fromSketch } from "../../core/scroll/sketch.ts";
import { Refusal } from "../../inputs/refusal.ts";
import { readScroll } from "../../inputs/scroll/read.ts";
import type { ScrollReading } from "../../inputs/scroll/reading.ts";
import { type Context, defineCommand } from "../kit/command.ts";
import { timingDoesNotMatter } from "../kit/held-jump.ts";
import { customOption } from "../kit/option.ts";
import { fall, file, fps, game, hand } from "../kit/options.ts";
import { fpsOf, gameOf } from "../kit/scenario.ts";
import { recorderOffer, recorderReply } from "./recorder.ts";
import { rateSubject, savedSubject, timedSubject } from "./subject.ts";
import { judgeTally } from "./tally.ts";
import { judgeTiming } from "./timing.ts";

const scroll = customOption(
  {
    description: "Gaps (17 16 21), timestamps, a rate (55/s), a tally (9/20) or a pasted log",
    example: "55/s",

    accepts: "gaps, timestamps, a rate, a tally or a pasted log",
    field: { kind: "text" },
    isFreeText: true,
  },
  (text) => text.trim() || undefined,
);

export const scrollcheck = defineCommand({
  name: "scrollcheck",
  summary: "What is wrong with your scroll, if anything, and the one thing to change",
  options: { scroll, file: file("A log or CSV of your scroll"), fps, fall, game, hand },
  examples: [
    "scroll:15 14 18 13 16 21 14 15 12 17 19 14 16 13 22 15 14 17 16 13",
    "scroll:55/s fps:144",
    "scroll:9/20",
  ],
  // Asking with no data means "measure me", unless a coach asks about someone else.
  takesSaved: ({ scroll, file }, forSomeoneElse) =>
    forSomeoneElse && scroll === undefined && file === undefined ? ["hand", "fps"] : ["fps"],
  unusedIn: ({ jumping }) => (jumping.kind === "subtick" ? [] : ["fall"]),
  answer(input, context) {
    if (input.scroll !== undefined && input.file !== undefined) {
      throw new Refusal("Give `scroll` or `file`, not both.");
    }
    const game = gameOf(input);
    if (game.jumping.kind === "held") return timingDoesNotMatter(game, fpsOf(input, game));

    const text = input.scroll ?? input.file;
    if (text === undefined) {
      const gapsMs = fromSketch(input.hand ?? "");
      return gapsMs ? judgeTiming(savedSubject(gapsMs), input, false) : recorderReply(context);
    }
    const reading = read(text, context);
    if (reading.kind === "tally" || reading.kind === "press-counts")
      return judgeTally(reading, input);
    const subject = reading.kind === "rate" ? rateSubject(reading) : timedSubject(reading);
    return judgeTiming(subject, input, context.memory !== undefined);
  },
});

function read(text: string, context: Context): ScrollReading {
  try {
    return readScroll(text);
  } catch (error) {
    throw error instanceof Refusal
      ? new Refusal(`${error.message} ${recorderOffer(context)}`)
      : error;
  }
}
