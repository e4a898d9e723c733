import { errorFunction } from "simple-statistics";

export const normalCdf = (z: number) => (1 + errorFunction(z / Math.SQRT2)) / 2;

/** Two-sided 95%. */
export const Z_95 = 1.96;

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** Wilson's 95% interval for a rate, which stays sensible for few trials and at 0 or all. */
export function rateInterval(successes: number, trials: number): Interval {
  const padded = trials + Z_95 ** 2;
  const centre = (successes + Z_95 ** 2 / 2) / padded;
  const margin =
    (Z_95 * Math.sqrt((successes * (trials - successes)) / trials + Z_95 ** 2 / 4)) / padded;
  return { low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}
