/** Odds in the slot games, without sampling. */

import { pairs, sum } from "d3-array";
import { clamp, range } from "../arithmetic.ts";
import { type Gaps, onFrames, shareSpanning } from "../scroll/gaps.ts";
import type { Odds } from "../scroll/odds.ts";
import { phasesBetween } from "../statistics.ts";
import { isFresh, LOOKBACK_SLOTS, MIN_GAP_SLOTS, type PerfRule, type SlotGrid } from "./rules.ts";

const CELLS_PER_SLOT = 12;

/** Classic compares true times, which the game keeps to this many parts of a slot. */
const STEPS_PER_SLOT = 32;

/** The chance that the first jump after landing is a perf. */
function chanceOfPerf(hand: Gaps, { slotMs, frameMs }: SlotGrid, rule: PerfRule): number {
  const groundSlots = rule.slots;
  // Time is cut into cells that fit the frames, and a cell belongs to the slot of its frame.
  const stampMs = frameMs || slotMs;
  const cellsPerFrame = Math.ceil((CELLS_PER_SLOT * stampMs) / slotMs);
  const framesPerSlot = slotMs / stampMs;
  const slotEdges = range(0, LOOKBACK_SLOTS + groundSlots).map((slot) => slot * framesPerSlot);
  const cellCount = Math.ceil((LOOKBACK_SLOTS + groundSlots) * framesPerSlot) * cellsPerFrame;
  const cells = cellGaps(hand, stampMs / cellsPerFrame, cellCount);

  /** How often a press in `cell` is fresh, if the one before is in `previous`. */
  const freshChance: FreshChance = (slotsApart, previous, cell) => {
    const framesApart = Math.floor(cell / cellsPerFrame) - Math.floor(previous / cellsPerFrame);
    if (frameMs) return Number(isFresh(rule, slotsApart, framesApart / framesPerSlot));
    // Two presses can be anywhere in their cells.
    const at = (cells: number) => Number(isFresh(rule, slotsApart, cells / cellsPerFrame));
    return (at(cell - previous - 0.5) + at(cell - previous + 0.5)) / 2;
  };

  const chance = sum(phasesBetween(slotEdges), ({ phase, weight }) => {
    const startCells = slotEdges.map((edge) => Math.ceil(edge - phase) * cellsPerFrame);
    return weight * followPresses(cells, startCells, rule, freshChance);
  });
  return clamp(chance, 0, 1);
}

type FreshChance = (slotsApart: number, previous: number, cell: number) => number;

/** Gaps in whole cells. Presses that share a cell act as one. */
function cellGaps(hand: Gaps, cellMs: number, cellCount: number) {
  const spanning = range(1, cellCount + 1).map((cells) => shareSpanning(hand, cells, cellMs));
  const distinct = spanning[0] || 1;
  const longerThan = Float64Array.from(spanning, (share) => share / distinct);
  return { longerThan, pressChance: (distinct * cellMs) / hand.meanMs };
}

/** Carries the chance of "a press here, and no jump yet" forward through the ground slots. */
function followPresses(
  { longerThan, pressChance }: ReturnType<typeof cellGaps>,
  startCells: readonly number[],
  { isPerf, rearms }: PerfRule,
  freshChance: FreshChance,
): number {
  const slots = pairs(startCells);
  const waiting = new Float64Array(longerThan.length).fill(
    pressChance,
    0,
    startCells[LOOKBACK_SLOTS],
  );
  let chance = 0;
  slots.slice(LOOKBACK_SLOTS).forEach(([from, to], index) => {
    const groundSlot = index + 1;
    if (isPerf({ groundSlot, slotsSincePress: Infinity })) {
      chance += pressChance * sum(longerThan.subarray(from, to));
    }
    slots
      .slice(0, LOOKBACK_SLOTS + groundSlot)
      .forEach(([previousFrom, previousTo], previousSlot) => {
        const slotsSincePress = LOOKBACK_SLOTS + index - previousSlot;
        const isPerfect = isPerf({ groundSlot, slotsSincePress });
        const isInDoubt = rearms && slotsSincePress < MIN_GAP_SLOTS;
        const isSure = Number(slotsSincePress >= MIN_GAP_SLOTS);
        if (isSure && !isPerfect) return;
        for (let cell = from; cell < to; cell++) {
          let [jumping, blocked] = [0, 0];
          for (let previous = previousFrom; previous < Math.min(previousTo, cell); previous++) {
            const gapChance =
              (longerThan[cell - previous - 1] ?? 0) - (longerThan[cell - previous] ?? 0);
            const arriving = (waiting[previous] ?? 0) * gapChance;
            const fresh = isInDoubt ? freshChance(slotsSincePress, previous, cell) : isSure;
            jumping += fresh * arriving;
            blocked += (1 - fresh) * arriving;
          }
          if (isPerfect) chance += jumping;
          waiting[cell] = (waiting[cell] ?? 0) + blocked;
        }
      });
  });
  return chance;
}

export function solveSlots(hand: Gaps, grid: SlotGrid, rule: PerfRule): Odds {
  const perfect = chanceOfPerf(hand, grid, rule);
  const gaps = onFrames(hand, grid.frameMs);
  const fresh = rule.rearms
    ? shareSpanning(gaps, STEPS_PER_SLOT + 1, grid.slotMs / STEPS_PER_SLOT)
    : shareSpanning(gaps, MIN_GAP_SLOTS, grid.slotMs);
  return { perfect, buffered: 0, kept: perfect, ignored: 1 - fresh };
}
