/** Gathers what is known of the cap and the PC, and hands it to the game's kind of jump. */

import { GAMES, type Game, type GameId, gameOf } from "../../core/games.ts";
import { capturedPc, type Pc, pcBetween, reflexCapFps } from "../../core/pc.ts";
import type { Contents } from "../../inputs/classify.ts";
import type { UnusedFile } from "../../inputs/combine.ts";
import { type GameSettings, settingsIn, usableCapFps } from "../../inputs/config/settings.ts";
import type { WheelBind } from "../../inputs/config/wheel.ts";
import type { FrameTimes } from "../../inputs/frames/read.ts";
import { Refusal } from "../../reply/refusal.ts";
import type { Context } from "../command.ts";
import type { CapInput } from "./command.ts";
import { capByJumpHeight, capByLanding, type HeightCap, type LandingCap } from "./held-analysis.ts";
import { type Cs2Cap, cs2Cap, type SlotCap, slotCap } from "./scroll-analysis.ts";

/** What the player said or sent about their PC. */
export interface PcReport {
  readonly heldFps: number;
  /** The top of a typed range. */
  readonly toFps?: number | undefined;
  readonly capture?: Pick<FrameTimes, "takenAs" | "meanFps" | "frames">;
}

export type CapResult = CapAdvice | GameQuestion;

/** A config whose settings come from several games, and its cap in each. */
export interface GameQuestion {
  readonly kind: "which game";
  readonly games: readonly { readonly game: GameId; readonly fps: number | undefined }[];
}

export type CapAdvice = (Cs2Cap | SlotCap | LandingCap | HeightCap) & {
  readonly heldFps: number | null;
  readonly pc: PcReport | undefined;
  readonly monitor: { readonly hz: number; readonly reflexFps: number | undefined } | undefined;
  readonly config: GameSettings | undefined;
  readonly wheel: Record<"up" | "down", WheelBind["does"]> | undefined;
  readonly unusedFiles: readonly UnusedFile[] | undefined;
  /** Beside a config, whose own cap it overrules. */
  readonly typedFps: number | undefined;
};

export function analyse(input: CapInput, { contents }: Pick<Context, "contents">): CapResult {
  const capture = captureIn(contents);
  const sent = contents?.config;
  if (sent && sent.games.length > 1 && input.game === undefined) {
    const capIn = (game: Game) => input.fps ?? usableCapFps(settingsIn(sent, game), game);
    return {
      kind: "which game",
      games: sent.games.map((game) => ({ game, fps: capIn(GAMES[game]) })),
    };
  }
  const game = gameOf(input);
  const config = sent && settingsIn(sent, game);
  const { pc, report } = pcOf(input, capture, game);
  // Where jump is scrolled, the advice explains a cap that the game does not have.
  const oddFps = game.jumping.kind === "held" ? undefined : config?.cap?.fps;
  const fps = input.fps ?? (config && usableCapFps(config, game)) ?? oddFps;
  if (fps === undefined && input.versus !== undefined)
    throw new Refusal(
      "`versus` needs a first cap to compare with. Try `/fpscap fps:400 versus:375`.",
    );
  const hz = input.hz ?? config?.video?.hz;
  return {
    ...judge({ ...input, fps }, game, pc),
    heldFps: report?.heldFps ?? null,
    pc: report,
    monitor: hz ? { hz, reflexFps: game.cap.hasReflex ? reflexCapFps(hz) : undefined } : undefined,
    config,
    wheel: config && { up: config.wheel.up.does, down: config.wheel.down.does },
    unusedFiles: contents?.unusedFiles,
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

function captureIn(contents: Contents | undefined): FrameTimes | undefined {
  if (!contents || contents.kind === "config") return undefined;
  if (contents.kind === "frames") return contents;
  if (contents.kind === "unreadable" && contents.isRecognised) throw new Refusal(contents.reason);
  throw new Refusal(
    contents.kind === "timing"
      ? "Those numbers could be frame times or a scroll. Send a capture as its tool saved it, or a scroll to `/scrollcheck`."
      : "I found no console commands or frame times in that. Send a config such as `autoexec.cfg`, or a PresentMon capture.",
  );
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
