import { z } from "zod";
import { GAMES } from "../../core/games.ts";
import type { FollowUp } from "../../reply/reply.ts";
import { present } from "../../reply/words.ts";
import { defineCommand } from "../command.ts";
import { followUp, why } from "../follow-up.ts";
import { heldJumpFollowUps } from "../mechanics/words.ts";
import { FALL_OR_HEIGHT, fps, game, gap, hand, jitter, LANDING } from "../options.ts";
import { analyse, type PaceAdvice, type RateResult } from "./analysis.ts";
import { word } from "./words.ts";

const DROP_UNITS = 100;

const schema = z
  .strictObject({ gap, jitter, fps, ...LANDING, game, hand })
  .partial()
  .check(FALL_OR_HEIGHT);
export type RateInput = z.output<typeof schema>;

const UNUSED = { subtick: [], slots: Object.keys(LANDING), held: Object.keys(LANDING) };

export const perfrate = defineCommand({
  name: "perfrate",
  summary: "Your odds of a perfect hop, and the best scroll pace for you",
  schema,
  examples: ["gap:18 jitter:15 fps:400", "gap:55/s height:-100", "fall:ledge", "game:ckz"],
  takesSaved: (typed) => (typed.gap === undefined ? ["hand", "fps"] : ["fps"]),
  unusedIn: ({ jumping }) => UNUSED[jumping.kind],
  analyse,
  word,
  followUps,
});

function followUps(result: RateResult, input: RateInput): FollowUp[] {
  const scroll = { gap: input.gap, jitter: input.jitter, hand: input.hand };
  const { game } = result;
  const tryPace = ({ worthTrying }: PaceAdvice, asked: RateInput) =>
    worthTrying &&
    followUp(`Try ${worthTrying.gapMs} ms`, "perfrate", {
      ...asked,
      gap: undefined,
      hand: undefined,
      ...worthTrying.hand,
    });
  switch (result.kind) {
    case "subtick": {
      const asked = { ...input, game: undefined, fps: result.fps || undefined };
      const afterDrop = { ...asked, fall: undefined, height: -DROP_UNITS };
      return present(
        why(result.effects.leading),
        tryPace(result.pace, asked),
        result.isFlat && followUp(`Drop ${DROP_UNITS} units`, "perfrate", afterDrop),
        followUp("Compare with CS:GO", "perfrate", { ...scroll, fps: asked.fps, game: "csgo128" }),
      );
    }
    case "slots":
      return present(
        why(GAMES[game].cards.jump),
        tryPace(
          result.pace,
          result.pace.fps === result.fps ? input : { ...input, fps: result.pace.fps },
        ),
        followUp("What a miss costs", "hoploss", { game, fog: result.slotRule.perfSlots + 1 }),
        followUp("Compare with CS2", "perfrate", scroll),
      );
    case "held":
      return heldJumpFollowUps(game, result.fps);
    case "out of reach":
      return [why("fall")];
    case "too slow":
      return [why("slow")];
  }
}
