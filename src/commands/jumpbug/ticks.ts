import { pairs } from "d3-array";
import { range } from "../../core/arithmetic.ts";
import type { Game } from "../../core/games.ts";
import { msToGain } from "../../core/gravity.ts";
import { jumpbugWindowMs, tickWindow } from "../../core/movement/experiments/jumpbug-window.ts";
import { type Chart, curve } from "../kit/chart.ts";
import { followUp, type Reply } from "../kit/reply.ts";
import { footer } from "../kit/scenario.ts";
import { count, ms, sentences, speedText } from "../kit/words.ts";
import { describeJump, describeWindow, type JumpbugInput } from "./window.ts";

export function tickJumpbug(game: Game, fall: number, input: JumpbugInput): Reply {
  const { tickMs, ticksInWindow, everyJump } = tickWindow(game.engine, fall);
  const isPossible = ticksInWindow > 0;
  return {
    verdict: `This jump ${isPossible ? "always" : "never"} allows a jumpbug in ${game.name}.`,
    paragraphs: [
      sentences(describeWindow(fall), "A jumpbug adds a jump in the same tick."),
      sentences(
        `${game.name} checks your height once a tick, every ${ms(tickMs)}, and the same jump passes the same heights every time.`,
        isPossible
          ? `This one spends ${count(ticksInWindow, "tick")} in the window.`
          : "This one steps over the window, so no timing helps. Jump from a slightly different height.",
        everyJump
          ? "Any fall this slow allows one."
          : isPossible && "From a slightly different height there may be none.",
      ),
    ],
    footer: footer(game, describeJump(input), input.fall !== undefined && "after a first jump"),
    result: { windowMs: jumpbugWindowMs(fall), possible: isPossible, ticksInWindow },
    chart: neighboursChart(game, fall, isPossible),
    followUps: [
      followUp("Why?", "explain", { topic: "jumpbug" }),
      followUp("Compare with CS2", "jumpbug", { fall: input.fall, height: input.height }),
    ],
  };
}

/** The window's length for nearby falls, with those that no tick catches shaded. */
function neighboursChart(game: Game, fall: number, isPossible: boolean): Chart {
  const { tickMs } = tickWindow(game.engine, fall);
  const speedPerTick = tickMs / msToGain(1);
  const [from, to] = [Math.max(0, fall - 3 * speedPerTick), fall + 3 * speedPerTick];
  const falls = range(from, to, (to - from) / 240);
  const spans: [number, number][] = [];
  for (const [low, high] of pairs(falls)) {
    if (tickWindow(game.engine, (low + high) / 2).ticksInWindow > 0) continue;
    const last = spans.at(-1);
    if (last?.[1] === low) last[1] = high;
    else spans.push([low, high]);
  }
  const title =
    spans.length > 0
      ? "Some falls never put a tick in the window"
      : "Every fall this slow has a tick in the window";
  return {
    title,
    alt: `${title}. Yours, at ${speedText(fall)}, ${isPossible ? "does" : "does not"}.`,
    x: { title: "Fall speed (u/s)", min: from, max: to },
    y: {
      title: "Window (ms)",
      min: 0,
      max: 1.35 * Math.max(tickMs, ...falls.map(jumpbugWindowMs)),
    },
    zones: spans.length > 0 ? [{ spans, label: "striped: never" }] : [],
    lines: [
      { points: curve([from, to], () => tickMs), tone: "muted", dashed: true, label: "one tick" },
      { points: curve(falls, jumpbugWindowMs), tone: "main" },
    ],
    markers: [
      {
        role: "you",
        at: [fall, jumpbugWindowMs(fall)],
        label: `you: ${isPossible ? "always" : "never"}`,
      },
    ],
  };
}
