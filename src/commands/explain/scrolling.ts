/** Topics about the hand and the cap in CS2. */
import { range } from "../../core/arithmetic.ts";
import {
  IDEAL_CAP_STEP_FPS,
  IDEAL_CAPS_FPS,
  lotteryRange,
  recommendCap,
} from "../../core/cs2/caps.ts";
import { MEASURED_CEILING } from "../../core/cs2/measured.ts";
import { COOLDOWN_MS, DEFAULT_CAP_FPS, SAFE_GAP_MS, STEP_MS } from "../../core/cs2/rules.ts";
import { countedShare } from "../../core/cs2/solver.ts";
import { GAMES, type Game } from "../../core/games.ts";
import { EXAMPLE_HAND, pacedHand } from "../../core/scroll/hand.ts";
import { bestPace } from "../../core/scroll/odds.ts";
import { cs2Model, slotModel } from "../../core/scroll-model.ts";
import { perfWithin } from "../../core/slots/rules.ts";
import { capsChart } from "../fpscap/cs2-chart.ts";
import { COOLDOWN_AND_FRAMES, reasonFor } from "../fpscap/cs2-reasons.ts";

import { barChart } from "../kit/bar-chart.ts";
import { curve, highestOf, percentAxis } from "../kit/chart.ts";
import { PACE_TITLE, PERFS_TITLE, paceLine, paceSamplesMs } from "../kit/pace-chart.ts";
import { followUp } from "../kit/reply.ts";
import { FLAT_LANDING, HUMAN_SPREAD, humanised } from "../kit/scenario.ts";
import { SET_CAP_BEFORE_JOINING } from "../kit/server-rules.ts";
import { anyOf, capLine, figure, ms, percent } from "../kit/words.ts";
import { CS2_CREDIT, EXAMPLE, type Topic } from "./topic.ts";

const STEADY_JITTER = 0.1;
const measure = followUp("Measure my scroll", "scrollcheck");

export const start: Topic = {
  id: "start",
  name: "Quick start",
  aliases: ["basics", "beginner", "bhop", "bunnyhop", "how to bhop"],
  credit: CS2_CREDIT,
  card() {
    const { solve, safeGapMs } = cs2Model(FLAT_LANDING);
    const cap = recommendCap({ fps: DEFAULT_CAP_FPS, maxFps: undefined }, () => 0) ?? 0;
    const steady = bestPace(solve, pacedHand(1, STEADY_JITTER), cap, safeGapMs(cap));
    const steps = [
      {
        name: "Too fast",
        chance: solve(humanised({ meanMs: 14 }), DEFAULT_CAP_FPS).perfect,
        tone: "bad" as const,
      },
      { name: "Right pace", chance: solve(EXAMPLE_HAND, DEFAULT_CAP_FPS).perfect },
      { name: "+ good cap", chance: solve(EXAMPLE_HAND, cap).perfect },
      { name: "+ steady hand", chance: steady.odds.perfect },
    ];
    return {
      verdict: "To bunnyhop in CS2, scroll steadily, and slower than you think.",
      paragraphs: [
        `Put jump on the wheel with \`bind mwheeldown +jump\`. Just before each landing, roll a short, smooth burst: a notch every ${EXAMPLE_HAND.meanMs} ms or so. Presses under ${ms(SAFE_GAP_MS)} apart are ignored.`,
        `Use ${capLine(cap)}, or the highest multiple of ${IDEAL_CAP_STEP_FPS} that your PC holds. Finish switching strafe keys before you come down.`,
        `Expect to miss. A hand like that, ${HUMAN_SPREAD}, gets ${percent(solve(EXAMPLE_HAND, cap).perfect)} perfect hops, which lose no speed. Even a bot measured only ${percent(MEASURED_CEILING.perfect)}.`,
      ],
      chart: barChart(
        "Pace comes first, then cap and steadiness",
        { title: PERFS_TITLE, suffix: "%" },
        steps.map(({ chance, ...step }) => ({
          ...step,
          value: 100 * chance,
          label: percent(chance),
        })),
      ),
      followUps: [measure, followUp("What is a perfect hop?", "explain", { topic: "perf" })],
    };
  },
};

