import { GAMES, type Game } from "../../core/games.ts";
import { type Diagnosis, PRACTISED_JITTER } from "../../core/scroll/diagnosis.ts";
import type { Reply } from "../../reply/reply.ts";
import { count, figure, percent, sentences, wholeNumber } from "../../reply/words.ts";
import type { Context } from "../command.ts";
import { explainEffects, explainSlots, timingDoesNotMatter } from "../mechanics/words.ts";
import {
  capLine,
  capWarning,
  changeInPerfs,
  describeFps,
  describeGround,
  describePace,
  footer,
  HUMAN_SPREAD,
  SET_CAP_BEFORE_JOINING,
} from "../phrases.ts";
import type { CheckResult, PressCheck, TallyCheck, TimingCheck } from "./analysis.ts";
import { gapChart, intervalChart } from "./chart.ts";

/** With fewer, one stray gap moves the odds by more than any fix would. */
const ENOUGH_GAPS = 20;
const RECORDER_FILE = "hopcoach-recorder.html";
const GO_AND_MEASURE =
  "Counts don't show your rhythm. Run `/scrollcheck` on its own to measure it.";

/** Follows "Your scroll is". */
const VERDICTS: Record<Diagnosis["kind"], string> = {
  "too fast": "too fast",
  "too slow": "too slow",
  uneven: "uneven",
  "bad cap": "held back by a bad fps cap",
  fine: "fine",
};

export function word(result: CheckResult, recorder: Context["recorder"]): Reply {
  switch (result.kind) {
    case "timing":
      return wordTiming(result, GAMES[result.game]);
    case "tally":
      return wordTally(result);
    case "press-counts":
      return wordPresses(result);
    case "held":
      return timingDoesNotMatter(result);
    case "unmeasured":
      return offerRecorder(recorder);
  }
}

const offerRecorder = (recorder: Context["recorder"]): Reply => ({
  verdict: "Measure your scroll first: it takes under a minute.",
  paragraphs: [
    "url" in recorder
      ? `Open the recorder at ${recorder.url} with the mouse that you play with.`
      : `Open the recorder, \`${RECORDER_FILE}\`, in a browser, with the mouse that you play with.`,
    "Scroll as if hopping, about ten short bursts, then paste the line that it gives you. The page sends nothing anywhere.",
    "I can also read gaps (`/scrollcheck scroll:17 16 21`), a rate (`55/s`), a tally (`9/20`), a KZ server's perf stats, or a mouse log as a file.",
  ],
  attachment: "html" in recorder ? { name: RECORDER_FILE, text: recorder.html } : undefined,
});

function wordTiming(result: TimingCheck, game: Game): Reply {
  const { rule, wheel, fps } = result;
  const isFew = result.source === "timing" && result.gaps < ENOUGH_GAPS;
  const gridMs = rule.ignored >= 0.02 && wheel?.pollingGridMs;
  const effects =
    rule.rule === "subtick" ? explainEffects(rule) : { full: explainSlots(rule), brief: "" };
  return {
    verdict: `${isFew ? "Too few gaps to be sure, but your scroll seems" : "Your scroll is"} ${VERDICTS[result.diagnosis]}.`,
    paragraphs: [
      describeReading(result),
      sentences(effects.full, effects.brief),
      sentences(
        capWarning(game, fps),
        describeFix(result, game),
        // Slow polling turns a gap just short of the cooldown into one far short of it.
        !!gridMs &&
          `Your mouse's polling rounds every gap to ${figure(gridMs)} ms steps (${figure(1000 / gridMs, 0)} Hz), which cuts some of them short.`,
        isFew && `Send ${ENOUGH_GAPS} or more gaps.`,
      ),
    ],
    footer: footer(
      game,
      rule.rule === "subtick" && describeGround(result.ground),
      describeFps(fps),
    ),
    chart: gapChart(result),
  };
}

