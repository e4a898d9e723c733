import { idealCapStepFps } from "../../core/cs2/caps.ts";
import { CS2_RULES } from "../../core/cs2/rules.ts";
import { defaultFps, GAMES, type Game, movesByFrame, slotFps } from "../../core/games.ts";
import type { Reply } from "../../reply/reply.ts";
import { anyOf, differs, figure, ms, percent, present, sentences } from "../../reply/words.ts";
import { cooldownAndFrames, explainEffects, heldJumpCatch, reasonFor } from "../mechanics/words.ts";
import {
  capLine,
  capWarning,
  changeInPerfs,
  describeGround,
  describeScroll,
  footer,
  HUMAN_SPREAD,
  SET_CAP_BEFORE_JOINING,
} from "../phrases.ts";
import type { CapResult, HeightCap, LandingCap, SlotCap } from "./analysis.ts";
import { cs2CapChart, jumpHeightChart, slotCapChart } from "./chart.ts";
import { describeConfig } from "./config-words.ts";
import type { Cs2Cap } from "./cs2-analysis.ts";

export function word(result: CapResult): Reply {
  const { config, typedFps } = result;
  const reply = wordCap(result);
  if (!config) return reply;
  const findings = describeConfig(config, GAMES[result.game], typedFps);
  return { ...reply, paragraphs: [...reply.paragraphs, findings] };
}

function wordCap(result: CapResult): Reply {
  const game = GAMES[result.game];
  switch (result.kind) {
    case "subtick":
      return wordCs2(result, game, result.config !== undefined);
    case "slots":
      return wordSlots(result, game);
    case "landing":
      return wordLanding(result, game);
    case "jump height":
      return wordJumpHeight(result, game);
  }
}

function useOrKeep(game: Game, recommended: number, fps: number | null): string {
  const line = capLine(game, recommended);
  if (recommended === fps) return `Keep ${line}.`;
  if (fps === null) return `Use ${line}.`;
  return `Use ${line} instead of ${fps === 0 ? "no cap" : figure(fps, 2)}.`;
}

/** `isBrief` leaves room for what a config showed. */
function wordCs2(result: Cs2Cap, game: Game, isBrief: boolean): Reply {
  const { fps, own, isHeld, target, recommended, effects, betterPaceMs, scroll } = result;
  const reasons = sentences(
    fps === 0 && "With no cap, frame times wander, so the same scroll sometimes fails.",
    own && !isHeld && `Your PC doesn't hold ${figure(own.fps)}, so its frame times wander.`,
    own && isHeld && own.fps !== target.fps && reasonFor(own),
    reasonFor(target),
  );
  const { full, brief } = explainEffects(effects, {
    full: sentences(cooldownAndFrames(effects.cooldownMs), reasons),
    brief: reasons,
  });
  const landingLeads = effects.leading !== "cooldown";
  const pace =
    betterPaceMs !== undefined &&
    `Your pace matters more: ${betterPaceMs > scroll.meanMs ? "slow down" : "speed up"} to ${betterPaceMs} ms a notch.`;
  return {
    verdict: sentences(cs2Verdict(result, game), recommended !== null && pace),
    paragraphs: present(
      recommended === null && sentences(`${anyOf(result.sweep.goodCaps)}.`, pace),
      full,
      landingLeads && brief,
      sentences(describeGain(result), !isBrief && !pace && recommended !== null && aside(result)),
      !landingLeads && !isBrief && brief,
      !result.isKept && game.servers.runCs2kz && SET_CAP_BEFORE_JOINING,
    ),
    footer: footer(game, describeGround(result.ground)),
    chart: cs2CapChart(result),
  };
}

function cs2Verdict(result: Cs2Cap, game: Game): string {
  const { fps, own, recommended, baseline, isKept, gain, realHandGain } = result;
  const missing = !!fps && !own && `${game.name} has no caps from 1 to ${game.cap.lowestFps - 1}.`;
  if (recommended === null)
    return sentences(
      missing,
      "Use the highest of these caps that your frame rate never drops under:",
    );
  if (baseline.is === "lowest good") {
    return result.maxFps === undefined
      ? `Use ${capLine(game, baseline.fps)} if your PC can hold it. If not, ${isKept ? "keep" : "use"} ${figure(recommended)}.`
      : `No cap that your PC holds is good; the least bad is ${capLine(game, recommended)}. Lower your settings until it holds ${baseline.fps}.`;
  }
  const matters = [gain, realHandGain].some(({ from, to }) => differs(from, to));
  if (baseline.is === "in use" && !isKept && !matters)
    return `${capLine(game, recommended)} is safer than ${figure(baseline.fps, 2)}, but won't improve these odds.`;
  return sentences(missing, useOrKeep(game, recommended, missing ? null : fps));
}