export const cooldown: Topic = {
  id: "cooldown",
  name: "Cooldown rounding",
  aliases: ["lockout", "rounding", "spam", "ignored", "too fast", "sv_jump_spam_penalty_time"],
  credit: CS2_CREDIT,
  card() {
    const counted = (gapMs: number) => countedShare(pacedHand(gapMs, 0), 0);
    const edgeMs = 15.7;
    const title = `${ms(SAFE_GAP_MS)} always counts; ${ms(COOLDOWN_MS)} never does`;
    return {
      verdict: "Scroll too fast in CS2 and you don't jump at all.",
      paragraphs: [
        `CS2 ignores a jump press within ${ms(COOLDOWN_MS)} of the one before. An ignored press restarts that wait, so a fast scroll can lock you out for the whole landing.`,
        `Press times are first rounded to steps of ${figure(STEP_MS, 2)} ms, so only gaps of ${ms(SAFE_GAP_MS)} or more always count. In between it is luck: at ${edgeMs} ms, ${percent(counted(edgeMs))} get through.`,
        `No hand is exact, so leave a margin. Aim for about ${EXAMPLE_HAND.meanMs} ms: a little slow costs far less than a little fast.`,
      ],
      chart: {
        title,
        alt: `The share of presses that count, by gap. ${title}.`,
        x: { title: PACE_TITLE, min: 15, max: 16.5, step: 0.5 },
        y: percentAxis("Presses that count", 100),
        zones: [{ spans: [[15, COOLDOWN_MS]], label: "locked out" }],
        lines: [
          {
            points: curve([15, COOLDOWN_MS, SAFE_GAP_MS, 16.5], (gapMs) => 100 * counted(gapMs)),
            tone: "main",
          },
        ],
        markers: [
          {
            role: "you",
            at: [edgeMs, 100 * counted(edgeMs)],
            label: `${edgeMs} ms: ${percent(counted(edgeMs))}`,
          },
          { role: "best", at: [SAFE_GAP_MS, 100 * counted(SAFE_GAP_MS)], label: "always counts" },
        ],
      },
      followUps: [measure, followUp("What caps change", "explain", { topic: "fps_max" })],
    };
  },
};

export const fpsMax: Topic = {
  id: "fps_max",
  name: "Fps caps",
  aliases: ["fps", "frame cap", "frame rate", "62.5", "fpscap"],
  credit: CS2_CREDIT,
  card() {
    const { solve } = cs2Model(FLAT_LANDING);
    const perfectAt = (fps: number) => solve(EXAMPLE_HAND, fps).perfect;
    const frames = 4;
    const { fromFps, toFps } = lotteryRange(frames);
    const [good, bad] = [frames * IDEAL_CAP_STEP_FPS, (frames * 1000) / COOLDOWN_MS];
    return {
      verdict: `Set \`fps_max\` to a multiple of ${IDEAL_CAP_STEP_FPS} that your PC holds.`,
      paragraphs: [
        `${COOLDOWN_AND_FRAMES} ${reasonFor(good)} ${reasonFor(bad)}`,
        `For ${EXAMPLE}, that is ${percent(perfectAt(good))} perfect hops against ${percent(perfectAt(bad))}.`,
        `Use ${anyOf(IDEAL_CAPS_FPS.filter((cap) => cap <= 500))}, and avoid the range just above each, such as ${fromFps} to ${Math.floor(toFps)}. ${SET_CAP_BEFORE_JOINING}`,
      ],
      chart: {
        ...capsChart(perfectAt),
        markers: [
          {
            role: "best",
            at: [good, 100 * perfectAt(good)],
            label: `${good}: ${percent(perfectAt(good))}`,
          },
          {
            role: "you",
            at: [bad, 100 * perfectAt(bad)],
            label: `${bad}: ${percent(perfectAt(bad))}`,
          },
        ],
      },
      followUps: [
        followUp(`Judge the default, ${DEFAULT_CAP_FPS}`, "fpscap", { fps: DEFAULT_CAP_FPS }),
      ],
    };
  },
};

