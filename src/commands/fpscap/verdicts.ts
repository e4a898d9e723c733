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

/** False where the change would round to nothing. */
export const describeFrameChange = (addedMs: number) =>
  Math.abs(addedMs) >= 0.05 &&
  `each frame ${ms(Math.abs(addedMs))} ${addedMs > 0 ? "longer" : "shorter"}`;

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

/** Where two caps were compared, that leads. `rest` gives the figures. */
export function withVersus(
  game: Game,
  { versus, recommended, perfectAtRecommended }: Cs2Cap | SlotCap,
  pc: PcReport | undefined,
  advice: Headline,
): Headline & { readonly rest?: string | undefined } {
  if (!versus) return advice;
  const { better, worse, savedMs, isDraw } = versus;
  const [first, second] = [capName(better.fps), capName(worse.fps)];
  const fault = capWarning(game, worse.fps);
  if (recommended !== null && recommended !== better.fps) {
    return {
      verdict: `Neither: use ${capLine(game, recommended)}${ifHeld(recommended, pc)}.`,
      title: `Use ${describeFps(recommended)}, not ${first} or ${second}`,
      rest: sentences(
        `It gives ${percent(perfectAtRecommended ?? 0)} perfect hops, against ${percent(better.perfect)} at ${first} and ${percent(worse.perfect)} at ${second}.`,
        fault,
      ),
    };
  }
  const odds = `${percent(better.perfect)} perfect hops against ${percent(worse.perfect)}`;
  const frames = describeFrameChange(-savedMs);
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
      fault ?? (worse.isRuledOut && `${second} leaves no margin, so it is unreliable.`),
    ),
  };
}

/** A gain from the hand this large leaves the cap a side issue. */
const OUTWEIGHS_THE_CAP = 0.1;

export const paceMattersMost = ({ fix }: Cs2Cap | SlotCap) =>
  fix.diagnosis !== "bad cap" && fix.to - fix.withCap >= OUTWEIGHS_THE_CAP;

/** The rest of the fix, in the words that `/perfrate` and `/scrollcheck` use. */
export function describePaceGain(result: Cs2Cap | SlotCap): string | undefined {
  const { fix } = result;
  const change = describeHandFix(result);
  return (
    change &&
    sentences(
      paceMattersMost(result) ? undefined : "Your scroll matters too.",
      change,
      `That gives ${percent(fix.to)}.`,
    )
  );
}

/** For a footer. */
export function describePc(pc: PcReport | undefined): string | undefined {
  if (!pc || pc.capture) return undefined;
  return pc.toFps
    ? `${figure(pc.heldFps)} to ${figure(pc.toFps)} fps`
    : `a PC that holds ${figure(pc.heldFps)}`;
}
