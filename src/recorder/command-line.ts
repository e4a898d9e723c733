import { guessKind, guessUnit } from "../inputs/scroll/series.ts";

/** Any gap this long ends a burst. The real pauses are of no use to the bot. */
const PAUSE_MARK_MS = 500;
const MIN_GAPS = 5;
/** At five characters each, these fit Discord's 2,000 with room to spare. */
const MAX_NUMBERS = 360;

/** The line to paste into chat, or undefined while the bot would not yet read it as gaps. */
export function commandLine(burstsMs: number[][], fps?: number): string | undefined {
  if (burstsMs.flat().length < MIN_GAPS) return undefined;
  const numbers = burstsMs
    .flatMap((gapsMs, burst) => (burst === 0 ? gapsMs : [PAUSE_MARK_MS, ...gapsMs]))
    .slice(-MAX_NUMBERS);
  if (numbers[0] === PAUSE_MARK_MS) numbers.shift();
  if (guessKind(numbers) !== "gaps" || guessUnit(numbers, undefined) !== "ms") return undefined;
  return `/scrollcheck scroll:${numbers.join(" ")}${fps === undefined ? "" : ` fps:${fps}`}`;
}
