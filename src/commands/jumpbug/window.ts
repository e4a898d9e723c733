import { jumpbugWindowMs, WINDOW_UNITS } from "../../core/movement/experiments/jumpbug-window.ts";
import { describeLanding } from "../kit/scenario.ts";
import { ms, speedText } from "../kit/words.ts";

export interface JumpbugInput {
  readonly fall?: number | undefined;
  readonly height?: number | undefined;
  readonly fps?: number | undefined;
  readonly gap?: number | undefined;
}

export const describeWindow = (fall: number) =>
  `Unducking with your feet ${WINDOW_UNITS.low} to ${WINDOW_UNITS.high} units above the floor lands you at once: a crouchbug. At ${speedText(fall)} that window lasts ${ms(jumpbugWindowMs(fall))}.`;

export function describeJump({ fall, height }: JumpbugInput): string {
  if (fall !== undefined) return `falling at ${speedText(fall)}`;
  if (!height) return "a first jump on flat ground";
  return `a first jump ${describeLanding({ height })}`;
}
