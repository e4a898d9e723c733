/** What a round shows, with habit kept apart from luck. */

import { median } from "d3-array";
import type { TimingCheck } from "../../commands/scrollcheck/timing-analysis.ts";
import { centringShiftMs } from "../../core/hops/habits.ts";
import { missedByMs } from "../../core/hops/judge.ts";
import { ENOUGH_GAPS, type Interval, rateInterval } from "../../core/statistics.ts";
import type { RoundScore } from "../memory.ts";
import { offTargetMs, type TargetBand } from "../target.ts";
import type { PracticeHop } from "./hops.ts";

export type RoundFault =
  /** Moving each flick by `shiftMs` would centre it on its landing. */
  | { readonly kind: "late" | "early"; readonly hops: number; readonly shiftMs: number }
  | { readonly kind: "off beat" | "short flicks" | "skipped"; readonly hops: number }
  /** The gaps themselves, or the cap, as `/scrollcheck` judges them. */
  | { readonly kind: "scroll"; readonly check: TimingCheck }
  /** The player kept to the target, and `check` has a better one for their hand. */
  | { readonly kind: "none"; readonly check?: TimingCheck };

export interface RoundSummary extends RoundScore {
  readonly hops: readonly PracticeHop[];
  /** Where the true rate may lie. */
  readonly interval: Interval;
  /** What these gaps get over many hops, if there were enough to tell. */
  readonly expected: number | undefined;
  readonly fault: RoundFault;
}

/** Good players mistime about one flick in ten, so a habit has to be clearly more than that. */
const USUAL_MISTIMED_SHARE = 0.1;
/** Fewer notches cannot cover a landing. */
const MIN_NOTCHES_IN_FLICK = 3;

const withReason = (hops: readonly PracticeHop[], ...reasons: PracticeHop["reason"][]) =>
  hops.filter(({ reason }) => reasons.includes(reason));

/** The run of perfect hops that each hop belongs to, so far. */
export function streaksOf(hops: readonly PracticeHop[]): number[] {
  let streak = 0;
  return hops.map(({ reason }) => {
    streak = reason === "perfect" ? streak + 1 : 0;
    return streak;
  });
}

export const scoreOf = (hops: readonly PracticeHop[]): RoundScore => ({
  perfects: withReason(hops, "perfect").length,
  streak: Math.max(0, ...streaksOf(hops)),
  goodFlicks: withReason(hops, "perfect", "between notches").length,
});

/** `check` is `/scrollcheck`'s answer for the round's gaps. */
export function summarise(
  hops: readonly PracticeHop[],
  band: TargetBand,
  check?: TimingCheck,
): RoundSummary {
  const score = scoreOf(hops);
  const interval = rateInterval(score.perfects, hops.length);
  const sound = check && check.gaps >= ENOUGH_GAPS ? check : undefined;
  // Someone who beats their odds is aiming single notches, and their pace is beside the point.
  const isScrollAtFault = sound && sound.diagnosis !== "fine" && interval.low <= sound.fix.from;
  const fault = mainFault(hops, band, isScrollAtFault ? sound : undefined);
  return { ...score, hops, interval, expected: sound?.perfect, fault };
}

/** Of the beat and the scroll, the one whose mending alone would gain more hops. */
function mainFault(
  hops: readonly PracticeHop[],
  band: TargetBand,
  faulty: TimingCheck | undefined,
): RoundFault {
  const beat = beatFault(hops);
  if (!faulty) return beat ?? { kind: "none" };
  const { from, to, diagnosis } = faulty.fix;
  const isPace = diagnosis === "too fast" || diagnosis === "too slow";
  if (isPace && offTargetMs(faulty.scroll.meanMs, band) === 0)
    return beat ?? { kind: "none", check: faulty };
  const mistimedShare = mistimed(hops).length / hops.length;
  const isBeatWorse = mistimedShare * from >= (1 - mistimedShare) * (to - from);
  return beat && isBeatWorse ? beat : { kind: "scroll", check: faulty };
}

const mistimed = (hops: readonly PracticeHop[]) =>
  withReason(hops, "started late", "ended early", "no flick");

function beatFault(hops: readonly PracticeHop[]): RoundFault | undefined {
  const isHabit = (count: number) => rateInterval(count, hops.length).low > USUAL_MISTIMED_SHARE;
  const missed = mistimed(hops);
  if (!isHabit(missed.length)) return undefined;

  const skipped = withReason(missed, "no flick").length;
  if (skipped > missed.length / 2) return { kind: "skipped", hops: skipped };
  const flicked = hops.filter(({ presses }) => presses.length > 0);
  if ((median(flicked, ({ presses }) => presses.length) ?? 0) < MIN_NOTCHES_IN_FLICK)
    return { kind: "short flicks", hops: missed.length };

  const late = withReason(missed, "started late");
  const early = withReason(missed, "ended early");
  const [kind, most, fewest] =
    late.length >= early.length
      ? (["late", late, early] as const)
      : (["early", early, late] as const);
  if (!isHabit(most.length) || most.length < 2 * fewest.length)
    return { kind: "off beat", hops: missed.length };
  // A habit that shows in only some hops is not in the whole round's median, so the misses set the least.
  const flicksMs = flicked.map(({ presses }) => presses.map(({ atMs }) => atMs));
  const shiftMs = centringShiftMs(kind, flicksMs, median(most, missedByMs));
  return { kind, hops: most.length, shiftMs };
}
