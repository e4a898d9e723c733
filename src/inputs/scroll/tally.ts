import type { Tally } from "./reading.ts";
import { unreadable } from "./unreadable.ts";

/** Refuses counts that cannot be true. */
export function tallyOf(counts: Omit<Tally, "kind">): Tally {
  const { takenAs, hops, perfs, kept = perfs } = counts;
  if (hops === 0) throw unreadable(`Read as ${takenAs}, that counts no hops.`);
  if (kept > hops) throw unreadable(`Read as ${takenAs}, that has more perfs than hops.`);
  return { kind: "tally", ...counts };
}
