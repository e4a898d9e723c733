/** Tallies and servers' statistics. They hold no timing, and a high rate proves nothing. */

import type { GameId } from "../../core/games.ts";
import { GAMES, gameOf } from "../../core/games.ts";
import { pacedHand, TYPICAL_HAND } from "../../core/scroll/hand.ts";
import { bestPace, FASTEST_PACE_MS } from "../../core/scroll/odds.ts";
import { scrollModel, slotModel } from "../../core/scroll-model.ts";
import { perfWithin } from "../../core/slots/rules.ts";
import { ENOUGH_HOPS, rateInterval } from "../../core/statistics.ts";
import type { PressCounts, Tally } from "../../inputs/scroll/reading.ts";
import type { Chart, Marker } from "../../reply/chart.ts";
import { rowAxis, rowBox } from "../../reply/chart.ts";
import { Refusal } from "../../reply/refusal.ts";
import type { Reply } from "../../reply/reply.ts";
import {
  count,
  figure,
  percent,
  present,
  sentences,
  wholeNumber,
  wholePercent,
} from "../../reply/words.ts";
import { adviceFooter } from "../advice/words.ts";
import { measuredCeiling } from "../mechanics/analysis.ts";
import { capWarning, describeFps, PERFS_TITLE } from "../phrases.ts";
import { fpsOf, groundOf, landingOf, serverRulesOf } from "../scenario.ts";
import { STREAK_DEFAULTS, streakAt } from "../streak/analysis.ts";
import { RATES_DIFFER, wordStreak } from "../streak/words.ts";
import type { CheckInput } from "./command.ts";

const SHORTEST_STREAK = 5;

/** The games that can print each kind of statistics, the likeliest first. */
const GAMES_BY_SOURCE: Record<(Tally | PressCounts)["source"], readonly GameId[]> = {
  typed: [],
  "cs2kz-modern": ["cs2"],
  "cs2kz-legacy": ["ckz", "legacy"],
  gokz: ["kzt", "skz", "csgo128", "csgo64"],
  kztimer: ["kzt", "csgo128", "csgo64"],
  oryx: ["csgo128", "csgo64", "kzt"],
  scrollcount: ["cs16"],
  hns: ["cs16"],
};

export type TallyCheck = ReturnType<typeof checkTally>;
export type PressCheck = ReturnType<typeof checkPresses>;
type Counts = TallyCheck | PressCheck;

/** What a typical hand and a metronome get, in the game that the counts come from. */
function expectationFor({ source }: Tally | PressCounts, input: CheckInput) {
  const asked = gameOf(input).id;
  const possible = GAMES_BY_SOURCE[source];
  const game = gameOf({
    ...input,
    game: possible.includes(asked) ? asked : (possible[0] ?? asked),
  });
  const isSubtick = game.jumping.kind === "subtick";
  if (!isSubtick && input.fall !== undefined)
    throw new Refusal(
      `Those are ${game.name}'s counts, and \`fall\` does not apply there. Leave it out.`,
    );
  const fps = fpsOf({ fps: input.fps || undefined }, game);
  // `!lps` counts only the first slot, not Classic's wider window.
  const isFirstSlotOnly = source === "cs2kz-legacy" && !isSubtick;
  const model = isFirstSlotOnly
    ? slotModel(game, perfWithin(1))
    : scrollModel(game, landingOf(input, game));
  const safeGapMs = model.safeGapMs(fps);
  const even = pacedHand(isSubtick ? Math.max(FASTEST_PACE_MS, safeGapMs) : safeGapMs, 0);
  const measured = measuredCeiling(game, input);
  return {
    game: game.id,
    fps,
    ground: isSubtick ? groundOf(input) : undefined,
    serverRules: isSubtick ? serverRulesOf(input) : {},
    isFirstSlotOnly,
    typical: model.solve(TYPICAL_HAND, fps).perfect,
    ceiling:
      measured ?? Math.max(model.solve(even, fps).perfect, bestPace(model, even, fps).odds.perfect),
    isCeilingMeasured: measured !== undefined,
  };
}

export function checkTally(tally: Tally, input: CheckInput) {
  const { hops, perfs } = tally;
  const expected = expectationFor(tally, input);
  const isStreak = perfs === hops && hops >= SHORTEST_STREAK && hops <= STREAK_DEFAULTS.session;
  const streak = isStreak ? streakAt(expected.typical, hops, STREAK_DEFAULTS.session) : undefined;
  return { ...tally, rate: perfs / hops, ...rateInterval(perfs, hops), ...expected, streak };
}

export const checkPresses = (counts: PressCounts, input: CheckInput) => ({
  ...counts,
  perfShare: counts.perfShare ?? null,
  ...expectationFor(counts, input),
});

