import {
  IDEAL_CAPS_FPS,
  judgeCap,
  LOWEST_IDEAL_CAP_FPS,
  recommendCap,
} from "../../core/cs2/caps.ts";
import { LOWEST_CAP_FPS } from "../../core/cs2/rules.ts";
import { cs2Model } from "../../core/scroll-model.ts";
import { explainEffects } from "../kit/effects.ts";
import { followUp, type Reply } from "../kit/reply.ts";
import { describeLanding, footer, landingOf, scrollOf } from "../kit/scenario.ts";
import { SET_CAP_BEFORE_JOINING } from "../kit/server-rules.ts";
import { anyOf, figure, present, sentences } from "../kit/words.ts";
import { betterPace, gain, lowerCap, offerToMeasure, reasons, verdict } from "./cs2-advice.ts";
import { capsChart } from "./cs2-chart.ts";
import { COOLDOWN_AND_FRAMES } from "./cs2-reasons.ts";
import type { CapQuestion } from "./question.ts";

/** Stands for the multiples when nothing says which one the PC holds. */
const EXAMPLE_CAP_FPS = 250;

export function cs2Cap(question: CapQuestion): Reply {
  const { fps, max, fall, gap, jitter, hand, isBrief } = question;
  const scroll = scrollOf(question);
  const model = cs2Model(landingOf({ fall }));
  const perfectAt = (at: number) => model.solve(scroll.hand, at).perfect;
  const cap = fps !== undefined && fps >= LOWEST_CAP_FPS ? fps : undefined;
  const recommended = recommendCap({ fps: cap, maxFps: max }, perfectAt);
  const target = recommended ?? EXAMPLE_CAP_FPS;
  const isTargetGood = judgeCap(target).verdict === "good";
  const advice = { question, model, scroll, cap, recommended, target, isTargetGood, perfectAt };

  const isKept = recommended === cap && cap !== undefined;
  const why = reasons(advice);
  const effects = explainEffects(
    { model, hand: scroll.hand, fps: target, odds: model.solve(scroll.hand, target) },
    // While the cap should change, its rounding is what the player asked about.
    { full: sentences(COOLDOWN_AND_FRAMES, why), brief: why, ...(!isKept && { cost: Infinity }) },
  );
  const landingLeads = effects.topic !== "cooldown";
  const pace = betterPace(advice);
  const aside =
    isBrief || pace || recommended === undefined
      ? undefined
      : (lowerCap(advice) ?? offerToMeasure(advice));
  const judgement = cap === undefined ? undefined : judgeCap(cap);
  return {
    verdict: sentences(verdict(advice), recommended !== undefined && pace),
    paragraphs: present(
      recommended === undefined && sentences(`${anyOf(IDEAL_CAPS_FPS)}.`, pace),
      effects.full,
      landingLeads && effects.brief,
      sentences(gain(advice), aside),
      !landingLeads && !isBrief && effects.brief,
      !isKept && SET_CAP_BEFORE_JOINING,
    ),
    footer: footer(question.game, describeLanding({ fall })),
    result: {
      fps: fps ?? null,
      verdict: judgement?.verdict ?? (fps ? "not allowed" : "uncapped"),
      frames: judgement?.frames ?? null,
      gapMs: judgement?.gapMs ?? null,
      recommended: recommended ?? null,
      perfect: perfectAt(cap ?? 0),
      perfectAtRecommended: recommended === undefined ? null : perfectAt(recommended),
    },
    chart: capsChart(perfectAt, {
      ownFps: isTargetGood ? (fps === 0 ? 0 : cap) : target,
      goodFps: isTargetGood ? target : LOWEST_IDEAL_CAP_FPS,
      goodName: recommended !== undefined && isTargetGood ? "best pick" : "a good cap",
    }),
    followUps: present(
      followUp("Why?", "explain", { topic: "fps_max" }),
      followUp(`Best pace at ${figure(target)}`, "perfrate", {
        gap,
        jitter,
        hand,
        fall,
        fps: target,
      }),
      scroll.origin !== "measured" && followUp("Measure my scroll", "scrollcheck"),
    ),
  };
}
