/** Caps in the tick and frame games, where server rules matter more than rounding. */

import { range } from "../../core/arithmetic.ts";
import { IDEAL_CAP_STEP_FPS } from "../../core/cs2/caps.ts";
import { movesByFrame } from "../../core/games.ts";
import { slotFps, slotGrid, slotModel } from "../../core/scroll-model.ts";
import { type Chart, curve, highestOf, type Marker, percentAxis } from "../kit/chart.ts";
import { PERFS_TITLE } from "../kit/pace-chart.ts";
import { followUp, type Reply } from "../kit/reply.ts";
import {
  describeScroll,
  footer,
  fpsOf,
  HUMAN_SPREAD,
  humanised,
  LOWEST_FPS,
  scrollOf,
} from "../kit/scenario.ts";
import { capWarning, runsOnCs2, SET_CAP_BEFORE_JOINING } from "../kit/server-rules.ts";
import { type SlotJumping, slotTopic } from "../kit/slot-rule.ts";
import { figure, ms, percent, present, sentences } from "../kit/words.ts";
import { CAP_TITLE, type CapQuestion, useOrKeep } from "./question.ts";

/** Losing less than this to a cap is no reason to change it. */
const NOTICEABLE_LOSS = 0.02;

export function slotCap(question: CapQuestion, { slot, perf }: SlotJumping): Reply {
  const { game, fps, max, gap, jitter, hand } = question;
  const scroll = scrollOf(question);
  const model = slotModel(game, perf);
  const perfectAt = (at: number) => model.solve(scroll.hand, at).perfect;
  const warning = fps === undefined ? undefined : capWarning(game, fps);
  const allowedFps = fps === undefined || warning ? undefined : fpsOf({ fps }, game);
  const recommended = recommend(question, allowedFps, perfectAt);

  const { slotMs } = slotGrid(game, recommended);
  const rule = movesByFrame(game)
    ? `${game.name} reads the jump key once a frame and needs a frame with no press in between. At ${figure(recommended)} fps that makes ${ms(model.safeGapMs(recommended))} the fastest safe scroll.`
    : `${game.name} reads the jump key once a ${slot}, every ${ms(slotMs)}, so the multiples of ${IDEAL_CAP_STEP_FPS} that suit default CS2 mean nothing here. Any cap from ${slotFps(game)} up gives each ${slot} a frame.`;
  const compared = allowedFps !== undefined && allowedFps !== recommended ? allowedFps : undefined;
  const odds = sentences(
    `For ${describeScroll(scroll)}, ${recommended ? figure(recommended) : "no cap"} gives ${percent(perfectAt(recommended))} perfect hops${compared === undefined ? "" : `, against ${percent(perfectAt(compared))} at ${figure(compared)}`}.`,
    max !== undefined &&
      max < slotFps(game) &&
      max !== recommended &&
      `At the ${figure(max)} that your PC holds it is ${percent(perfectAt(max))}, which only a higher frame rate can fix.`,
    scroll.assumedEven &&
      `A real hand, ${HUMAN_SPREAD}, gets ${percent(model.solve(humanised(scroll.hand), recommended).perfect)}.`,
  );
  const goodOrSlow = fps === recommended ? "good" : "slow";
  return {
    verdict:
      fps === undefined && !movesByFrame(game)
        ? `The cap hardly matters in ${game.name}: use ${slotFps(game)} or more, or none.`
        : sentences(warning, useOrKeep(recommended, warning ? undefined : fps)),
    paragraphs: present(
      rule,
      odds,
      runsOnCs2(game) && fps !== recommended && SET_CAP_BEFORE_JOINING,
    ),
    footer: footer(game),
    result: {
      fps: fps ?? null,
      verdict: warning ? "not allowed" : fps ? goodOrSlow : "uncapped",
      frames: null,
      gapMs: model.safeGapMs(allowedFps ?? recommended),
      recommended,
    },
    chart: chart(question, recommended, perfectAt),
    followUps: [
      followUp("Why?", "explain", { topic: slotTopic(game) }),
      followUp("Best pace", "perfrate", { gap, jitter, hand, fps: recommended, game: game.id }),
    ],
  };
}

function recommend(
  { game, max }: CapQuestion,
  allowedFps: number | undefined,
  perfectAt: (fps: number) => number,
) {
  const { highest, lowest = 0 } = game.allowedFps;
  if (highest !== undefined) {
    const heldFps = Math.min(highest, max ?? highest);
    // 99.5 and 100 give the same whole-millisecond frame.
    const isSame =
      allowedFps !== undefined &&
      slotGrid(game, allowedFps).slotMs === slotGrid(game, heldFps).slotMs;
    return isSame ? allowedFps : heldFps;
  }

  const isFine = (fps: number | undefined) =>
    fps === 0 ||
    (fps !== undefined &&
      fps >= Math.max(lowest, slotFps(game)) &&
      perfectAt(0) - perfectAt(fps) < NOTICEABLE_LOSS);
  return [allowedFps, max, slotFps(game)].find(isFine) ?? 0;
}

function chart(
  { game, fps }: CapQuestion,
  recommended: number,
  perfectAt: (fps: number) => number,
): Chart {
  const { lowest, highest } = game.allowedFps;
  const fromFps = highest ? LOWEST_FPS : 60;
  const toFps = Math.max(highest ? 2 * highest : 500, 1.1 * Math.max(fps ?? 0, recommended));
  const marked = [fps, recommended].filter(
    (cap): cap is number => cap !== undefined && cap >= fromFps,
  );
  const sampled = highest
    ? range(fromFps, toFps, toFps / 200)
    : range(0, 23).map((part) => fromFps * (toFps / fromFps) ** (part / 23));
  const points = curve(
    [...sampled, ...marked].sort((a, b) => a - b),
    (cap) => 100 * perfectAt(cap),
  );
  const mark = (role: Marker["role"], name: string, cap = 0): Marker | false =>
    marked.includes(cap) && {
      role,
      at: [cap, 100 * perfectAt(cap)],
      label: `${name}: ${percent(perfectAt(cap))} at ${figure(cap)}`,
    };
  const title = highest
    ? `${game.name} KZ servers allow ${highest} fps at most`
    : `${game.name}: the higher the cap, the less it matters`;
  const barred = present<[number, number]>(
    highest !== undefined && [highest, toFps],
    lowest !== undefined && [0, lowest],
  );
  return {
    title,
    alt: `Perfect hops across frame caps. ${title}.`,
    x: { title: CAP_TITLE, min: 0, max: toFps },
    y: percentAxis(PERFS_TITLE, highestOf(points)),
    zones: barred.map((span) => ({ spans: [span], label: "not allowed" })),
    lines: [{ points, tone: "main" }],
    markers: present(
      mark("you", "you", fps),
      recommended !== fps && mark("best", "use", recommended),
    ),
  };
}
