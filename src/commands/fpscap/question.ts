import type { Game } from "../../core/games.ts";
import type { HandInput } from "../kit/scenario.ts";
import { capLine, figure } from "../kit/words.ts";

export interface CapQuestion extends HandInput {
  readonly game: Game;
  /** 0 is no cap; undefined, that the player did not say. */
  readonly fps?: number | undefined;
  readonly max?: number | undefined;
  readonly fall?: number | "ledge" | undefined;
  /** Leaves room for what a config file showed. */
  readonly isBrief?: boolean;
}

export const CAP_TITLE = "Frame cap (fps)";

export function useOrKeep(recommended: number, fps: number | undefined): string {
  if (recommended === fps) return `Keep ${capLine(fps)}.`;
  if (fps === undefined) return `Use ${capLine(recommended)}.`;
  return `Use ${capLine(recommended)} instead of ${fps === 0 ? "no cap" : figure(fps, 2)}.`;
}
