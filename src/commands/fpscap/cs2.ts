import { maxBy } from "../../core/arithmetic.ts";
import { IDEAL_CAPS_FPS, judgeCap, recommendCap } from "../../core/cs2/caps.ts";
import { DEFAULT_CAP_FPS, LOWEST_CAP_FPS } from "../../core/cs2/rules.ts";
import { type Cs2Model, cs2Model } from "../../core/scroll-model.ts";
import { explainEffects } from "../kit/effects.ts";
import { followUp, type Reply } from "../kit/reply.ts";
import {
  describeFps,
  describeLanding,
  describeScroll,
  footer,
  HUMAN_SPREAD,
  humanised,
  landingOf,
  type Scroll,
  scrollOf,
} from "../kit/scenario.ts";
import { SET_CAP_BEFORE_JOINING } from "../kit/server-rules.ts";
import {
  anyOf,
  capLine,
  changeInPerfs,
  differs,
  figure,
  percent,
  present,
  sentences,
} from "../kit/words.ts";
import { capsChart } from "./cs2-chart.ts";
import { COOLDOWN_AND_FRAMES, reasonFor } from "./cs2-reasons.ts";
import { type CapQuestion, useOrKeep } from "./question.ts";

/** A lower cap costs input lag, so it is mentioned only for a gain of this many points. */
const WORTH_THE_LAG_POINTS = 2;
/** Stands for the multiples when nothing says which one the PC holds. */
const EXAMPLE_CAP_FPS = 250;

interface CapAdvice {
  readonly question: CapQuestion;
  readonly model: Cs2Model;
  readonly scroll: Scroll;
  /** The player's cap, if they have one and it exists. */
  readonly cap: number | undefined;
  readonly recommended: number | undefined;
  perfectAt(fps: number): number;
}

export function cs2Cap(question: CapQuestion): Reply {
  const { fps, max, fall, gap, jitter, hand } = question;
  const scroll = scrollOf(question);
  const model = cs2Model(landingOf({ fall }));
  const perfectAt = (at: number) => model.solve(scroll.hand, at).perfect;
  const cap = fps !== undefined && fps >= LOWEST_CAP_FPS ? fps : undefined;
  const recommended = recommendCap({ fps: cap, maxFps: max }, perfectAt);
  const advice = { question, model, scroll, cap, recommended, perfectAt };

  const target = recommended ?? EXAMPLE_CAP_FPS;
  const isKept = recommended !== undefined && recommended === cap;
  const why = reasons(advice);
  const effects = explainEffects(
    { model, hand: scroll.hand, fps: target, odds: model.solve(scroll.hand, target) },
    // While the cap should change, its rounding is what the player asked about.
    { full: sentences(COOLDOWN_AND_FRAMES, why), brief: why, ...(!isKept && { cost: Infinity }) },
  );
  const landingLeads = effects.topic !== "cooldown";
  const judgement = cap === undefined ? undefined : judgeCap(cap);
  return {
    verdict: verdict(advice),
    paragraphs: present(
      recommended === undefined && `${anyOf(IDEAL_CAPS_FPS)}.`,
      effects.full,
      landingLeads && effects.brief,
      sentences(
        gain(advice),
        !question.isBrief &&
          recommended !== undefined &&
          (lowerCap(advice) ?? (scroll.origin === "example" && "Run `/scrollcheck` for yours.")),
      ),
      !landingLeads && !question.isBrief && effects.brief,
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
    chart: capsChart(
      perfectAt,
      fps === 0 ? 0 : cap,
      target,
      recommended === undefined ? "one good cap" : undefined,
    ),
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

function verdict({ question: { fps, max }, cap, recommended, perfectAt }: CapAdvice): string {
  const missing = fps && !cap ? `CS2 has no caps from 1 to ${LOWEST_CAP_FPS - 1}.` : undefined;
  if (recommended === undefined) {
    return sentences(
      missing,
      "Use the highest of these caps that your frame rate never drops under:",
    );
  }
  if (!cap) return sentences(missing, useOrKeep(recommended, missing ? undefined : fps));
  if (recommended === cap && judgeCap(cap).verdict !== "good") {
    return `Use ${capLine(IDEAL_CAPS_FPS[0] ?? cap)} if your PC can hold it. If not, keep ${figure(cap)}.`;
  }
  const changesNothing = !differs(perfectAt(cap), perfectAt(recommended));
  return recommended !== cap && changesNothing && cap <= (max ?? cap)
    ? `${capLine(recommended)} is safer than ${figure(cap, 2)}, but won't improve these odds.`
    : useOrKeep(recommended, fps);
}

function reasons({ question: { fps, max }, cap, recommended }: CapAdvice): string {
  const isHeld = cap !== undefined && cap <= (max ?? cap);
  return sentences(
    fps === 0 && "With no cap, frame times wander, so the same scroll sometimes fails.",
    isHeld && reasonFor(cap),
    cap !== undefined &&
      !isHeld &&
      `Your PC doesn't hold ${figure(cap)}, so its frame times wander.`,
    (recommended === undefined || recommended !== cap) && reasonFor(recommended ?? EXAMPLE_CAP_FPS),
  );
}

function gain({ question: { fps, max }, model, scroll, cap, recommended }: CapAdvice): string {
  const target = recommended ?? EXAMPLE_CAP_FPS;
  const baseline = cap ?? (fps === 0 ? 0 : DEFAULT_CAP_FPS);
  const isDirect = cap !== undefined && cap <= (max ?? cap);
  const oddsFor = (hand: Scroll["hand"]) => {
    const [from, to] = [model.solve(hand, baseline).perfect, model.solve(hand, target).perfect];
    if (target === cap) return `gives ${percent(to)} perfect hops`;
    if (isDirect) return changeInPerfs(from, to);
    const other =
      baseline === 0
        ? `with ${describeFps(0)}`
        : `at ${cap ? "a steady" : "the default"} ${figure(baseline)}`;
    return `gives ${percent(to)} perfect hops, against ${percent(from)} ${other}`;
  };
  return sentences(
    `For ${describeScroll(scroll)}, ${figure(target)} ${oddsFor(scroll.hand)}.`,
    scroll.assumedEven &&
      `For a real hand, ${HUMAN_SPREAD}, it ${oddsFor(humanised(scroll.hand))}.`,
  );
}

function lowerCap({ recommended, perfectAt }: CapAdvice): string | undefined {
  const lower = IDEAL_CAPS_FPS.filter((cap) => cap < (recommended ?? 0));
  if (recommended === undefined || lower.length === 0) return undefined;
  const best = maxBy(lower, perfectAt);
  return 100 * (perfectAt(best) - perfectAt(recommended)) >= WORTH_THE_LAG_POINTS
    ? `A cap of ${best} gives ${percent(perfectAt(best))}, with more input lag.`
    : undefined;
}
