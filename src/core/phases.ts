import { pairs } from "d3-array";

/**
 * For averaging over a cycle of length 1 in which something changes only at `flips`: one phase from
 * each stretch between flips, weighted by that stretch's length. The average is then exact.
 */
export function phasesBetween(flips: readonly number[]) {
  const edges = [0, 1, ...flips.map((flip) => flip - Math.floor(flip))].sort((a, b) => a - b);
  return pairs(edges)
    .map(([from, to]) => ({ phase: (from + to) / 2, weight: to - from }))
    .filter(({ weight }) => weight > 1e-9);
}
