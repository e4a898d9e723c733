/** Topics about the hand and the cap in CS2. */

import { range } from "../../core/arithmetic.ts";
import { idealCapStepFps, judgeCap, lotteryRange, recommendCap } from "../../core/cs2/caps.ts";
import {
  CS2_RULES,
  DEFAULT_CAP_FPS,
  MEASURED_CEILING,
  STEP_MS,
  safeGapMs,
} from "../../core/cs2/rules.ts";
import { countedShare } from "../../core/cs2/solver.ts";
import { GAMES, type Game } from "../../core/games.ts";
import { EXAMPLE_HAND, humanised, pacedHand } from "../../core/scroll/hand.ts";
import { bestPace } from "../../core/scroll/odds.ts";
import { cs2Model, scrollModel } from "../../core/scroll-model.ts";
import {
  barChart,
  chanceBar,
  curve,
  highestOf,
  type Marker,
  percentAxis,
} from "../../reply/chart.ts";
import { anyOf, figure, ms, percent } from "../../reply/words.ts";
import { followUp, MEASURE_MY_SCROLL } from "../follow-up.ts";
import { sweepChart } from "../fpscap/chart.ts";
import { type CapOdds, capSweep } from "../fpscap/cs2-analysis.ts";
import { paceSamplesMs, percentByPace } from "../mechanics/analysis.ts";
import { cooldownAndFrames, reasonFor } from "../mechanics/words.ts";
import {
  capLine,
  HUMAN_SPREAD,
  PACE_TITLE,
  PERFS_TITLE,
  SET_CAP_BEFORE_JOINING,
} from "../phrases.ts";
import { CS2_CREDIT, defineTopic, EXAMPLE, type Topic } from "./topic.ts";

const STEADY_JITTER = 0.1;
const SAFE_GAP_MS = safeGapMs(CS2_RULES);
const { cooldownMs: COOLDOWN_MS } = CS2_RULES;
const CAP_STEP_FPS = idealCapStepFps(CS2_RULES);

export const start: Topic = defineTopic({
  name: "Quick start",
  aliases: ["basics", "beginner", "bhop", "bunnyhop", "how to bhop"],
  credit: CS2_CREDIT,
  analyse() {
    const model = cs2Model(CS2_RULES);
    const cap = recommendCap(CS2_RULES, { fps: DEFAULT_CAP_FPS }, () => 0) ?? 0;
    return {
      cap,
      tooFast: model.solve(humanised(14), DEFAULT_CAP_FPS).perfect,
      paced: model.solve(EXAMPLE_HAND, DEFAULT_CAP_FPS).perfect,
      capped: model.solve(EXAMPLE_HAND, cap).perfect,
      steady: bestPace(model, pacedHand(1, STEADY_JITTER), cap).odds.perfect,
    };
  },
  word: ({ cap, tooFast, paced, capped, steady }) => ({
    verdict: "To bunnyhop in CS2, scroll steadily, and slower than you think.",
    paragraphs: [
      `Put jump on the wheel with \`bind mwheeldown +jump\`. Just before each landing, roll a short, smooth burst: a notch every ${EXAMPLE_HAND.meanMs} ms or so. Presses under ${ms(SAFE_GAP_MS)} apart are ignored.`,
      `Use ${capLine(GAMES.cs2, cap)}, or the highest multiple of ${CAP_STEP_FPS} that your PC holds. Finish switching strafe keys before you come down.`,
      `Expect to miss. A hand like that, ${HUMAN_SPREAD}, gets ${percent(capped)} perfect hops, which lose no speed. Even a bot measured only ${percent(MEASURED_CEILING.perfect)}.`,
    ],
    chart: barChart(
      "Pace comes first, then cap and steadiness",
      { title: PERFS_TITLE, suffix: "%" },
      [
        { ...chanceBar("Too fast", tooFast), tone: "bad" },
        chanceBar("Right pace", paced),
        chanceBar("+ good cap", capped),
        chanceBar("+ steady hand", steady),
      ],
    ),
  }),
  followUps: [MEASURE_MY_SCROLL, followUp("What is a perfect hop?", "explain", { topic: "perf" })],
});

