/** Runs of perfect hops, with each hop taken as independent of the last. */

/** The exact chance of at least `hops` in a row somewhere in `session` hops. */
export function chanceInSession(rate: number, hops: number, session: number): number {
  if (session < hops) return 0;
  const run = rate ** hops;
  const byHop = new Float64Array(session + 1);
  byHop[hops] = run;
  for (let hop = hops + 1; hop <= session; hop++) {
    // The first streak ends here: none came earlier, then a miss, then the run.
    const noneEarlier = 1 - (byHop[hop - hops - 1] ?? 0);
    byHop[hop] = (byHop[hop - 1] ?? 0) + noneEarlier * (1 - rate) * run;
  }
  return Math.min(1, byHop[session] ?? 0);
}

/** The lowest whole percentage at which most sessions hold such a streak, as a share. */
export function rateForEvenOdds(hops: number, session: number): number {
  let [low, high] = [0, 100];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (chanceInSession(middle / 100, hops, session) > 0.5) high = middle;
    else low = middle;
  }
  return high / 100;
}
