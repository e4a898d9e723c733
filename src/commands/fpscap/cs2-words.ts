import { hasCooldown, isUncapped } from "../../core/cs2/caps.ts";
import type { Game } from "../../core/games.ts";
import type { Reply } from "../../reply/reply.ts";
import {
  anyOf,
  capitalised,
  differs,
  improves,
  ms,
  percent,
  present,
  sentences,
  wholePercent,
} from "../../reply/words.ts";
import { adviceFooter } from "../advice/words.ts";
import { compareRounding, cooldownAndFrames, explainEffects } from "../mechanics/effects.ts";
import {
  capLine,
  capName,
  changeCapWarning,
  changeInPerfs,
  describeFps,
  describeScroll,
  whose,
} from "../phrases.ts";
import type { CapAdvice, PcReport } from "./analysis.ts";
import { cs2CapChart } from "./chart.ts";
import type { Cs2Cap } from "./scroll-analysis.ts";
import {
  describeFrameChange,
  describePaceGain,
  describePc,
  type Headline,
  paceMattersMost,
  useOrKeep,
  withVersus,
} from "./verdicts.ts";

export function wordCs2(
  result: Cs2Cap & Pick<CapAdvice, "config">,
  game: Game,
  pc: PcReport | undefined,
): Reply {
  const { fps, own, recommended, effects, versus } = result;
  const { verdict, title, rest } = withVersus(game, result, pc, headline(result, game, pc));
  const pace = describePaceGain(result);
  const paceLeads = recommended !== null && !result.isUnderGoodCaps && paceMattersMost(result);
  const offersNextUp = !versus && (!pace || result.isUnderGoodCaps);
  const isMissing = !!fps && !own;
  return {
    verdict: sentences(
      isMissing && `${game.name} has no caps from 1 to ${game.cap.lowestFps - 1}.`,
      verdict,
      paceLeads && "Your scroll matters more, though.",
    ),
    paragraphs: present(
      paceLeads && pace,
      sentences(rest ?? describeGain(result), offersNextUp && describeNextUp(result, pc)),
      sentences(!paceLeads && pace, recommended !== fps && changeCapWarning(game)),
    ),
    labelled: explainEffects(effects, describeRounding(result)),
    footer: adviceFooter(result, describePc(pc), describeScroll(result.scroll)),
    chart: cs2CapChart(title, result),
  };
}

function headline(result: Cs2Cap, game: Game, pc: PcReport | undefined): Headline {
  const { own, target, recommended, nextUp, isHeld, perfect, perfectAtRecommended } = result;
  const fps = own || result.fps === 0 ? result.fps : null;
  if (!hasCooldown(result.effects.rules)) {
    const title = "With no cooldown, every cap is fine";
    return {
      title,
      verdict: `${title}: ${fps === null ? "use any that you like" : `keep ${capLine(game, fps)}`}.`,
    };
  }
  if (recommended === null) {
    return {
      verdict: sentences(
        own && isUncapped(own.fps) && `${capName(own.fps)} is no cap in practice.`,
        "What frame rate does your PC hold?",
      ),
      title: "Use the highest good cap that your PC holds",
    };
  }
  const advice = useOrKeep(game, recommended, fps, pc);
  if (target?.verdict !== "good" && nextUp && result.isUnderGoodCaps) {
    const title = `${advice.title}, until your PC holds ${nextUp.fps}`;
    const verb = recommended === fps ? "keep" : "use";
    return pc && !nextUp.isHeld
      ? {
          title,
          verdict: `${capitalised(verb)} ${capLine(game, recommended)} for now, and lower your settings until your PC holds ${nextUp.fps}.`,
        }
      : {
          title: `Use ${describeFps(nextUp.fps)} if your PC holds it`,
          verdict: `Use ${capLine(game, nextUp.fps)}, if your PC holds it. If not, ${verb} ${capName(recommended)}.`,
        };
  }
  if (own?.lottery && isHeld && !improves(perfect, perfectAtRecommended ?? 0)) {
    const title = `${capName(recommended)} is safer than ${capName(own.fps)}`;
    return { title, verdict: `${advice.verdict} It is safer, but won't improve these odds.` };
  }
  return advice;
}

function describeGain(result: Cs2Cap): string {
  const {
    own,
    scroll,
    recommended,
    perfect,
    perfectAtRecommended,
    addedFrameMs,
    nextDown,
    goodCaps,
  } = result;
  const opening = `For ${whose(scroll)}`;
  if (recommended === null || perfectAtRecommended === null) {
    const perfects = goodCaps.map((cap) => wholePercent(cap.perfect));
    const [low, high] = [Math.min(...perfects), Math.max(...perfects)];
    const now = `${percent(perfect)} ${own ? `at a steady ${capName(own.fps)}` : "with no cap"}`;
    return goodCaps.length === 0
      ? "Press the highest rate that it never drops under, or type it as `max`."
      : `Use the highest of ${anyOf(goodCaps.map(({ fps }) => fps))} that it never drops under, or tell me below. ${opening} those give ${low === high ? "" : `${low} to `}${high}% perfect hops, against ${now}. The lower ones add input lag.`;
  }
  if (recommended === (own?.fps ?? 0)) {
    return sentences(
      `${opening}, ${capName(recommended)} gives ${percent(perfect)} perfect hops.`,
      nextDown &&
        improves(perfect, nextDown.perfect) &&
        `Cutting to ${nextDown.fps} would give ${percent(nextDown.perfect)}, which is not worth ${ms(nextDown.addedMs)} more on every frame.`,
    );
  }
  const frames = describeFrameChange(addedFrameMs);
  const unheld = own && !result.isHeld && `Your PC doesn't hold ${capName(own.fps)}.`;
  const change =
    frames || differs(perfect, perfectAtRecommended)
      ? `${changeInPerfs(perfect, perfectAtRecommended)}${frames ? `, and makes ${frames}` : ""}`
      : `gives ${percent(perfectAtRecommended)} perfect hops${result.isHeld ? "" : ", on steady frames"}`;
  return sentences(
    unheld,
    `${opening}${unheld || result.fps === null || paceMattersMost(result) ? `, ${capName(recommended)}` : " that"} ${change}.`,
    !result.isTargetHeld && "Your PC dips under it at times, but it still does best.",
  );
}

function describeNextUp(result: Cs2Cap, pc: PcReport | undefined): string | undefined {
  const { nextUp, perfectAtRecommended, isUnderGoodCaps } = result;
  if (!nextUp || wholePercent(nextUp.perfect) === 0) return undefined;
  const gives = `gives ${percent(nextUp.perfect)}`;
  // There the verdict has already named it.
  if (isUnderGoodCaps) return `${nextUp.fps} ${gives}.`;
  const point = improves(perfectAtRecommended ?? 0, nextUp.perfect) ? "" : " on shorter frames";
  const condition =
    !pc || pc.capture ? "if your PC holds it" : "if lower settings let your PC hold it";
  return `The next good cap up, ${nextUp.fps}, ${gives}${point}, ${nextUp.isHeld ? "and your PC holds it" : condition}.`;
}

/** Undefined where no cap is in question, and the usual line will do. */
function describeRounding({ own, isHeld, target, effects: { rules } }: Cs2Cap): string | undefined {
  if (!target || !hasCooldown(rules)) return undefined;
  const first = own && isHeld ? own : target;
  return `${cooldownAndFrames(rules.cooldownMs)} ${compareRounding(first, target)}`;
}
