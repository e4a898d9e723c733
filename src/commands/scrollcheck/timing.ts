/** The answer for a scroll whose timing is known. */
import { diagnose } from "../../core/scroll/diagnosis.ts";
import { measuredHand } from "../../core/scroll/hand.ts";
import { toSketch } from "../../core/scroll/sketch.ts";
import type { Rate, Timing } from "../../inputs/scroll/reading.ts";
import { followUp, type Reply } from "../kit/reply.ts";
import {
  describeFps,
  describeLanding,
  describePace,
  footer,
  fpsOf,
  gameOf,
  HUMAN_SPREAD,
  humanised,
} from "../kit/scenario.ts";
import { capWarning } from "../kit/server-rules.ts";
import { count, percent, present, sentences } from "../kit/words.ts";
import { describeFix, pollingNote, VERDICTS } from "./diagnosis.ts";
import { histogram } from "./histogram.ts";
import { type CheckInput, underRules } from "./rules.ts";

/** With fewer, one stray gap moves the odds by more than any fix would. */
const ENOUGH_GAPS = 20;

type Source = Timing | Rate | { kind: "sketch"; gapsMs: number[] };

export function judgeTiming(source: Source, input: CheckInput, canSave: boolean): Reply {
  const game = gameOf(input);
  const fps = fpsOf(input, game);
  const { fall } = input;
  const gapsMs = source.kind === "rate" ? [source.gapMs] : source.gapsMs;
  const timing = source.kind === "timing" ? source : undefined;
  const hand = measuredHand(gapsMs);

  const { model, odds, explanation, topic, betterCapFps } = underRules(game, hand, fps, input);
  const withoutBounce = timing?.bounces ? measuredHand(timing.gapsWithoutBounceMs) : undefined;
  const diagnosis = diagnose(model, hand, fps, { betterCapFps, withoutBounce });

  const isFew = timing !== undefined && gapsMs.length < ENOUGH_GAPS;
  const aimMs = "gapMs" in diagnosis ? diagnosis.gapMs : undefined;
  const asArguments = (scale = 1) =>
    source.kind === "rate"
      ? { gap: source.gapMs * scale }
      : { hand: toSketch(gapsMs.map((gapMs) => gapMs * scale)) };
  const setting = { fps: input.fps, fall, game: input.game };
  const kept = odds.kept > odds.perfect ? `, and ${percent(odds.kept)} keep their speed` : "";
  return {
    verdict: isFew
      ? `Too few gaps to be sure, but your scroll looks ${VERDICTS[diagnosis.kind]}.`
      : `Your scroll is ${VERDICTS[diagnosis.kind]}.`,
    paragraphs: present(
      sentences(
        describeSource(source, describePace(hand)),
        `${percent(odds.perfect)} of hops are perfect${kept}.`,
        source.kind === "rate" &&
          `A real hand, ${HUMAN_SPREAD}, gets ${percent(model.solve(humanised(hand), fps).perfect)}.`,
      ),
      explanation,
      sentences(
        describeFix(diagnosis, odds.perfect, timing),
        timing && pollingNote(timing, odds),
        isFew && `Send ${ENOUGH_GAPS} or more gaps to be sure.`,
        capWarning(game, fps),
      ),
    ),
    footer: footer(
      game,
      game.jumping.kind === "subtick" && describeLanding({ fall }),
      describeFps(fps),
    ),
    result: {
      gaps: timing?.gapsMs.length ?? 0,
      meanGap: hand.meanMs,
      jitter: hand.jitter,
      ...odds,
      diagnosis: diagnosis.kind,
      perfectAfterFix: diagnosis.perfect,
    },
    chart: histogram({
      gapsMs,
      meanMs: hand.meanMs,
      safeGapMs: model.safeGapMs(fps),
      ignored: odds.ignored,
      aimMs,
    }),
    followUps: present(
      followUp("Why?", "explain", {
        topic: diagnosis.kind === "uneven" ? "uneven" : topic,
      }),
      aimMs !== undefined &&
        followUp(`Try ${aimMs} ms`, "perfrate", {
          ...asArguments(aimMs / hand.meanMs),
          ...setting,
        }),
      followUp("Best fps cap", "fpscap", { ...asArguments(), ...setting }),
      timing &&
        canSave &&
        followUp("Save", "save", {
          ...asArguments(),
          gaps: gapsMs.length,
          fps: input.fps,
          game: input.game,
        }),
    ),
  };
}

function describeSource(source: Source, pace: string): string {
  if (source.kind === "sketch") return `The saved scroll is ${pace}.`;
  if (source.kind === "rate") return `Read as ${source.takenAs}: ${pace}.`;
  const bursts = source.bursts > 1 ? ` in ${source.bursts.toLocaleString("en-US")} bursts` : "";
  return `Read as ${source.takenAs} (${count(source.gapsMs.length, "gap")}${bursts}): ${pace}.`;
}
