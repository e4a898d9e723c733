import { hasCooldown, idealCapsFps } from "../../core/cs2/caps.ts";
import { defaultFps, GAMES, type Game, movesByFrame, slotFps } from "../../core/games.ts";
import type { Reply } from "../../reply/reply.ts";
import {
  capitalised,
  figure,
  improves,
  ms,
  percent,
  present,
  sentences,
} from "../../reply/words.ts";
import { capFault, notForTheOdds } from "../advice/words.ts";
import { heldJumpCatch } from "../mechanics/words.ts";
import {
  capName,
  capWarning,
  changeCapWarning,
  changeInPerfs,
  describeScroll,
  describeUnused,
  footer,
  whose,
} from "../phrases.ts";
import type { CapAdvice, CapResult, PcReport } from "./analysis.ts";
import { jumpHeightChart, slotCapChart } from "./chart.ts";
import { askWhichGame, withConfig } from "./config-words.ts";
import { wordCs2 } from "./cs2-words.ts";
import type { HeightCap, LandingCap } from "./held-analysis.ts";
import type { SlotCap } from "./scroll-analysis.ts";
import { describePaceGain, describePc, useOrKeep, withVersus } from "./verdicts.ts";

export function word(result: CapResult): Reply {
  if (result.kind === "which game") return askWhichGame(result);
  const { config, pc, unusedFiles } = result;
  const row = GAMES[result.game];
  // The advice names the setting that the player uses.
  const game = { ...row, cap: { ...row.cap, cvar: config?.cvar ?? row.cap.cvar } };
  const advice = wordCap(result, game);
  const reply = config ? withConfig(advice, result, config, game) : advice;
  const findings = present(
    describeMonitor(result),
    pc?.capture && describeCapture(pc, pc.capture),
    describeUnused(unusedFiles),
  );
  return { ...reply, paragraphs: [...reply.paragraphs, ...findings] };
}

function wordCap(result: CapAdvice, game: Game): Reply {
  switch (result.kind) {
    case "subtick":
      return wordCs2(result, game, result.pc);
    case "slots":
      return wordSlots(result, game, result.pc);
    case "landing":
      return wordLanding(result, game, result.pc);
    case "jump height":
      return wordJumpHeight(result, game, result.pc);
  }
}

function describeReflex(reflexFps: number, result: CapAdvice): string {
  const own = `With G-Sync and V-Sync on, Reflex sets its own cap of about ${reflexFps}`;
  const { recommended } = result;
  if (recommended && recommended <= reflexFps)
    return `${own}, but ${capName(recommended)} stays under that.`;
  const rules = result.kind === "subtick" && result.effects.rules;
  const under =
    rules && hasCooldown(rules) && idealCapsFps(rules).findLast((cap) => cap <= reflexFps);
  return `${own}, which overrides any higher one${under ? `: use ${under} then` : ""}.`;
}

function describeMonitor(result: CapAdvice): string | undefined {
  const { monitor, recommended, config } = result;
  if (!monitor) return undefined;
  const { hz, reflexFps } = monitor;
  return sentences(
    !!recommended &&
      (recommended < hz
        ? `${capName(recommended)} is under your monitor's ${figure(hz)} Hz, so motion will look a little less smooth.`
        : `${capName(recommended)} keeps up with your monitor's ${figure(hz)} Hz.`),
    reflexFps !== undefined &&
      (!config?.video || (config.video.hasVsync && config.video.hasReflex)) &&
      describeReflex(reflexFps, result),
  );
}

function describeCapture({ heldFps }: PcReport, capture: NonNullable<PcReport["capture"]>): string {
  const held = figure(heldFps, 0);
  const low = capture.frames === undefined ? `its low is ${held}` : `95% of frames reach ${held}`;
  return `Read as ${capture.takenAs}: your PC averages ${figure(capture.meanFps, 0)} fps, and ${low}. If a cap was on, that says nothing about higher ones.`;
}

