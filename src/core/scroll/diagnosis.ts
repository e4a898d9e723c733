/** The one change that would gain a hand the most. */

import { maxBy } from "../arithmetic.ts";
import { type Hand, pacedHand } from "./hand.ts";
import { bestPace, type ScrollModel } from "./odds.ts";

/** Assumed: what practice can reach. */
export const PRACTISED_JITTER = 0.15;
/** Smaller gains are not worth retraining for. A cap takes no training, and a whole new stroke a lot. */
const WORTHWHILE_GAIN = { cap: 0.02, hand: 0.03, paceAndRhythm: 0.05 };

/** `perfect` is the chance once the fix is made. */
export type Diagnosis = { readonly perfect: number } & (
  | { readonly kind: "too fast" | "too slow"; readonly gapMs: number }
  /** With `gapMs`, the pace has to change too. */
  | { readonly kind: "uneven"; readonly cause: "rhythm" | "bounce"; readonly gapMs?: number }
  | { readonly kind: "bad cap"; readonly fps: number }
  | { readonly kind: "fine" }
);

export interface Alternatives {
  /** Set when servers do not allow the cap in use. */
  readonly allowedCapFps?: number | undefined;
  readonly betterCapFps?: number | undefined;
  readonly withoutBounce?: Hand | undefined;
}

export function diagnose(
  model: ScrollModel,
  hand: Hand,
  fps: number,
  alternatives: Alternatives,
): Diagnosis {
  const { allowedCapFps, betterCapFps, withoutBounce } = alternatives;
  const perfectFor = (other: Hand, otherFps = fps) => model.solve(other, otherFps).perfect;
  const bestFor = (other: Hand) => bestPace(model, other, fps);
  const capped = (cap: number): Diagnosis => ({
    kind: "bad cap",
    fps: cap,
    perfect: perfectFor(hand, cap),
  });
  const perfect = perfectFor(hand);
  const gains = (
    fix: Diagnosis,
    least = WORTHWHILE_GAIN[fix.kind === "bad cap" ? "cap" : "hand"],
  ) => fix.perfect - perfect >= least;

  if (allowedCapFps !== undefined) return capped(allowedCapFps);

  // No change of pace cures a wheel that fires twice.
  const bounce =
    withoutBounce &&
    ({ kind: "uneven", cause: "bounce", perfect: perfectFor(withoutBounce) } as const);
  if (bounce && gains(bounce)) return bounce;

  const { gapMs, odds } = bestFor(hand);
  const practised =
    hand.jitter > PRACTISED_JITTER ? pacedHand(hand.meanMs, PRACTISED_JITTER) : undefined;
  const fixes: Diagnosis[] = [
    { kind: gapMs > hand.meanMs ? "too fast" : "too slow", gapMs, perfect: odds.perfect },
  ];
  if (practised) fixes.push({ kind: "uneven", cause: "rhythm", perfect: perfectFor(practised) });
  if (betterCapFps !== undefined) fixes.push(capped(betterCapFps));
  const worthwhile = fixes.filter((fix) => gains(fix));
  if (worthwhile.length > 0) return maxBy(worthwhile, (fix) => fix.perfect);

  // A fast, ragged scroll lives on its long gaps: evening it out or slowing it helps only together.
  const steady = practised && bestFor(practised);
  const both =
    steady &&
    ({
      kind: "uneven",
      cause: "rhythm",
      gapMs: steady.gapMs,
      perfect: steady.odds.perfect,
    } as const);
  return both && gains(both, WORTHWHILE_GAIN.paceAndRhythm) ? both : { kind: "fine", perfect };
}
