/** The answer for a scroll whose timing is known. */
import { diagnose } from "../../core/scroll/diagnosis.ts";
import { measuredHand } from "../../core/scroll/hand.ts";
import { followUp, type Reply } from "../kit/reply.ts";
import { describeFps, describeLanding, footer, fpsOf, gameOf } from "../kit/scenario.ts";
import { allowedCapFor, capWarning } from "../kit/server-rules.ts";
import { present, sentences } from "../kit/words.ts";
import { describeFix, pollingNote, VERDICTS } from "./diagnosis.ts";
import { histogram } from "./histogram.ts";
import { type CheckInput, underRules } from "./rules.ts";
import type { Subject } from "./subject.ts";

/** With fewer, one stray gap moves the odds by more than any fix would. */
const ENOUGH_GAPS = 20;

export function judgeTiming(subject: Subject, input: CheckInput, canSave: boolean): Reply {
  const { hand, asGiven, timing } = subject;
  const game = gameOf(input);
  const fps = fpsOf(input, game);
  const { model, odds, explanation, topic, betterCapFps } = underRules(game, hand, fps, input);
  const givenOdds = model.solve(asGiven, fps);
  const diagnosis = diagnose(model, hand, fps, {
    allowedCapFps: allowedCapFor(game, fps),
    betterCapFps,
    withoutBounce: timing?.bounces ? measuredHand(timing.gapsWithoutBounceMs) : undefined,
  });

  const gaps = timing?.gapsMs.length ?? 0;
  const isFew = timing !== undefined && gaps < ENOUGH_GAPS;
  const aimMs = "gapMs" in diagnosis ? diagnosis.gapMs : undefined;
  const setting = { fps: input.fps, fall: input.fall, game: input.game };
  return {
    verdict: `${isFew ? "Too few gaps to be sure, but your scroll seems" : "Your scroll is"} ${VERDICTS[diagnosis.kind]}.`,
    paragraphs: [
      subject.describe(odds, givenOdds),
      explanation,
      sentences(
        capWarning(game, fps),
        describeFix(diagnosis, odds.perfect, game, timing),
        timing && pollingNote(timing, odds),
        isFew && `Send ${ENOUGH_GAPS} or more gaps.`,
      ),
    ],
    footer: footer(
      game,
      game.jumping.kind === "subtick" && describeLanding(input),
      describeFps(fps),
    ),
    result: {
      gaps,
      meanGap: asGiven.meanMs,
      jitter: asGiven.jitter,
      ...givenOdds,
      diagnosis: diagnosis.kind,
      fix: { from: odds.perfect, to: diagnosis.perfect },
    },
    chart: histogram({ ...subject, safeGapMs: model.safeGapMs(fps), ignored: odds.ignored, aimMs }),
    followUps: present(
      followUp("Why?", "explain", { topic: diagnosis.kind === "uneven" ? "uneven" : topic }),
      (diagnosis.kind === "too fast" || diagnosis.kind === "too slow") &&
        followUp(`Try ${diagnosis.gapMs} ms`, "perfrate", {
          ...subject.argumentsAt(diagnosis.gapMs),
          ...setting,
        }),
      followUp("Best fps cap", "fpscap", { ...subject.argumentsAt(hand.meanMs), ...setting }),
      timing &&
        canSave &&
        followUp("Save", "save", {
          ...subject.argumentsAt(hand.meanMs),
          gaps,
          fps: input.fps,
          game: input.game,
        }),
    ),
  };
}
