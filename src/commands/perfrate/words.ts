import { MEASURED_CEILING, TICK_MS } from "../../core/cs2/rules.ts";
import { GAMES, type Game } from "../../core/games.ts";
import { type Chart, highestOf, type Marker, percentAxis } from "../../reply/chart.ts";
import type { Reply } from "../../reply/reply.ts";
import {
  figure,
  ms,
  percent,
  present,
  sentences,
  speedText,
  wholePercent,
} from "../../reply/words.ts";
import type { SpeedToBeat } from "../mechanics/analysis.ts";
import {
  explainEffects,
  explainSlots,
  outOfReach,
  speedToBeatChart,
  timingDoesNotMatter,
} from "../mechanics/words.ts";
import {
  capLine,
  capWarning,
  describeFps,
  describeGround,
  describeScroll,
  footer,
  HUMAN_SPREAD,
  PACE_TITLE,
  PERFS_TITLE,
} from "../phrases.ts";
import type { Scroll } from "../scenario.ts";
import type { Cs2Rate, PaceAdvice, RateResult, SlotRate } from "./analysis.ts";

export function word(result: RateResult): Reply {
  const game = GAMES[result.game];
  switch (result.kind) {
    case "subtick":
      return wordCs2(result, game);
    case "slots":
      return wordSlots(result, game);
    case "held":
      return timingDoesNotMatter(result);
    case "out of reach":
      return outOfReach(result);
    case "too slow":
      return tooSlow(result.speed, result.toBeat, game);
  }
}

function wordCs2(result: Cs2Rate, game: Game): Reply {
  const { perfect, kept, scroll, effects, speedCap, pace } = result;
  const { full, brief } = explainEffects(effects);
  const isLedge = effects.fall === "ledge";
  const capped = speedCap ? ` up to the ${speedText(speedCap)} cap` : "";
  return {
    verdict: isLedge
      ? `${percent(perfect)} of ledgegrabs keep their speed${capped}.`
      : `${percent(perfect)} of hops are perfect, and ${percent(kept)} keep their speed${capped}.`,
    paragraphs: [
      sentences(`That is for ${describeScroll(scroll)}.`, full),
      brief,
      isLedge ? advice(pace, scroll) : adviceWithCeiling(result),
    ],
    footer: footer(game, describeGround(result.ground), describeFps(result.fps)),
    chart: paceChart(pace, scroll, true),
  };
}

function advice(pace: PaceAdvice, { meanMs, assumedEven }: Scroll): string {
  const { best, helps, advisedHandPerfect } = pace;
  if (assumedEven) {
    const better = helps
      ? `and aiming for ${best.gapMs} ms gives ${percent(best.perfect)}`
      : "about the best for such a hand";
    return `No hand is that even: at ${figure(meanMs)} ms, ${HUMAN_SPREAD}, you get ${percent(advisedHandPerfect)}, ${better}.`;
  }
  if (helps) return `Aim for a notch every ${best.gapMs} ms, which gives ${percent(best.perfect)}.`;
  return best.gapMs === meanMs
    ? `${best.gapMs} ms is already the best pace for this hand.`
    : `The best pace for this hand, ${best.gapMs} ms, would gain less than a point.`;
}

/** A metronome's figure tempts players to scroll too fast, so an uneven hand's always follows it. */
function adviceWithCeiling({ pace, scroll, isFlat, perfect, realHandAtCeiling }: Cs2Rate): string {
  const isOver = isFlat && wholePercent(perfect) > wholePercent(MEASURED_CEILING.perfect);
  const ceiling = `The flat-ground ceiling, measured in game, is about ${percent(MEASURED_CEILING.perfect)} at a perfectly even ${MEASURED_CEILING.gapMs} ms${isOver ? ", a point under this simulation" : ""}`;
  return scroll.assumedEven
    ? `${ceiling}. ${advice(pace, scroll)}`
    : `${advice(pace, scroll)} ${ceiling}; ${HUMAN_SPREAD}, that pace gets ${percent(realHandAtCeiling)}.`;
}

function wordSlots({ perfect, fps, scroll, slotRule, pace }: SlotRate, game: Game): Reply {
  const warning = capWarning(game, fps);
  // A wide window makes up for an ignored press, so there no pace is shaded as too fast.
  const chart = paceChart(pace, scroll, slotRule.perfSlots === 1);
  return {
    verdict: `${percent(perfect)} of hops are perfect in ${game.name}.`,
    paragraphs: [
      sentences(`That is for ${describeScroll(scroll)}.`, explainSlots(slotRule)),
      sentences(
        warning &&
          `${warning} Use ${capLine(game, pace.fps)}, which gives ${percent(pace.perfect)}.`,
        advice(pace, scroll),
      ),
    ],
    footer: footer(game, describeFps(fps)),
    chart: warning
      ? { ...chart, title: `At the allowed ${pace.fps} fps, aim for ${pace.best.gapMs} ms a notch` }
      : chart,
  };
}

function tooSlow(speed: number, toBeat: SpeedToBeat, game: Game): Reply {
  const { fall, weaponSpeed } = toBeat;
  const needed = speedText(toBeat.needed, 1);
  return {
    verdict: `At ${speedText(speed, 1)} you land too slowly for a perfect hop.`,
    paragraphs: [
      `This landing lowers your max speed from ${speedText(weaponSpeed)} to ${needed}. At or below that, CS2 holds every jump back for a tick, ${ms(TICK_MS)}, however well you time it.`,
      `Build speed past ${needed} first, by running or air strafing into the hop.`,
    ],
    footer: footer(game, describeGround({ fall })),
    chart: speedToBeatChart(toBeat, {
      role: "you",
      at: [fall, speed],
      label: `you: ${speedText(speed)}`,
    }),
  };
}

function paceChart(pace: PaceAdvice, scroll: Scroll, shadesFastPaces: boolean): Chart {
  const { perfect, best, own, other } = pace;
  const { meanMs, assumedEven } = scroll;
  const you = scroll.origin === "example" ? "example" : "you";
  const lineOf = ({ jitter, points }: typeof own) => ({
    points,
    label: jitter < 0.005 ? "perfectly even" : `±${percent(jitter)}`,
  });
  const isAtBest = !pace.worthTrying;
  return {
    title: `${assumedEven ? "A real, uneven" : "This"} hand does best at about ${best.gapMs} ms a notch`,
    alt: `Perfect hops by scroll pace: ${percent(perfect)} at ${figure(meanMs)} ms between notches. The advised pace gives ${percent(best.perfect)} at ${best.gapMs} ms, and the odds fall steeply at faster paces.`,
    x: { title: PACE_TITLE, min: 0, max: pace.toMs },
    y: percentAxis(PERFS_TITLE, highestOf(own.points, other.points)),
    zones: shadesFastPaces ? [{ spans: [[0, pace.safeGapMs]], label: "too fast" }] : [],
    lines: [
      { ...lineOf(other), tone: "muted", dashed: true },
      { ...lineOf(own), tone: "main" },
    ],
    markers: present<Marker>(
      {
        role: "you",
        at: [meanMs, 100 * perfect],
        label: `${you}: ${percent(perfect)}${isAtBest ? " ≈ best" : ""}`,
      },
      !isAtBest && {
        role: "best",
        at: [best.gapMs, 100 * best.perfect],
        label: `${assumedEven ? "best if uneven" : "best"}: ${percent(best.perfect)}`,
      },
    ),
  };
}
