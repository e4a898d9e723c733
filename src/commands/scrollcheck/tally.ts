/** "Is that bad?" for counted hops. Counts hold no timing, and a high rate proves nothing. */

import { MEASURED_CEILING } from "../../core/cs2/measured.ts";
import { defaultFps, GAMES, type Game, type GameId } from "../../core/games.ts";
import { EXAMPLE_HAND, pacedHand } from "../../core/scroll/hand.ts";
import { bestPace } from "../../core/scroll/odds.ts";
import { cs2Model, type ScrollModel, slotModel } from "../../core/scroll-model.ts";
import { perfWithin } from "../../core/slots/rules.ts";
import { type Interval, rateInterval } from "../../core/statistics.ts";
import type { PressCounts, Tally } from "../../inputs/scroll/reading.ts";
import { rowAxis, rowBox } from "../kit/bar-chart.ts";
import type { Chart } from "../kit/chart.ts";
import { PERFS_TITLE } from "../kit/pace-chart.ts";
import { followUp, type Reply } from "../kit/reply.ts";
import {
  describeFps,
  describeLanding,
  footer,
  fpsOf,
  gameOf,
  HUMAN_SPREAD,
  landingOf,
} from "../kit/scenario.ts";
import { count, figure, percent, present, sentences, wholePercent } from "../kit/words.ts";
import type { CheckInput } from "./rules.ts";

type Counted = Tally | PressCounts;

/** The games that can print each kind of statistics, the likeliest first. */
const GAMES_BY_SOURCE: Record<Counted["source"], readonly GameId[]> = {
  typed: [],
  "cs2kz-modern": ["cs2"],
  "cs2kz-legacy": ["ckz"],
  gokz: ["kzt", "skz", "csgo128", "csgo64"],
  kztimer: ["kzt", "csgo128", "csgo64"],
  oryx: ["csgo128", "csgo64", "kzt"],
  scrollcount: ["cs16"],
  hns: ["cs16"],
};

interface Expectation {
  /** An uneven hand at its best pace. */
  readonly typical: number;
  /** A metronome at its best pace. */
  readonly ceiling: number;
}

function expectationFor(model: ScrollModel, fps: number): Expectation {
  const safeGapMs = model.safeGapMs(fps);
  const even = pacedHand(safeGapMs, 0);
  return {
    typical: bestPace(model.solve, EXAMPLE_HAND, fps, safeGapMs).odds.perfect,
    ceiling: Math.max(
      model.solve(even, fps).perfect,
      bestPace(model.solve, even, fps, safeGapMs).odds.perfect,
    ),
  };
}

function modelFor(game: Game, { source }: Counted, { fall }: CheckInput): ScrollModel {
  if (game.jumping.kind !== "slots") return cs2Model(landingOf({ fall }));
  // `!lps` counts only the first slot, not Classic's wider window.
  return slotModel(game, source === "cs2kz-legacy" ? perfWithin(1) : game.jumping.perf);
}

export function judgeTally(reading: Counted, input: CheckInput): Reply {
  const asked = gameOf(input);
  const possible = GAMES_BY_SOURCE[reading.source];
  const game = possible.includes(asked.id) ? asked : GAMES[possible[0] ?? asked.id];
  const fps = game === asked ? fpsOf(input, game) : defaultFps(game);
  const expected = expectationFor(modelFor(game, reading, input), fps);
  const isCs2 = game.jumping.kind === "subtick";
  const isAsMeasured = isCs2 && input.fall === undefined;
  const ceiling = isAsMeasured ? MEASURED_CEILING.perfect : expected.ceiling;
  const allowed = `In ${game.name}, a well-paced hand, ${HUMAN_SPREAD}, gets ${percent(expected.typical)}. A perfectly even scroll gets ${percent(ceiling)}${isAsMeasured ? ", measured in game" : ""}.`;
  const shared = {
    footer: footer(game, isCs2 && describeLanding(input), describeFps(fps)),
    followUps: [followUp("Measure my scroll", "scrollcheck")],
  };
  const measure = "Counts don't show your rhythm. Run `/scrollcheck` on its own to measure it.";

  if (reading.kind === "press-counts") {
    const { meanPresses, hops, perfShare } = reading;
    return {
      ...shared,
      verdict: `You press jump about ${figure(meanPresses)} times a hop, but that can't show your timing.`,
      paragraphs: [
        sentences(
          `Read as ${reading.takenAs}, over ${count(hops, "hop")}.`,
          perfShare !== undefined &&
            `It reports ${percent(perfShare)} perfect hops, but not out of how many, so that figure is rough.`,
        ),
        allowed,
        measure,
      ],
      result: { hops, meanPresses, perfShare: perfShare ?? null, ...expected },
    };
  }

  const { hops, perfs } = reading;
  const interval = rateInterval(perfs, hops);
  const rates = { typical: expected.typical, ceiling };
  return {
    ...shared,
    verdict: `${perfs.toLocaleString("en-US")} of ${hops.toLocaleString("en-US")} is ${percent(perfs / hops)}: ${judge(interval, rates)}.`,
    paragraphs: present(
      sentences(
        `Read as ${reading.takenAs}.`,
        `Over ${count(hops, "hop")}, luck leaves your true rate anywhere from ${percent(interval.low)} to ${percent(interval.high)}.`,
        ...extras(reading),
      ),
      sentences(
        allowed,
        interval.low > ceiling &&
          "Another mode, other server settings or landing on higher ground can all give more.",
      ),
      measure,
    ),
    result: { hops, perfs, rate: perfs / hops, ...interval, ...rates },
    chart: intervalChart(perfs / hops, interval, rates),
  };
}

function judge({ low, high }: Interval, { typical, ceiling }: Expectation): string {
  if (high < typical) return "lower than it could be";
  if (low > ceiling) return "more than these rules usually give";
  if (low > typical) return "very good";
  return high - low > 0.5 ? "too few hops to judge" : "in the normal range";
}

function extras({ source, hops, kept, meanGapMs }: Tally) {
  return [
    kept !== undefined &&
      `With early and late jumps, about ${percent(kept / hops)} kept their speed.`,
    source === "cs2kz-modern" && "Landings with no jump at all are not counted.",
    source === "cs2kz-legacy" &&
      "It counts only jumps on the first half tick, so the figures below do too.",
    meanGapMs !== undefined &&
      `Your scroll durations suggest a notch about every ${figure(meanGapMs, 0)} ms.`,
  ];
}

function intervalChart(
  rate: number,
  { low, high }: Interval,
  { typical, ceiling }: Expectation,
): Chart {
  const title = `Your true rate is likely ${wholePercent(low)} to ${percent(high)}`;
  const bar = (row: number, from: number, to: number) => rowBox(row, 100 * from, 100 * to, 0.36);
  return {
    title,
    alt: `${title}, beside ${percent(typical)} for a well-paced hand and ${percent(ceiling)} for a perfectly even scroll.`,
    x: { title: PERFS_TITLE, min: 0, max: 112, step: 20, suffix: "%" },
    y: rowAxis(["Perfectly even", "Well paced", "You"]),
    areas: [
      { boxes: [bar(2, low, high)], tone: "main" },
      { boxes: [bar(1, 0, typical), bar(0, 0, ceiling)], tone: "muted" },
    ],
    markers: [
      { role: "you", at: [100 * rate, 2], label: `you: ${percent(rate)}` },
      { role: "note", at: [100 * typical, 1], label: percent(typical) },
      { role: "note", at: [100 * ceiling, 0], label: percent(ceiling) },
    ],
  };
}
