/** The core's hands, able to draw gaps at random as well. */
import { bisectLeft, cumsum } from "d3-array";
import { randomNormal } from "d3-random";
import { type Hand, measuredHand, pacedHand } from "../../src/core/scroll/hand.ts";

export type Random = () => number;

export interface GapSampler {
  any(): number;
  /** The gap that covers a random moment, where long gaps are likelier than short ones. */
  covering(): number;
}

export interface SampledHand extends Hand {
  sampler(random: Random): GapSampler;
}

export function paced(meanMs: number, jitter: number): SampledHand {
  const sigma = Math.sqrt(Math.log1p(jitter ** 2));
  return {
    ...pacedHand(meanMs, jitter),
    sampler(random) {
      const logGap = randomNormal.source(random)(0, sigma);
      return {
        any: () => meanMs * Math.exp(logGap() - sigma ** 2 / 2),
        covering: () => meanMs * Math.exp(logGap() + sigma ** 2 / 2),
      };
    },
  };
}

export function recorded(gapsMs: readonly number[]): SampledHand {
  const totalsMs = cumsum(gapsMs);
  const gapAt = (index: number) => gapsMs[Math.min(index, gapsMs.length - 1)] ?? 0;
  return {
    ...measuredHand(gapsMs),
    sampler: (random) => ({
      any: () => gapAt(Math.floor(random() * gapsMs.length)),
      covering: () => gapAt(bisectLeft(totalsMs, random() * (totalsMs.at(-1) ?? 0))),
    }),
  };
}
