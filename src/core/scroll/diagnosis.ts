/** The one change that would gain a hand the most. */
import { maxBy } from "../arithmetic.ts";
import type { ScrollModel } from "../scroll-model.ts";
import { type Hand, pacedHand } from "./hand.ts";
import { bestPace } from "./odds.ts";

/** Assumed: what practice can reach. */
export const PRACTISED_JITTER = 0.15;
/** Smaller gains are not worth retraining a hand for. A cap takes no training. */
const WORTHWHILE_GAIN = { hand: 0.03, cap: 0.02 };

export type Diagnosis = { readonly perfect: number } & (
  | { readonly kind: "too fast" | "too slow"; readonly gapMs: number }
  | { readonly kind: "uneven"; readonly cause: "rhythm" | "bounce" }
  | { readonly kind: "bad cap"; readonly fps: number }
  | { readonly kind: "fine" }
);

export interface Alternatives {
  readonly betterCapFps?: number | undefined;
  readonly withoutBounce?: Hand | undefined;
}

/** `perfect` in the result is the chance once the fix is made. */
export function diagnose(
  model: ScrollModel,
  hand: Hand,
  fps: number,
  alternatives: Alternatives,
): Diagnosis {
  const perfectFor = (other: Hand, otherFps = fps) => model.solve(other, otherFps).perfect;
  const perfect = perfectFor(hand);
  const gains = (fix: Diagnosis) =>
    fix.perfect - perfect >= WORTHWHILE_GAIN[fix.kind === "bad cap" ? "cap" : "hand"];
  const { betterCapFps, withoutBounce } = alternatives;

  // No change of pace cures a wheel that fires twice.
  const bounce =
    withoutBounce &&
    ({ kind: "uneven", cause: "bounce", perfect: perfectFor(withoutBounce) } as const);
  if (bounce && gains(bounce)) return bounce;

  const { gapMs, odds } = bestPace(model.solve, hand, fps, model.safeGapMs(fps));
  const fixes: Diagnosis[] = [
    { kind: gapMs > hand.meanMs ? "too fast" : "too slow", gapMs, perfect: odds.perfect },
  ];
  if (hand.jitter > PRACTISED_JITTER) {
    fixes.push({
      kind: "uneven",
      cause: "rhythm",
      perfect: perfectFor(pacedHand(hand.meanMs, PRACTISED_JITTER)),
    });
  }
  if (betterCapFps !== undefined) {
    fixes.push({ kind: "bad cap", fps: betterCapFps, perfect: perfectFor(hand, betterCapFps) });
  }
  const worthwhile = fixes.filter(gains);
  return worthwhile.length > 0
    ? maxBy(worthwhile, (fix) => fix.perfect)
    : { kind: "fine", perfect };
}