function describeGain({ scroll, target, baseline, gain, realHandGain }: Cs2Cap): string {
  const against = {
    "lowest good": `at ${baseline.fps}`,
    "no cap": "with no cap",
    default: `at the default ${baseline.fps}`,
    "not held": `at a steady ${figure(baseline.fps)}`,
    "in use": undefined,
  }[baseline.is];
  const effect = ({ from, to }: typeof gain) => {
    const gives = `gives ${percent(to)} perfect hops`;
    if (baseline.fps === target.fps) return gives;
    return against ? `${gives}, against ${percent(from)} ${against}` : changeInPerfs(from, to);
  };
  return sentences(
    `For ${describeScroll(scroll)}, ${figure(target.fps)} ${effect(gain)}.`,
    scroll.assumedEven && `For a real hand, ${HUMAN_SPREAD}, it ${effect(realHandGain)}.`,
  );
}

function aside({ lowerCap, scroll, target }: Cs2Cap): string | false {
  if (lowerCap)
    return `A cap of ${lowerCap.fps} gives ${percent(lowerCap.perfect)}, with more input lag.`;
  return (
    scroll.origin === "example" && target.verdict === "good" && "Run `/scrollcheck` for yours."
  );
}

function wordSlots(result: SlotCap, game: Game): Reply {
  const { fps, recommended, scroll, inUse, slowPc } = result;
  const { slot, slotMs, safeGapMs } = result.slotRule;
  const warning = capWarning(game, fps);
  const against = inUse ? `, against ${percent(inUse.perfect)} at ${figure(inUse.fps)}` : "";
  return {
    verdict:
      fps === null && !movesByFrame(game)
        ? `The cap hardly matters in ${game.name}: use ${slotFps(game)} or more, or none.`
        : sentences(warning, useOrKeep(game, recommended, warning ? null : fps)),
    paragraphs: present(
      movesByFrame(game)
        ? `${game.name} reads the jump key once a frame and needs a frame with no press in between. At ${figure(recommended)} fps that makes ${ms(safeGapMs)} the fastest safe scroll.`
        : `${game.name} reads the jump key once a ${slot}, every ${ms(slotMs)}, so the multiples of ${idealCapStepFps(CS2_RULES)} that suit default CS2 mean nothing here. Any cap from ${slotFps(game)} up gives each ${slot} a frame.`,
      sentences(
        `For ${describeScroll(scroll)}, ${recommended ? figure(recommended) : "no cap"} gives ${percent(result.perfectAtRecommended)} perfect hops${against}.`,
        slowPc &&
          `At the ${figure(slowPc.fps)} that your PC holds it is ${percent(slowPc.perfect)}, which only a higher frame rate can fix.`,
        scroll.assumedEven &&
          `A real hand, ${HUMAN_SPREAD}, gets ${percent(result.realHandPerfect)}.`,
      ),
      game.servers.runCs2kz && fps !== recommended && SET_CAP_BEFORE_JOINING,
    ),
    footer: footer(game),
    chart: slotCapChart(result, game),
  };
}

const wordLanding = ({ fps, recommended, isHeld, jump }: LandingCap, game: Game): Reply => ({
  verdict:
    recommended === fps
      ? `Keep ${figure(fps)} fps: no cap helps your timing in ${game.name}.`
      : `Use ${recommended} fps instead of ${figure(fps)} in ${game.name}.`,
  paragraphs: present(
    `${game.name} has no jump cooldown for a cap to round. Hold jump from mid-air and the hop fires on landing.`,
    sentences(
      heldJumpCatch(jump),
      !isHeld && `Your PC doesn't hold ${figure(fps)}.`,
      recommended !== fps && `At ${recommended} fps a hop lands cleanly.`,
    ),
  ),
  footer: footer(game),
});

function wordJumpHeight(result: HeightCap, game: Game): Reply {
  const { fps, recommended, isHeld, jumpHeight, best } = result;
  const isUnusual = fps > defaultFps(game);
  return {
    verdict:
      recommended === fps
        ? `At ${figure(fps)} fps you jump ${figure(jumpHeight)} units high${isUnusual ? "" : ": keep it"}.`
        : `Use ${capLine(game, best.fps)}: you jump ${figure(best.jumpHeight)} units${isHeld ? ` instead of ${figure(jumpHeight)}` : `, and your PC doesn't hold ${figure(fps)}`}.`,
    paragraphs: present(
      `${game.name} rounds your velocity to whole numbers every frame. At some frame rates that rounds gravity down, so you jump higher and stay in the air longer.`,
      isUnusual &&
        recommended === fps &&
        `${best.fps} fps gives ${figure(best.jumpHeight)} units. Check that your server allows more before you rely on it.`,
      "Scroll timing doesn't matter here: hold jump from mid-air.",
    ),
    footer: footer(game),
    chart: jumpHeightChart(result, game),
  };
}
