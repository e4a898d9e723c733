import { roundTo } from "../../core/arithmetic.ts";
import type { Notch } from "./wheel.ts";

/** No finger turns two notches this close together, though a wheel spinning freely does. */
const DUPLICATE_MS = 4;

/**
 * A burst's gaps, had the encoder not fired twice for one notch or briefly run backwards. The
 * remaining notches keep their times.
 */
export function gapsWithoutBounce(burst: Notch[], meanGapMs: number): number[] {
  const duplicateMs = Math.min(DUPLICATE_MS, meanGapMs / 3);
  const gapsMs: number[] = [];
  let elapsedMs = 0;
  let wasReversal = false;
  for (const [index, { gapMs, reverses, sharesEvent }] of burst.entries()) {
    elapsedMs += gapMs;
    const isDuplicate = elapsedMs < duplicateMs && !sharesEvent;
    const isReversal: boolean = !wasReversal && Boolean(reverses && burst[index + 1]?.reverses);
    wasReversal = isReversal;
    if (isDuplicate || isReversal) continue;
    gapsMs.push(roundTo(elapsedMs, 3));
    elapsedMs = 0;
  }
  return gapsMs;
}
