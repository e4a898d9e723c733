/** The answer for a scroll whose timing is known. */
import { recommendCap } from "../../core/cs2/caps.ts";
import type { GameId, Jumping } from "../../core/games.ts";
import { type Diagnosis, diagnose, PRACTISED_JITTER } from "../../core/scroll/diagnosis.ts";
import { measuredHand } from "../../core/scroll/hand.ts";
import type { Odds } from "../../core/scroll/odds.ts";
import { toSketch } from "../../core/scroll/sketch.ts";
import { cs2Model, slotModel } from "../../core/scroll-model.ts";
import type { Rate, Timing } from "../../inputs/scroll/reading.ts";
import { capLine } from "../fpscap/question.ts";
import type { Context } from "../kit/command.ts";
import { explainEffects } from "../kit/effects.ts";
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
  landingOf,
} from "../kit/scenario.ts";
import { capWarning, SET_CAP_BEFORE_JOINING } from "../kit/server-rules.ts";
import { explainSlots, slotTopic } from "../kit/slot-rule.ts";
import { changeInPerfs, count, figure, percent, present, sentences } from "../kit/words.ts";
import { histogram } from "./histogram.ts";

/** With fewer, one stray gap moves the odds by more than any fix would. */
export const ENOUGH_GAPS = 20;

type Source = Timing | Rate | { kind: "sketch"; gapsMs: number[] };

export interface CheckInput {
  readonly fps?: number | undefined;
  readonly fall?: number | "ledge" | undefined;
  readonly game?: GameId | undefined;
}

export function judgeTiming(
  source: Source,
  input: CheckInput,
  jumping: Exclude<Jumping, { kind: "held" }>,
  context?: Context,
): Reply {
  const game = gameOf(input);
  const fps = fpsOf(input, game);
  const { fall } = input;
  const gapsMs = source.kind === "rate" ? [source.gapMs] : source.gapsMs;
  const timing = source.kind === "timing" ? source : undefined;
  const hand = measuredHand(gapsMs);

  const { model, explain, betterCapFps } = (() => {
    if (jumping.kind === "slots") {
      const explain = (odds: Odds) => ({
        topic: slotTopic(game),
        full: explainSlots(game, jumping, fps, odds),
        brief: "",
      });
      return { model: slotModel(game, jumping.perf), explain, betterCapFps: undefined };
    }
    const model = cs2Model(landingOf({ fall }));
    return {
      model,
      explain: (odds: Odds) => explainEffects({ model, hand, fps, odds }),
      betterCapFps: recommendCap(
        { fps: fps || undefined, maxFps: undefined },
        (cap) => model.solve(hand, cap).perfect,
      ),
    };
  })();
  const odds = model.solve(hand, fps);
  const withoutBounce = timing?.bounces ? measuredHand(timing.gapsWithoutBounceMs) : undefined;
  const diagnosis = diagnose(model, hand, fps, { betterCapFps, withoutBounce });
  const effects = explain(odds);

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
      sentences(effects.full, effects.brief),
      sentences(
        fix(diagnosis, odds.perfect, timing),
        timing && pollingNote(timing, odds),
        isFew && `Send ${ENOUGH_GAPS} or more gaps to be sure.`,
        capWarning(game, fps),
      ),
    ),
    footer: footer(game, jumping.kind === "subtick" && describeLanding({ fall }), describeFps(fps)),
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
        topic: diagnosis.kind === "uneven" ? "uneven" : effects.topic,
      }),
      aimMs !== undefined &&
        followUp(`Try ${aimMs} ms`, "perfrate", {
          ...asArguments(aimMs / hand.meanMs),
          ...setting,
        }),
      followUp("Best fps cap", "fpscap", { ...asArguments(), ...setting }),
      timing &&
        context?.memory &&
        followUp("Save", "save", {
          ...asArguments(),
          gaps: gapsMs.length,
          fps: input.fps,
          game: input.game,
        }),
    ),
  };
}

const VERDICTS: Record<Diagnosis["kind"], string> = {
  "too fast": "too fast",
  "too slow": "too slow",
  uneven: "uneven",
  "bad cap": "held back by a bad fps cap",
  fine: "fine",
};

function describeSource(source: Source, pace: string): string {
  if (source.kind === "sketch") return `The saved scroll is ${pace}.`;
  if (source.kind === "rate") return `Read as ${source.takenAs}: ${pace}.`;
  const bursts = source.bursts > 1 ? ` in ${source.bursts.toLocaleString("en-US")} bursts` : "";
  return `Read as ${source.takenAs} (${count(source.gapsMs.length, "gap")}${bursts}): ${pace}.`;
}

function fix(diagnosis: Diagnosis, perfect: number, timing: Timing | undefined): string {
  const gain = `That ${changeInPerfs(perfect, diagnosis.perfect)}.`;
  switch (diagnosis.kind) {
    case "too fast":
      return `Slow down to a notch every ${diagnosis.gapMs} ms. ${gain}`;
    case "too slow":
      return `Speed up to a notch every ${diagnosis.gapMs} ms, in short bursts. ${gain}`;
    case "bad cap":
      return `Use ${capLine(diagnosis.fps)}. ${gain} ${SET_CAP_BEFORE_JOINING}`;
    case "fine":
      return "Keep it as it is: no single change would gain much.";
    case "uneven":
      return diagnosis.cause === "bounce"
        ? `Your wheel seems to bounce, firing ${count(timing?.bounces ?? 0, "extra press", "extra presses")}. Bind only one direction, and clean or replace the wheel. ${gain}`
        : `Roll the wheel smoothly instead of flicking it, to get within ${percent(PRACTISED_JITTER)} of your pace. ${gain}`;
  }
}

/** A slow-polling mouse turns a gap just short of the cooldown into one far short of it. */
function pollingNote({ pollingGridMs }: Timing, { ignored }: Odds): string | undefined {
  if (pollingGridMs === undefined || ignored < 0.02) return undefined;
  return `Your mouse's polling rounds every gap to ${figure(pollingGridMs)} ms steps (${figure(1000 / pollingGridMs, 0)} Hz), which cuts some of them short.`;
}
