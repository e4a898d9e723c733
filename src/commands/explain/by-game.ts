/** The cards whose advice differs from game to game, for those that do not jump as CS2 does. */

import { GAMES, movesByFrame, slotFps } from "../../core/games.ts";
import type { Reply } from "../../reply/reply.ts";
import { percent } from "../../reply/words.ts";
import { closedWith, paceChart } from "../advice/words.ts";
import { followUp, why } from "../follow-up.ts";
import { analyse as analyseCap, type CapResult } from "../fpscap/analysis.ts";
import { word as wordCap } from "../fpscap/words.ts";
import { analyse as analyseRate, type RateResult } from "../perfrate/analysis.ts";
import { word as wordRate } from "../perfrate/words.ts";
import { capLine } from "../phrases.ts";
import type { GameCard } from "./topic.ts";

export const capsElsewhere: GameCard<CapResult> = {
  analyse: ({ id }) => analyseCap({ game: id }, {}),
  word: wordCap,
  followUps: (game) => [why(GAMES[game].cards.jump), followUp("The odds", "perfrate", { game })],
};

export const startElsewhere: GameCard<{ rate: RateResult; capFps: number }> = {
  analyse: ({ id }) => ({
    rate: analyseRate({ game: id }),
    capFps: GAMES[id].played?.fps ?? slotFps(GAMES[id]),
  }),
  word({ rate, capFps }): Reply {
    const reply = wordRate(rate);
    if (rate.kind !== "scroll") return reply;
    const game = GAMES[rate.game];
    const { gapMs, perfect } = rate.advisedPace;
    const cap = movesByFrame(game) ? capLine(game, capFps) : `a cap of ${capFps} or more`;
    return {
      footer: reply.footer,
      chart: paceChart(`In ${game.name}, aim for ${gapMs} ms a notch`, rate, rate.rule, rate.sweep),
      verdict: `To bunnyhop in ${game.name}, flick the wheel just before each landing.`,
      ...closedWith(
        rate.rule,
        `Put jump on the wheel with \`bind mwheeldown +jump\`, and use ${cap} if your PC holds it. A notch every ${gapMs} ms gives a typical hand ${percent(perfect)} perfect hops.`,
      ),
    };
  },
  followUps: (game) => [why(GAMES[game].cards.jump), followUp("Which cap?", "fpscap", { game })],
};