function wordSlots(result: SlotCap, game: Game, pc: PcReport | undefined): Reply {
  const { fps, recommended, scroll, inUse, perfect, perfectAtRecommended, versus } = result;
  const { slot, slotMs, safeGapMs } = result.rule;
  const warning = capWarning(game, fps);
  const advice = useOrKeep(game, recommended, warning ? null : fps, pc);
  const isAnyCap = fps === null && !pc && !movesByFrame(game);
  const anyCap = `use ${slotFps(game)} or more, or none`;
  const { verdict, title, rest } = withVersus(game, result, pc, {
    verdict: isAnyCap
      ? `The cap hardly matters in ${game.name}: ${anyCap}.`
      : sentences(warning, advice.verdict),
    title: isAnyCap ? capitalised(anyCap) : `${advice.title} in ${game.name}`,
  });
  const gain = inUse
    ? `the change ${changeInPerfs(perfect, perfectAtRecommended)}`
    : `${capName(recommended)} gives ${percent(perfectAtRecommended)} perfect hops`;
  const odds =
    inUse && !improves(perfect, perfectAtRecommended)
      ? notForTheOdds(perfect, perfectAtRecommended)
      : `For ${whose(scroll)}, ${gain}.`;
  return {
    verdict,
    paragraphs: [
      sentences(
        rest,
        inUse && `${capitalised(capFault(game, inUse.fps, inUse.rule))}.`,
        !versus && odds,
        pc &&
          pc.heldFps < (game.played?.fps ?? slotFps(game)) &&
          `At the ${figure(pc.heldFps, 0)} fps that your PC holds, only lower settings can do better.`,
        describePaceGain(result),
        fps !== recommended && changeCapWarning(game),
      ),
      movesByFrame(game)
        ? `${game.name} reads the jump key once a frame and needs a frame with no press in between. At ${figure(recommended)} fps that makes ${ms(safeGapMs)} the fastest safe scroll.`
        : `${game.name} reads the jump key once a ${slot}, every ${ms(slotMs)}, so the caps that suit default CS2 mean nothing here. Any cap from ${slotFps(game)} up gives each ${slot} a frame.`,
    ].filter(Boolean),
    footer: footer(game, describePc(pc), describeScroll(scroll)),
    chart: slotCapChart(title, result, game),
  };
}

function wordLanding(result: LandingCap, game: Game, pc: PcReport | undefined): Reply {
  const { fps, recommended, isHeld, jump, versus } = result;
  const { played } = game;
  const isDrawingCap = game.cap.cvar !== game.console.physicsCvar;
  const above = played && fps > played.fps && isDrawingCap ? played.above : undefined;
  const isPlayed = recommended === played?.fps;
  return {
    verdict:
      above === "only draws"
        ? `${figure(fps)} is only a drawing rate: move at \`cl_physfps ${recommended}\`.`
        : useOrKeep(game, recommended, fps, pc).verdict,
    paragraphs: present(
      sentences(
        isPlayed && `${game.name} is played at ${recommended} fps.`,
        above === "only draws" &&
          `With \`cl_independentPhysics 1\`, \`${game.cap.cvar}\` can stay as high as you like.`,
        above === "changes jumps" &&
          `Above ${played?.fps}, jumps change in most clients, unless yours runs its physics apart from its drawing.`,
        !above && fps !== played?.fps && heldJumpCatch(jump),
        !isHeld && `Your PC doesn't hold ${figure(fps)}.`,
        !isPlayed && recommended !== fps && `At ${recommended} fps a hop lands cleanly.`,
        versus &&
          `At ${figure(versus.fps)} fps, a flat hop ${versus.landsCleanly ? "fires on landing" : "fails"} in the original engine.`,
      ),
      `${game.name} has no jump cooldown for a cap to round. Hold jump from mid-air and the hop fires on landing.`,
    ),
    footer: footer(game, describePc(pc)),
  };
}

function wordJumpHeight(result: HeightCap, game: Game, pc: PcReport | undefined): Reply {
  const { fps, recommended, isHeld, jumpHeight, best, versus } = result;
  const isKept = recommended === fps;
  const isUnusual = isKept && fps > defaultFps(game);
  const { verdict, title } = useOrKeep(game, recommended, fps, pc);
  const height = isKept ? figure(jumpHeight) : figure(best.jumpHeight);
  return {
    verdict: isUnusual ? `${verdict.slice(0, -1)}, and only if your server allows it.` : verdict,
    paragraphs: [
      sentences(
        `At ${figure(recommended)} fps you jump ${height} units high${isKept || !isHeld ? "" : ` instead of ${figure(jumpHeight)}`}.`,
        !isHeld && `Your PC doesn't hold ${figure(fps)}.`,
        isUnusual &&
          versus?.fps !== best.fps &&
          `The usual ${best.fps} gives ${figure(best.jumpHeight)}.`,
        versus && `At ${figure(versus.fps)} you jump ${figure(versus.jumpHeight)}.`,
      ),
      `${game.name} rounds your velocity to whole numbers every frame. At some frame rates that rounds gravity down, so you jump higher and stay in the air longer.`,
      "Scroll timing doesn't matter here: hold jump from mid-air.",
    ],
    footer: footer(game, describePc(pc)),
    chart: jumpHeightChart(`${title}: you jump ${height} units`, result),
  };
}