const GO_AND_MEASURE =
  "Counts don't show your rhythm. Run `/scrollcheck` on its own to measure it.";

const describeExpectation = ({ game, fps, typical, ceiling, isCeilingMeasured }: Counts) =>
  sentences(
    `In ${GAMES[game].name} a typical hand gets ${percent(typical)}, and a perfectly even scroll ${percent(ceiling)}${isCeilingMeasured ? ", measured in game" : ""}.`,
    capWarning(GAMES[game], fps),
  );

const countsFooter = (counts: Counts) => adviceFooter(counts, describeFps(counts.fps));

export const wordPresses = (result: PressCheck): Reply => ({
  verdict: `You press jump about ${figure(result.meanPresses)} times a hop, but that can't show your timing.`,
  paragraphs: [
    sentences(
      `Read as ${result.takenAs}, over ${count(result.hops, "hop")}.`,
      result.perfShare !== null &&
        `It reports ${percent(result.perfShare)} perfect hops, but not out of how many, so that figure is rough.`,
    ),
    describeExpectation(result),
    GO_AND_MEASURE,
  ],
  footer: countsFooter(result),
});

export function wordTally(result: TallyCheck): Reply {
  const { hops, perfs, kept, source, meanGapMs, low, high, streak } = result;
  const game = GAMES[result.game];
  const warning = capWarning(game, result.fps);
  if (streak) {
    const reply = wordStreak(streak, `of a typical hand in ${game.name}`);
    const reading = sentences(
      `Read as ${count(hops, "perf")} in a row.`,
      hops < ENOUGH_HOPS && "That is too few hops to tell your rate.",
      warning,
    );
    return { ...reply, paragraphs: [reading, ...reply.paragraphs], footer: countsFooter(result) };
  }
  const tally = `${wholeNumber(perfs)} of ${wholeNumber(hops)}`;
  const isFew = hops < ENOUGH_HOPS;
  // Set beside a ceiling, a high rate would look like evidence of something.
  const isOverCeiling = !isFew && result.rate > result.ceiling && low > result.typical;
  const verdict = isFew
    ? `${tally} is too few hops to tell`
    : `${tally} is ${percent(result.rate)}: ${judgeRate(result)}`;
  return {
    verdict: `${verdict}.`,
    paragraphs: [
      sentences(
        `Read as ${result.takenAs}.`,
        `Over ${count(hops, "hop")}, luck leaves your true rate anywhere from ${percent(low)} to ${percent(high)}.`,
        isFew && `Count ${ENOUGH_HOPS} or more, and ideally a hundred.`,
        kept !== undefined &&
          `With early and late jumps, about ${percent(kept / hops)} kept their speed.`,
        source === "cs2kz-modern" && "Landings with no jump at all are not counted.",
        result.isFirstSlotOnly &&
          "It counts only jumps on the first half tick, so the figures below do too.",
        meanGapMs !== undefined &&
          `Your scroll durations suggest a notch about every ${figure(meanGapMs, 0)} ms.`,
      ),
      isOverCeiling ? sentences(RATES_DIFFER, warning) : describeExpectation(result),
      GO_AND_MEASURE,
    ],
    footer: countsFooter(result),
    chart: intervalChart(verdict, result, isOverCeiling || isFew),
  };
}

function judgeRate({ low, high, typical }: TallyCheck): string {
  if (high < typical) return "lower than it could be";
  return low > typical ? "very good" : "in the normal range";
}

function intervalChart(title: string, result: TallyCheck, hidesCeiling: boolean): Chart {
  const { rate, low, high, typical, ceiling } = result;
  const others = present(!hidesCeiling && { name: "Perfectly even", rate: ceiling }, {
    name: "Typical hand",
    rate: typical,
  });
  const bar = (row: number, from: number, to: number) => rowBox(row, 100 * from, 100 * to, 0.36);
  return {
    title,
    alt: `${title}. The true rate is likely ${wholePercent(low)} to ${percent(high)}, beside ${percent(typical)} for a typical hand.`,
    x: { title: PERFS_TITLE, min: 0, max: 112, step: 20, suffix: "%" },
    y: rowAxis([...others.map(({ name }) => name), "Likely range"]),
    areas: [
      { boxes: [bar(others.length, low, high)], tone: "main" },
      { boxes: others.map((other, row) => bar(row, 0, other.rate)), tone: "muted" },
    ],
    markers: [
      { role: "you", at: [100 * rate, others.length], label: `you: ${percent(rate)}` },
      ...others.map(
        ({ rate }, row): Marker => ({ role: "note", at: [100 * rate, row], label: percent(rate) }),
      ),
    ],
  };
}
