/** Why a CS2 cap is good or bad, from its judgement. */
import { type CapJudgement, framesMs, judgeCap } from "../../core/cs2/caps.ts";
import { COOLDOWN_MS } from "../../core/cs2/rules.ts";
import { count, figure, ms } from "../kit/words.ts";

export const COOLDOWN_AND_FRAMES = `CS2 ignores a jump within ${ms(COOLDOWN_MS)} of the last one, and rounds your scroll to whole frames.`;

const lasting = (frames: number, fps: number) =>
  `${count(frames, "frame")} is ${ms(framesMs(frames, fps))}`;

const LOTTERY_ENDINGS = {
  clear: ": it counts, but with no margin",
  sometimes: ", right at the limit, so your PC's exact frame time decides whether it counts",
  ignored: " and gets ignored unless your frame rate dips",
};

function reason({ fps, verdict, frames, gapMs, lottery }: CapJudgement): string {
  if (lottery) return lasting(lottery.frames, fps) + LOTTERY_ENDINGS[lottery.atCap];
  if (verdict === "good") return `${lasting(frames, fps)} and always counts`;
  return `${lasting(frames - 1, fps)} and gets ignored, so your fastest safe scroll is ${count(frames, "frame")}, ${ms(gapMs)}`;
}

export const reasonFor = (fps: number) => `At ${figure(fps, 2)} fps, ${reason(judgeCap(fps))}.`;
