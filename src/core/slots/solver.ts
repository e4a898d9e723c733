/** Odds in the slot games, without sampling. */

import { pairs, sum } from "d3-array";
import { clamp, range } from "../arithmetic.ts";
import { type Gaps, onFrames, shareSpanning } from "../scroll/gaps.ts";
import type { Odds } from "../scroll/odds.ts";
import { phasesBetween } from "../statistics.ts";
import { type Jump, LOOKBACK_SLOTS, MIN_GAP_SLOTS, type PerfRule, type SlotGrid } from "./rules.ts";

const CELLS_PER_SLOT = 12;

/** The chance that the first jump after landing comes within `groundSlots` and `matches`. */
function chanceOfJump(
  hand: Gaps,
  { slotMs, frameMs }: SlotGrid,
  groundSlots: number,
  matches: (jump: Jump) => boolean,
): number {
  // Time is cut into cells that fit the frames, and a cell belongs to the slot of its frame.
  const stampMs = frameMs || slotMs;
  const cellsPerFrame = Math.ceil((CELLS_PER_SLOT * stampMs) / slotMs);
  const framesPerSlot = slotMs / stampMs;
  const slotEdges = range(0, LOOKBACK_SLOTS + groundSlots).map((slot) => slot * framesPerSlot);
  const cellCount = Math.ceil((LOOKBACK_SLOTS + groundSlots) * framesPerSlot) * cellsPerFrame;
  const cells = cellGaps(hand, stampMs / cellsPerFrame, cellCount);

  const chance = sum(phasesBetween(slotEdges), ({ phase, weight }) => {
    const startCells = slotEdges.map((edge) => Math.ceil(edge - phase) * cellsPerFrame);
    return weight * followPresses(cells, startCells, matches);
  });
  return clamp(chance, 0, 1);
}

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
  matches: (jump: Jump) => boolean,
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
    if (matches({ groundSlot, slotsSincePress: Infinity })) {
      chance += pressChance * sum(longerThan.subarray(from, to));
    }
    slots
      .slice(0, LOOKBACK_SLOTS + groundSlot)
      .forEach(([previousFrom, previousTo], previousSlot) => {
        const slotsSincePress = LOOKBACK_SLOTS + index - previousSlot;
        const jumps = slotsSincePress >= MIN_GAP_SLOTS;
        if (jumps && !matches({ groundSlot, slotsSincePress })) return;
        for (let cell = from; cell < to; cell++) {
          let arriving = 0;
          for (let previous = previousFrom; previous < Math.min(previousTo, cell); previous++) {
            const gapChance =
              (longerThan[cell - previous - 1] ?? 0) - (longerThan[cell - previous] ?? 0);
            arriving += (waiting[previous] ?? 0) * gapChance;
          }
          if (jumps) chance += arriving;
          else waiting[cell] = (waiting[cell] ?? 0) + arriving;
        }
      });
  });
  return chance;
}

export function solveSlots(hand: Gaps, grid: SlotGrid, rule: PerfRule): Odds {
  const perfect = chanceOfJump(hand, grid, rule.slots, rule.isPerf);
  const ignored = 1 - shareSpanning(onFrames(hand, grid.frameMs), MIN_GAP_SLOTS, grid.slotMs);
  return { perfect, buffered: 0, kept: perfect, ignored };
}