function describeReading(result: TimingCheck): string {
  const { source, takenAs, wheel, meanGap, jitter, perfect, kept } = result;
  if (source === "rate")
    return `Read as ${takenAs}: one every ${figure(meanGap)} ms. Perfectly even, that gives ${percent(perfect)} perfect hops. The rest assumes a real hand, ${HUMAN_SPREAD}, which gets ${percent(result.fix.from)}.`;
  const inBursts = wheel && wheel.bursts > 1 ? ` in ${count(wheel.bursts, "burst")}` : "";
  const opening =
    source === "saved"
      ? "The saved scroll is"
      : `Read as ${takenAs} (${count(result.gaps, "gap")}${inBursts}):`;
  return `${opening} ${describePace({ meanMs: meanGap, jitter })}. ${percent(perfect)} of hops are perfect${kept > perfect ? `, and ${percent(kept)} keep their speed` : ""}.`;
}

function describeFix({ change, fix, wheel }: TimingCheck, game: Game): string {
  const gain = `That ${changeInPerfs(fix.from, fix.to)}.`;
  switch (change.kind) {
    case "too fast":
      return `Slow down to a notch every ${change.gapMs} ms. ${gain}`;
    case "too slow":
      return `Speed up to a notch every ${change.gapMs} ms, in short bursts. ${gain}`;
    case "bad cap":
      return sentences(
        `Use ${capLine(game, change.fps)}.`,
        gain,
        game.servers.runCs2kz && SET_CAP_BEFORE_JOINING,
      );
    case "fine":
      return "Keep it as it is: no single change would gain much.";
    case "uneven":
      return change.cause === "bounce"
        ? `Your wheel seems to bounce, firing ${count(wheel?.bounces ?? 0, "extra press", "extra presses")}. Bind only one direction, and clean or replace the wheel. ${gain}`
        : `Roll the wheel smoothly instead of flicking it, to stay within ${percent(PRACTISED_JITTER)} of ${change.gapMs ? `a notch every ${change.gapMs} ms` : "your pace"}. ${gain}`;
  }
}

type Counts = TallyCheck | PressCheck;
const describeExpectation = ({ game, typical, ceiling, isCeilingMeasured }: Counts) =>
  `In ${GAMES[game].name}, a well-paced hand, ${HUMAN_SPREAD}, gets ${percent(typical)}. A perfectly even scroll gets ${percent(ceiling)}${isCeilingMeasured ? ", measured in game" : ""}.`;

const countsFooter = ({ game, ground, fps }: Counts) =>
  footer(GAMES[game], ground && describeGround(ground), describeFps(fps));

const wordPresses = (result: PressCheck): Reply => ({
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

/** Counts hold no timing, and a high rate proves nothing. */
function wordTally(result: TallyCheck): Reply {
  const { hops, perfs, kept, source, meanGapMs, low, high } = result;
  return {
    verdict: `${wholeNumber(perfs)} of ${wholeNumber(hops)} is ${percent(result.rate)}: ${judgeRate(result)}.`,
    paragraphs: [
      sentences(
        `Read as ${result.takenAs}.`,
        `Over ${count(hops, "hop")}, luck leaves your true rate anywhere from ${percent(low)} to ${percent(high)}.`,
        kept !== undefined &&
          `With early and late jumps, about ${percent(kept / hops)} kept their speed.`,
        source === "cs2kz-modern" && "Landings with no jump at all are not counted.",
        source === "cs2kz-legacy" &&
          "It counts only jumps on the first half tick, so the figures below do too.",
        meanGapMs !== undefined &&
          `Your scroll durations suggest a notch about every ${figure(meanGapMs, 0)} ms.`,
      ),
      sentences(
        describeExpectation(result),
        low > result.ceiling &&
          "Another mode, other server settings or landing on higher ground can all give more.",
      ),
      GO_AND_MEASURE,
    ],
    footer: countsFooter(result),
    chart: intervalChart(result),
  };
}

function judgeRate({ low, high, typical, ceiling }: TallyCheck): string {
  if (high < typical) return "lower than it could be";
  if (low > ceiling) return "more than these rules usually give";
  if (low > typical) return "very good";
  return high - low > 0.5 ? "too few hops to judge" : "in the normal range";
}
