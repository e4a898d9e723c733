/** Gathers what is known of the cap and the PC, and hands it to the game's kind of jump. */

import { HIGHEST_CAP_FPS } from "../../core/cs2/caps.ts";
import type { Game } from "../../core/games.ts";
import { defaultFps, gameOf } from "../../core/games.ts";
import type { Pc } from "../../core/pc.ts";
import { capturedPc, pcBetween, reflexCapFps } from "../../core/pc.ts";
import type { Contents } from "../../inputs/classify.ts";
import type { Config } from "../../inputs/config/read.ts";
import type { FrameTimes } from "../../inputs/frames/read.ts";
import { Refusal } from "../../reply/refusal.ts";
import type { Context } from "../command.ts";
import type { CapInput } from "./command.ts";
import type { HeightCap, LandingCap } from "./held-analysis.ts";
import { capByJumpHeight, capByLanding } from "./held-analysis.ts";
import type { Cs2Cap, SlotCap } from "./scroll-analysis.ts";
import { cs2Cap, slotCap } from "./scroll-analysis.ts";

/** What the player said or sent about their PC. */
export interface PcReport {
  readonly heldFps: number;
  /** The top of a typed range. */
  readonly toFps?: number | undefined;
  readonly capture?: Pick<FrameTimes, "takenAs" | "meanFps" | "frames">;
}

export type CapResult = (Cs2Cap | SlotCap | LandingCap | HeightCap) & {
  readonly heldFps: number | null;
  readonly pc: PcReport | undefined;
  readonly monitor: { readonly hz: number; readonly reflexFps: number | undefined } | undefined;
  readonly config: Config | undefined;
  /** Beside a config, whose own cap it overrules. */
  readonly typedFps: number | undefined;
};

export function analyse(input: CapInput, { contents }: Pick<Context, "contents">): CapResult {
  const game = gameOf(input);
  const { config, capture } = sortFile(contents, game);
  const { pc, report } = pcOf(input, capture, game);
  // No cap goes higher, so such a line sets none.
  const setFps = config?.cap && config.cap.fps > HIGHEST_CAP_FPS ? 0 : config?.cap?.fps;
  const fps = input.fps ?? setFps;
  if (fps === undefined && input.versus !== undefined)
    throw new Refusal(
      "`versus` needs a first cap to compare with. Try `/fpscap fps:400 versus:375`.",
    );
  const { hz } = input;
  return {
    ...judge({ ...input, fps }, game, pc),
    heldFps: report?.heldFps ?? null,
    pc: report,
    monitor: hz ? { hz, reflexFps: game.cap.hasReflex ? reflexCapFps(hz) : undefined } : undefined,
    config,
    typedFps: input.fps,
  };
}

function judge(input: CapInput, game: Game, pc: Pc | undefined) {
  switch (game.jumping.kind) {
    case "subtick":
      return cs2Cap(input, game, game.jumping, pc);
    case "slots":
      return slotCap(input, game, game.jumping, pc);
    case "held":
      return (game.engine.roundsVelocity ? capByJumpHeight : capByLanding)(input, game, pc);
  }
}

function sortFile(
  contents: Contents | undefined,
  game: Game,
): { config?: Config; capture?: FrameTimes } {
  if (!contents) return {};
  if (contents.kind === "frames") return { capture: contents };
  if (contents.kind === "unreadable" && contents.isAboutFrames) throw new Refusal(contents.reason);
  if (contents.kind !== "config") {
    throw new Refusal(
      "I found no console commands or frame times in that. Send a config such as `autoexec.cfg`, or a capture from PresentMon, CapFrameX or MangoHud.",
    );
  }
  if (game.jumping.kind === "held")
    throw new Refusal(
      `I can't read ${game.name} configs. Type the cap instead, as in \`fps:${defaultFps(game)}\`.`,
    );
  return { config: contents.config };
}

function pcOf(
  { max }: CapInput,
  capture: FrameTimes | undefined,
  game: Game,
): { pc?: Pc; report?: PcReport } {
  if (capture) {
    if (max !== undefined)
      throw new Refusal("Give `max` or a capture, not both: the capture shows what your PC holds.");
    const { takenAs, meanFps, frames, heldFps, rates } = capture;
    return {
      pc: capturedPc(rates, heldFps),
      report: { heldFps, capture: { takenAs, meanFps, frames } },
    };
  }
  if (max === undefined) return {};
  const [heldFps = 0, toFps = heldFps] = String(max).split("-").map(Number);
  if (toFps < game.cap.lowestFps) {
    throw new Refusal(
      `In ${game.name}, \`max\` takes ${game.cap.lowestFps} or more: there is no lower cap. Try \`/fpscap max:144\`.`,
    );
  }
  return {
    pc: pcBetween(heldFps, toFps),
    report: { heldFps, toFps: toFps > heldFps ? toFps : undefined },
  };
}
