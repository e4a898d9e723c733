import { maxBy, range } from "../../core/arithmetic.ts";
import { IDEAL_CAPS_FPS } from "../../core/cs2/caps.ts";
import { DEFAULT_CAP_FPS, LOWEST_CAP_FPS } from "../../core/cs2/rules.ts";
import { countedShare } from "../../core/cs2/solver.ts";
import { GAMES } from "../../core/games.ts";
import { HUMAN_TIMING, jumpbugOdds } from "../../core/movement/experiments/jumpbug-odds.ts";
import {
  frameInWindowChance,
  jumpbugWindowMs,
} from "../../core/movement/experiments/jumpbug-window.ts";
import { cappedFrameMs } from "../../core/scroll/gaps.ts";
import { pacedHand } from "../../core/scroll/hand.ts";
import { CAP_TITLE } from "../fpscap/question.ts";
import { curve, highestOf, percentAxis } from "../kit/chart.ts";
import { followUp, type Reply } from "../kit/reply.ts";
import { describeFps, footer, fpsOf } from "../kit/scenario.ts";
import { figure, oneIn, percent, sentences } from "../kit/words.ts";
import { describeJump, describeWindow, type JumpbugInput } from "./window.ts";

export function subtickJumpbug(fall: number, input: JumpbugInput): Reply {
  // Frames decide a jumpbug, so with no cap one has to be assumed.
  const fps = fpsOf(input, GAMES.cs2) || DEFAULT_CAP_FPS;
  const windowMs = jumpbugWindowMs(fall);
  const { gap } = input;
  const oddsAt = (cap: number) =>
    jumpbugOdds({
      windowMs,
      frameMs: cappedFrameMs(cap),
      scroll:
        gap === undefined
          ? undefined
          : { gapMs: gap, countedShare: countedShare(pacedHand(gap, 0), cap) },
    });
  const odds = oddsAt(fps);
  const frameChance = frameInWindowChance(windowMs, cappedFrameMs(fps));
  const lowFps = maxBy(IDEAL_CAPS_FPS, (cap) => oddsAt(cap).twoKeys);
  const otherFps = fps > lowFps ? lowFps : DEFAULT_CAP_FPS;

  const toFps = Math.max(500, 1.05 * fps);
  const caps = range(LOWEST_CAP_FPS, toFps, 4);
  const wheel = curve(caps, (cap) => 100 * oddsAt(cap).wheelStep);
  const keys = curve(caps, (cap) => 100 * oddsAt(cap).twoKeys);
  return {
    verdict: `Expect to hit ${oneIn(odds.wheelStep)} jumpbugs with one wheel step, and ${oneIn(odds.twoKeys)} with two keys.`,
    paragraphs: [
      sentences(
        describeWindow(fall),
        `At ${figure(fps)} fps a frame falls in it ${percent(frameChance)} of the time.`,
      ),
      sentences(
        "A jumpbug also needs jump in that same frame, which one wheel step can send.",
        `Longer frames catch two keys more often, but can skip the window: at ${otherFps} fps, two keys hit ${oneIn(oddsAt(otherFps).twoKeys)}.`,
        odds.keyAndScroll !== undefined &&
          `A duck key plus scrolling hits ${oneIn(odds.keyAndScroll)}.`,
      ),
      `Assumed, not measured: your timing is off by about ${HUMAN_TIMING.aimMs} ms, and two keys by ${HUMAN_TIMING.betweenKeysMs} ms from each other.`,
    ],
    footer: footer(
      GAMES.cs2,
      describeJump(input),
      describeFps(fps) + (input.fps ? "" : " assumed"),
    ),
    result: { windowMs, frameChance, ...odds },
    chart: {
      title: "Two keys need low fps; one wheel step does not",
      alt: `Jumpbug odds across frame caps. One wheel step stays near ${percent(odds.wheelStep)}; two keys get rarer as fps rises.`,
      x: { title: CAP_TITLE, min: 0, max: toFps },
      y: percentAxis("Jumpbugs hit", highestOf(wheel)),
      lines: [
        { points: wheel, tone: "second", dashed: true, label: "one wheel step" },
        { points: keys, tone: "main", label: "two keys" },
      ],
      markers: [{ role: "you", at: [fps, 100 * odds.twoKeys], label: `you: ${figure(fps)} fps` }],
    },
    followUps: [
      followUp("Why?", "explain", { topic: "jumpbug" }),
      followUp("Compare with CS:GO", "jumpbug", {
        fall: input.fall,
        height: input.height,
        game: "csgo128",
      }),
    ],
  };
}