export const cooldown: Topic = defineTopic({
  name: "Cooldown rounding",
  aliases: ["lockout", "rounding", "spam", "ignored", "too fast", "sv_jump_spam_penalty_time"],
  credit: CS2_CREDIT,
  analyse() {
    const countedAt = (gapMs: number) => countedShare(CS2_RULES, pacedHand(gapMs, 0), 0);
    const edgeMs = 15.7;
    const points = curve([15, COOLDOWN_MS, SAFE_GAP_MS, 16.5], (gapMs) => 100 * countedAt(gapMs));
    return { edgeMs, atEdge: countedAt(edgeMs), atSafeGap: countedAt(SAFE_GAP_MS), points };
  },
  word({ edgeMs, atEdge, atSafeGap, points }) {
    const title = `${ms(SAFE_GAP_MS)} always counts; ${ms(COOLDOWN_MS)} never does`;
    return {
      verdict: "Scroll too fast in CS2 and you don't jump at all.",
      paragraphs: [
        `CS2 ignores a jump press within ${ms(COOLDOWN_MS)} of the one before. An ignored press restarts that wait, so a fast scroll can lock you out for the whole landing.`,
        `Press times are first rounded to steps of ${figure(STEP_MS, 2)} ms, so only gaps of ${ms(SAFE_GAP_MS)} or more always count. In between it is luck: at ${edgeMs} ms, ${percent(atEdge)} get through.`,
        `No hand is exact, so leave a margin. Aim for about ${EXAMPLE_HAND.meanMs} ms: a little slow costs far less than a little fast.`,
      ],
      chart: {
        title,
        alt: `The share of presses that count, by gap. ${title}.`,
        x: { title: PACE_TITLE, min: 15, max: 16.5, step: 0.5 },
        y: percentAxis("Presses that count", 100),
        zones: [{ spans: [[15, COOLDOWN_MS]], label: "locked out" }],
        lines: [{ points, tone: "main" }],
        markers: [
          { role: "you", at: [edgeMs, 100 * atEdge], label: `${edgeMs} ms: ${percent(atEdge)}` },
          { role: "best", at: [SAFE_GAP_MS, 100 * atSafeGap], label: "always counts" },
        ],
      },
    };
  },
  followUps: [MEASURE_MY_SCROLL, followUp("What caps change", "explain", { topic: "fps_max" })],
});

export const fpsMax: Topic = defineTopic({
  name: "Fps caps",
  aliases: ["fps", "frame cap", "frame rate", "62.5", "fpscap"],
  credit: CS2_CREDIT,
  analyse() {
    const model = cs2Model(CS2_RULES);
    const judged = (fps: number) => ({
      ...judgeCap(CS2_RULES, fps),
      ...model.solve(EXAMPLE_HAND, fps),
    });
    const frames = 4;
    return {
      good: judged(frames * CAP_STEP_FPS),
      bad: judged((frames * 1000) / COOLDOWN_MS),
      lottery: lotteryRange(CS2_RULES, frames),
      sweep: capSweep(model, EXAMPLE_HAND),
    };
  },
  word({ good, bad, lottery: { fromFps, toFps }, sweep }) {
    const mark = (role: Marker["role"], { fps, perfect }: CapOdds): Marker => ({
      role,
      at: [fps, 100 * perfect],
      label: `${fps}: ${percent(perfect)}`,
    });
    return {
      verdict: `Set \`fps_max\` to a multiple of ${CAP_STEP_FPS} that your PC holds.`,
      paragraphs: [
        `${cooldownAndFrames(COOLDOWN_MS)} ${reasonFor(good)} ${reasonFor(bad)}`,
        `For ${EXAMPLE}, that is ${percent(good.perfect)} perfect hops against ${percent(bad.perfect)}.`,
        `Use ${anyOf(sweep.goodCaps.filter((cap) => cap <= 500))}, and avoid the range just above each, such as ${fromFps} to ${Math.floor(toFps)}. ${SET_CAP_BEFORE_JOINING}`,
      ],
      chart: { ...sweepChart(sweep), markers: [mark("best", good), mark("you", bad)] },
    };
  },
  followUps: [
    followUp(`Judge the default, ${DEFAULT_CAP_FPS}`, "fpscap", { fps: DEFAULT_CAP_FPS }),
  ],
});

