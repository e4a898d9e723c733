/** A diagnosis and its fix, in words. */
import type { Game } from "../../core/games.ts";
import { type Diagnosis, PRACTISED_JITTER } from "../../core/scroll/diagnosis.ts";
import type { Odds } from "../../core/scroll/odds.ts";
import type { Timing } from "../../inputs/scroll/reading.ts";
import { runsOnCs2, SET_CAP_BEFORE_JOINING } from "../kit/server-rules.ts";
import { capLine, changeInPerfs, count, figure, percent, sentences } from "../kit/words.ts";

/** Follows "Your scroll is". */
export const VERDICTS: Record<Diagnosis["kind"], string> = {
  "too fast": "too fast",
  "too slow": "too slow",
  uneven: "uneven",
  "bad cap": "held back by a bad fps cap",
  fine: "fine",
};

export function describeFix(
  diagnosis: Diagnosis,
  perfect: number,
  game: Game,
  timing: Timing | undefined,
): string {
  const gain = `That ${changeInPerfs(perfect, diagnosis.perfect)}.`;
  switch (diagnosis.kind) {
    case "too fast":
      return `Slow down to a notch every ${diagnosis.gapMs} ms. ${gain}`;
    case "too slow":
      return `Speed up to a notch every ${diagnosis.gapMs} ms, in short bursts. ${gain}`;
    case "bad cap":
      return sentences(
        `Use ${capLine(diagnosis.fps)}.`,
        gain,
        runsOnCs2(game) && SET_CAP_BEFORE_JOINING,
      );
    case "fine":
      return "Keep it as it is: no single change would gain much.";
    case "uneven":
      return diagnosis.cause === "bounce"
        ? `Your wheel seems to bounce, firing ${count(timing?.bounces ?? 0, "extra press", "extra presses")}. Bind only one direction, and clean or replace the wheel. ${gain}`
        : `Roll the wheel smoothly instead of flicking it, to stay within ${percent(PRACTISED_JITTER)} of ${diagnosis.gapMs ? `a notch every ${diagnosis.gapMs} ms` : "your pace"}. ${gain}`;
  }
}

/** A slow-polling mouse turns a gap just short of the cooldown into one far short of it. */
export function pollingNote({ pollingGridMs }: Timing, { ignored }: Odds): string | undefined {
  if (pollingGridMs === undefined || ignored < 0.02) return undefined;
  return `Your mouse's polling rounds every gap to ${figure(pollingGridMs)} ms steps (${figure(1000 / pollingGridMs, 0)} Hz), which cuts some of them short.`;
}
