/** The lines that open an answer about a cap, in any game. */

import type { Game } from "../../core/games.ts";
import { capitalised, figure, improves, ms, percent, sentences } from "../../reply/words.ts";
import { describeHandFix } from "../advice/words.ts";
import { capLine, capName, capWarning, describeFps } from "../phrases.ts";
import type { PcReport } from "./analysis.ts";
import type { Cs2Cap, SlotCap } from "./scroll-analysis.ts";

/** A verdict, and the same in a chart title's few words. */
export interface Headline {
  readonly verdict: string;
  readonly title: string;
}

const ifHeld = (fps: number, pc: PcReport | undefined) =>
  pc || fps === 0 ? "" : ", if your PC holds it";

export function useOrKeep(
  game: Game,
  recommended: number,
  fps: number | null,
  pc: PcReport | undefined,
): Headline {
  const verb = recommended === fps ? "Keep" : "Use";
  const instead = fps === null || fps === recommended ? "" : ` instead of ${capName(fps)}`;
  return {
    verdict: `${verb} ${capLine(game, recommended)}${instead}${ifHeld(recommended, pc)}.`,
    title: `${verb} ${recommended === 0 ? "no cap" : describeFps(recommended)}${instead}`,
  };
}

/** Where two caps were compared, that leads. `rest` is the advice, if it is neither of the two. */
export function withVersus(
  game: Game,
  { versus, recommended }: Cs2Cap | SlotCap,
  pc: PcReport | undefined,
  advice: Headline,
): Headline & { readonly rest?: string | undefined } {
  if (!versus) return advice;
  const { better, worse, savedMs, isDraw } = versus;
  const [first, second] = [capName(better.fps), capName(worse.fps)];
  const odds = `${percent(better.perfect)} perfect hops against ${percent(worse.perfect)}`;
  const frames =
    Math.abs(savedMs) >= 0.05 &&
    `each frame ${ms(Math.abs(savedMs))} ${savedMs > 0 ? "shorter" : "longer"}`;
  const title = capitalised(
    isDraw ? `${first} and ${second} are about equal` : `${first} beats ${second}`,
  );
  return {
    verdict: `${title}${isDraw ? "" : ifHeld(better.fps, pc)}.`,
    title,
    rest: sentences(
      `${capitalised(first)} gives ${odds}${frames ? `, with ${frames}` : ""}.`,
      !isDraw &&
        improves(better.perfect, worse.perfect) &&
        !worse.isRuledOut &&
        "The lower input lag is worth more than those hops.",
      capWarning(game, worse.fps) ??
        (worse.isRuledOut && `${second} sits on a limit, so it is unreliable.`),
      recommended !== null &&
        recommended !== better.fps &&
        `Better still is ${capLine(game, recommended)}.`,
    ),
  };
}

/** The rest of the fix, in the words that `/perfrate` and `/scrollcheck` use. */
export function describePaceGain(result: Cs2Cap | SlotCap): string | undefined {
  const { fix } = result;
  const change = describeHandFix(result);
  return change && sentences("Your scroll matters too.", change, `That gives ${percent(fix.to)}.`);
}

/** For a footer. */
export function describePc(pc: PcReport | undefined): string | undefined {
  if (!pc || pc.capture) return undefined;
  return pc.toFps
    ? `${figure(pc.heldFps)} to ${figure(pc.toFps)} fps`
    : `a PC that holds ${figure(pc.heldFps)}`;
}