export const uneven: Topic = {
  id: "uneven",
  name: "Uneven scrolling",
  aliases: ["jitter", "rhythm", "consistency", "inconsistent", "scroll speed", "pace", "scroll"],
  credit: CS2_CREDIT,
  card() {
    const model = cs2Model(FLAT_LANDING);
    const at = (jitter: number) => {
      const hand = pacedHand(MEASURED_CEILING.gapMs, jitter);
      const points = paceLine(model, hand, 0, paceSamplesMs(SAFE_GAP_MS, 35, 0.125));
      return {
        hand,
        points,
        best: bestPace(model.solve, hand, 0, SAFE_GAP_MS),
        label: `±${percent(jitter)}`,
      };
    };
    const [even, steady, loose] = [at(0), at(STEADY_JITTER), at(EXAMPLE_HAND.jitter)];
    const peak = ({ best }: typeof even) => `${percent(best.odds.perfect)} at ${best.gapMs} ms`;
    return {
      verdict: "The less even your scroll, the slower it should be.",
      paragraphs: [
        `A metronome does best right at the cooldown: a notch every ${even.best.gapMs} ms gives ${percent(even.best.odds.perfect)} perfect hops. But a real hand is early half the time, and an early press is ignored. Give or take ${percent(STEADY_JITTER)}, that same pace gets only ${percent(model.solve(steady.hand, 0).perfect)}.`,
        `Slowing down wins most of it back: that hand gets ${peak(steady)}. One that varies by ${percent(loose.hand.jitter)} gets ${peak(loose)}.`,
        "Roll the wheel with one smooth stroke rather than a flick, and measure it with `/scrollcheck`.",
      ],
      chart: {
        title: "An uneven hand peaks lower and later",
        alt: `Perfect hops by pace. An even hand peaks at ${peak(even)}, ${steady.label} at ${peak(steady)} and ${loose.label} at ${peak(loose)}.`,
        x: { title: PACE_TITLE, min: 10, max: 35 },
        y: percentAxis(PERFS_TITLE, highestOf(even.points)),
        zones: [{ spans: [[10, SAFE_GAP_MS]], label: "too fast" }],
        lines: [
          { points: even.points, tone: "muted", dashed: true, label: "perfectly even" },
          { points: steady.points, tone: "second", label: steady.label },
          { points: loose.points, tone: "main", label: loose.label },
        ],
      },
      followUps: [measure],
    };
  },
};

export const csgo: Topic = {
  id: "csgo",
  name: "Coming from CS:GO",
  aliases: ["64 tick", "128 tick", "64t", "128t", "csgo64", "csgo128", "tickrate", "subtick"],
  credit: CS2_CREDIT,
  card() {
    const cs2 = cs2Model(FLAT_LANDING);
    const old = (game: Game) => {
      const model = slotModel(game, perfWithin(1));
      const gapMs = model.safeGapMs(0);
      const even = pacedHand(gapMs, 0);
      return {
        model,
        gapMs,
        even,
        points: paceLine(model, even, 0, range(0, 48, gapMs / 16).slice(1)),
      };
    };
    const [at64, at128] = [old(GAMES.csgo64), old(GAMES.csgo128)];
    const quick = pacedHand(0.75 * at128.gapMs, 0);
    const best = bestPace(cs2.solve, EXAMPLE_HAND, 0, SAFE_GAP_MS);
    return {
      verdict: "From 64 tick, scroll faster in CS2. From 128 tick, scroll slower.",
      paragraphs: [
        `CS:GO wanted a press every second tick: ${figure(at64.gapMs, 0)} ms on 64 tick, ${ms(at128.gapMs)} on 128. Both gave ${percent(at64.model.solve(at64.even, 0).perfect)} perfect hops at best.`,
        `In CS2 the 64 tick rhythm gets only ${percent(cs2.solve(at64.even, 0).perfect)}. The 128 tick rhythm sits on the edge of a hard cooldown: an even ${figure(quick.meanMs, 0)} ms scroll used to get ${percent(at128.model.solve(quick, 0).perfect)} and now gets ${percent(cs2.solve(quick, 0).perfect)}.`,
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
          {
            points: paceLine(cs2, quick, 0, paceSamplesMs(SAFE_GAP_MS, 45, 0.125)),
            tone: "main",
            label: "CS2",
          },
        ],
      },
      followUps: [
        followUp("64 tick odds", "perfrate", { game: "csgo64" }),
        followUp("128 tick odds", "perfrate", { game: "csgo128" }),
      ],
    };
  },
};
