import { z } from "zod";
import { range } from "../../core/arithmetic.ts";
import type { Landing } from "../../core/cs2/landing.ts";
import { CS2_RULES, FLAT_HOP_FALL_SPEED, TICK_MS } from "../../core/cs2/rules.ts";
import { measureWindow, windowRuns } from "../../core/cs2/window.ts";
import { DEFAULT_GAME } from "../../core/games.ts";
import type { FollowUp, Reply } from "../../reply/reply.ts";
import { present } from "../../reply/words.ts";
import { defineCommand } from "../command.ts";
import { followUp, why } from "../follow-up.ts";
import { contrastedLanding, tooHigh } from "../mechanics/analysis.ts";
import { outOfReach } from "../mechanics/words.ts";
import { FALL_OR_HEIGHT, fall, height, key } from "../options.ts";
import { groundOf, landingOf } from "../scenario.ts";
import { wordWindow } from "./words.ts";

const EXAMPLE_KEY_MS = -5;
const MAP_ROWS = 48;

const schema = z.strictObject({ fall, height, key }).partial().check(FALL_OR_HEIGHT);

export type WindowResult = ReturnType<typeof analyse>;

export const perfwindow = defineCommand({
  name: "perfwindow",
  summary: "Draws when a jump press works in CS2, beside the window that the game intended",
  schema,
  examples: ["fall:600", "height:24", "key:-5"],
  analyse,
  word: (result): Reply => (result.kind === "window" ? wordWindow(result) : outOfReach(result)),
  followUps: (result, input): FollowUp[] =>
    result.kind === "window"
      ? present(
          why(result.isLedge ? "ledge" : "window"),
          followUp("Odds for this landing", "perfrate", input),
          input.key === undefined &&
            followUp("With a strafe key", "perfwindow", { ...input, key: EXAMPLE_KEY_MS }),
        )
      : [why("fall")],
});

function analyse(input: z.output<typeof schema>) {
  const game = DEFAULT_GAME.id;
  const landing = landingOf(input, DEFAULT_GAME);
  if (!landing) return { perfectMs: 0, keptMs: 0, ...tooHigh(input, DEFAULT_GAME) };

  const { approach, perfectMs, bufferedMs, keptMs, hoverMs } = measureWindow(CS2_RULES, landing);
  const perfectMsOn = (other: Landing) => measureWindow(CS2_RULES, other).perfectMs;
  // On a ledge the time to press comes after the landing, so that is where a key hurts.
  const keyMs = input.key ?? (landing.fall === "ledge" ? -EXAMPLE_KEY_MS : EXAMPLE_KEY_MS);
  const rowMs = TICK_MS / MAP_ROWS;
  return {
    kind: "window",
    game,
    perfectMs,
    bufferedMs,
    keptMs,
    hoverMs,
    intendedMs: CS2_RULES.windowMs,
    ground: groundOf(input),
    isLedge: approach.isLedge,
    isFlat: landing.fall === FLAT_HOP_FALL_SPEED,
    contrastedMs: perfectMsOn(contrastedLanding(landing)),
    key: {
      isExample: input.key === undefined,
      atMs: keyMs,
      withMs: perfectMsOn({ ...landing, keyMs }),
      withoutMs: perfectMsOn({ ...landing, keyMs: undefined }),
    },
    /** The presses that work, for landings spread evenly through a tick. */
    runsByPlace: range(0, MAP_ROWS - 1).map((row) => windowRuns(approach, (row + 0.5) * rowMs)),
  } as const;
}