export const uneven: Topic = defineTopic({
  name: "Uneven scrolling",
  aliases: ["jitter", "rhythm", "consistency", "inconsistent", "scroll speed", "pace", "scroll"],
  credit: CS2_CREDIT,
  analyse() {
    const model = cs2Model(CS2_RULES);
    const at = (jitter: number) => {
      const hand = pacedHand(MEASURED_CEILING.gapMs, jitter);
      const points = percentByPace(model, hand, 0, paceSamplesMs(SAFE_GAP_MS, 35));
      return { jitter, points, ...model.solve(hand, 0), best: bestPace(model, hand, 0) };
    };
    return { even: at(0), steady: at(STEADY_JITTER), loose: at(EXAMPLE_HAND.jitter) };
  },
  word({ even, steady, loose }) {
    const peak = ({ best }: typeof even) => `${percent(best.odds.perfect)} at ${best.gapMs} ms`;
    const label = ({ jitter }: typeof even) => `±${percent(jitter)}`;
    return {
      verdict: "The less even your scroll, the slower it should be.",
      paragraphs: [
        `A metronome does best right at the cooldown: a notch every ${even.best.gapMs} ms gives ${percent(even.best.odds.perfect)} perfect hops. But a real hand is early half the time, and an early press is ignored. Give or take ${percent(STEADY_JITTER)}, that same pace gets only ${percent(steady.perfect)}.`,
        `Slowing down wins most of it back: that hand gets ${peak(steady)}. One that varies by ${percent(loose.jitter)} gets ${peak(loose)}.`,
        "Roll the wheel with one smooth stroke rather than a flick, and measure it with `/scrollcheck`.",
      ],
      chart: {
        title: "An uneven hand peaks lower and later",
        alt: `Perfect hops by pace. An even hand peaks at ${peak(even)}, ${label(steady)} at ${peak(steady)} and ${label(loose)} at ${peak(loose)}.`,
        x: { title: PACE_TITLE, min: 10, max: 35 },
        y: percentAxis(PERFS_TITLE, highestOf(even.points)),
        zones: [{ spans: [[10, SAFE_GAP_MS]], label: "too fast" }],
        lines: [
          { points: even.points, tone: "muted", dashed: true, label: "perfectly even" },
          { points: steady.points, tone: "second", label: label(steady) },
          { points: loose.points, tone: "main", label: label(loose) },
        ],
      },
    };
  },
  followUps: [MEASURE_MY_SCROLL],
});

export const csgo: Topic = defineTopic({
  name: "Coming from CS:GO",
  aliases: ["64 tick", "128 tick", "64t", "128t", "csgo64", "csgo128", "tickrate", "subtick"],
  credit: CS2_CREDIT,
  analyse() {
    const cs2 = cs2Model(CS2_RULES);
    const old = (game: Game, share = 1) => {
      const model = scrollModel(game);
      const even = pacedHand(share * model.safeGapMs(0), 0);
      const points = percentByPace(model, even, 0, range(0, 48, even.meanMs / 16).slice(1));
      const was = model.solve(even, 0).perfect;
      return { gapMs: even.meanMs, was, now: cs2.solve(even, 0).perfect, points };
    };
    return {
      at64: old(GAMES.csgo64),
      at128: old(GAMES.csgo128),
      quick: old(GAMES.csgo128, 0.75),
      best: bestPace(cs2, EXAMPLE_HAND, 0),
      points: percentByPace(cs2, pacedHand(1, 0), 0, paceSamplesMs(SAFE_GAP_MS, 45)),
    };
  },
  word: ({ at64, at128, quick, best, points }) => ({
    verdict: "From 64 tick, scroll faster in CS2. From 128 tick, scroll slower.",
    paragraphs: [
      `CS:GO wanted a press every second tick: ${figure(at64.gapMs, 0)} ms on 64 tick, ${ms(at128.gapMs)} on 128. Both gave ${percent(at64.was)} perfect hops at best.`,
      `In CS2 the 64 tick rhythm gets only ${percent(at64.now)}. The 128 tick rhythm sits on the edge of a hard cooldown: an even ${figure(quick.gapMs, 0)} ms scroll used to get ${percent(quick.was)} and now gets ${percent(quick.now)}.`,
      `For a real hand, ${HUMAN_SPREAD}, aim for ${best.gapMs} ms, which gives ${percent(best.odds.perfect)}.`,
    ],
    chart: {
      title: "CS:GO forgave a fast scroll; CS2 does not",
      alt: "Perfect hops by pace for an even hand. Both CS:GO tick rates ramp up to their peak, while CS2 jumps from nothing to its peak at the cooldown.",
      x: { title: PACE_TITLE, min: 0, max: 45 },
      y: percentAxis(PERFS_TITLE, highestOf(at64.points)),
      lines: [
        { points: at64.points, tone: "muted", dashed: true, label: "64 tick" },
        { points: at128.points, tone: "second", dashed: true, label: "128 tick" },
        { points, tone: "main", label: "CS2" },
      ],
    },
  }),
  followUps: [
    followUp("64 tick odds", "perfrate", { game: "csgo64" }),
    followUp("128 tick odds", "perfrate", { game: "csgo128" }),
  ],
});
