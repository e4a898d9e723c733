import { fallSpeedOnto } from "../../core/cs2/height.ts";
import type { Landing } from "../../core/cs2/landing.ts";
import { FLAT_HOP_FALL_SPEED, GROUND_CHECK_UNITS } from "../../core/cs2/rules.ts";
import { INTENDED_WINDOW_MS, measureWindow, type Window } from "../../core/cs2/window.ts";
import { GAMES } from "../../core/games.ts";
import { defineCommand } from "../kit/command.ts";
import { outOfReach } from "../kit/cs2-limits.ts";
import { EXAMPLE_DROP_UNITS } from "../kit/effects.ts";
import { fall, height, key } from "../kit/options.ts";
import { followUp } from "../kit/reply.ts";
import { describeLanding, footer, landingOf } from "../kit/scenario.ts";
import { figure, ms, present, sentences } from "../kit/words.ts";
import { windowChart } from "./chart.ts";

const EXAMPLE_KEY_MS = -5;

export const perfwindow = defineCommand({
  name: "perfwindow",
  summary: "Draws when a jump press works in CS2, beside the window that the game intended",
  options: { fall, height, key },
  examples: ["fall:600", "height:24", "key:-5"],
  answer(input) {
    const landing = landingOf(input);
    if (!landing) return { ...outOfReach(input.height ?? 0), result: { perfectMs: 0, keptMs: 0 } };

    const window = measureWindow(landing);
    const { approach, perfectMs, bufferedMs, keptMs } = window;
    const hoverMs = ms(window.hoverMs);
    const verdict = approach.isLedge
      ? `On a ledge you have ${ms(keptMs)} to keep your speed, on average.`
      : `You have ${ms(perfectMs)} for a perfect hop and ${ms(keptMs)} to keep your speed, on average.`;
    const title = approach.isLedge
      ? "On a ledge, the window ends with the tick"
      : `A press can be perfect ${hoverMs} before the floor`;
    return {
      verdict,
      paragraphs: present(
        approach.isLedge
          ? `A landing at the top of a jump is never recorded, so there is no real window. Your press must come after you are within ${GROUND_CHECK_UNITS} units of the ledge and before the tick ends.`
          : `The game intends ${ms(INTENDED_WINDOW_MS)}, centred on touching the floor. But it counts you as landed within ${GROUND_CHECK_UNITS} units, which here is ${hoverMs} early. If a tick ends before your press, the hop is at best restored: speed kept, extra height lost. Earlier presses work only now and then (buffered, ${ms(bufferedMs)}).`,
        sentences(!approach.isLedge && byFall(landing), byKey(landing, window)),
      ),
      footer: footer(GAMES.cs2, describeLanding(input)),
      result: { perfectMs, bufferedMs, keptMs },
      chart: windowChart(
        approach,
        title,
        `A map of press times by where in the tick you land. ${verdict}`,
      ),
      followUps: present(
        followUp("Why?", "explain", { topic: approach.isLedge ? "ledge" : "window" }),
        followUp("Odds for this landing", "perfrate", input),
        input.key === undefined &&
          followUp("With a strafe key", "perfwindow", { ...input, key: EXAMPLE_KEY_MS }),
      ),
    };
  },
});

function byFall(landing: Landing): string {
  const isFlat = landing.fall === FLAT_HOP_FALL_SPEED;
  const other = measureWindow({
    ...landing,
    fall: fallSpeedOnto(isFlat ? -EXAMPLE_DROP_UNITS : 0) ?? 0,
  });
  return `${isFlat ? `After a ${EXAMPLE_DROP_UNITS}-unit drop` : "On flat ground"} the perfect part is ${ms(other.perfectMs)}.`;
}

function byKey(landing: Landing, { perfectMs }: Window): string {
  const { keyMs } = landing;
  if (keyMs === undefined) {
    const keyed = measureWindow({
      ...landing,
      keyMs: landing.fall === "ledge" ? -EXAMPLE_KEY_MS : EXAMPLE_KEY_MS,
    });
    return ms(keyed.perfectMs) === ms(perfectMs)
      ? "Any other key in that time ends the perfect part early."
      : `Another key pressed ${-EXAMPLE_KEY_MS} ms ${landing.fall === "ledge" ? "into it" : "before landing"} makes it ${ms(keyed.perfectMs)}.`;
  }
  const undisturbed = ms(measureWindow({ ...landing, keyMs: undefined }).perfectMs);
  const yours = `Your other key, ${figure(Math.abs(keyMs))} ms ${keyMs < 0 ? "before" : "after"} landing,`;
  return undisturbed === ms(perfectMs)
    ? `${yours} makes no difference.`
    : `${yours} changes it from ${undisturbed} to ${ms(perfectMs)}. Finish strafe switches before you come down.`;
}
