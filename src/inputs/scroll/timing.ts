import { mean } from "simple-statistics";
import { roundTo } from "../../core/arithmetic.ts";
import { checkNotchCount } from "../limits.ts";
import { gapsWithoutBounce } from "./bounce.ts";
import { findPollingGridMs, hasCoarseClock } from "./grid.ts";
import { MIN_MEAN_GAP_MS, PAUSE_MS, type Timing } from "./reading.ts";
import { unreadable } from "./unreadable.ts";
import { type Notch, splitBursts } from "./wheel.ts";

/** Every timed input ends here, so the same scroll reads the same in any format. */
export function timingOf(notches: Notch[], takenAs: string): Timing {
  checkNotchCount(notches.length);
  // Subtracting epoch times leaves float noise below a microsecond.
  const bursts = splitBursts(
    notches.map((notch) => ({ ...notch, gapMs: roundTo(notch.gapMs, 3) })),
  );
  const gapsMs = bursts.flat().map(({ gapMs }) => gapMs);
  if (gapsMs.length === 0) {
    throw unreadable(`Read as ${takenAs}, that has no two notches within ${PAUSE_MS} ms.`);
  }
  const meanGapMs = mean(gapsMs);
  if (meanGapMs < MIN_MEAN_GAP_MS) {
    throw unreadable(
      `Read as ${takenAs}, those notches are under ${MIN_MEAN_GAP_MS} ms apart, too fast for a hand.`,
    );
  }

  const gapsWithoutBounceMs = bursts.flatMap((burst) => gapsWithoutBounce(burst, meanGapMs));
  // Any grid holds a gap of 0, so those are no evidence.
  const positiveGapsMs = gapsWithoutBounceMs.filter((gapMs) => gapMs > 0);
  if (hasCoarseClock(positiveGapsMs)) {
    throw unreadable("Those times move in steps of about 16 ms, too coarse to judge a scroll.");
  }
  return {
    kind: "timing",
    takenAs,
    gapsMs,
    bursts: bursts.length,
    pollingGridMs: findPollingGridMs(positiveGapsMs),
    bounces: gapsMs.length - gapsWithoutBounceMs.length,
    gapsWithoutBounceMs,
  };
}
