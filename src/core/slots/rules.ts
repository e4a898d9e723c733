/**
 * Games that read the jump key once a slot (a tick, half a tick or a frame):
 * CS:GO and its KZ modes, CS2KZ Classic and CS 1.6.
 */

/** Presses in the same or neighbouring slots look like one held key. */
export const MIN_GAP_SLOTS = 2;
/** No rule looks further back than this for the previous press. */
export const LOOKBACK_SLOTS = 3;

export interface SlotGrid {
  readonly slotMs: number;
  /** Frames that presses are stamped with first, or 0 where there are none besides the slots. */
  readonly frameMs: number;
}

export interface Jump {
  /** 1 is the first slot on the ground. */
  readonly groundSlot: number;
  readonly slotsSincePress: number;
}

export interface PerfRule {
  /** The last ground slot that can be a perf. */
  readonly slots: number;
  /** Slots after the first count only for a player who was already scrolling. */
  readonly needsScrolling?: boolean;
  /** Classic: a press more than a slot's length after the last is fresh, even in the next slot. */
  readonly rearms?: boolean;
  isPerf(jump: Jump): boolean;
}

/** Whether a press is seen as a new one, and not as a key that is still held. */
export const isFresh = (rule: PerfRule, slotsApart: number, gapSlots: number) =>
  slotsApart >= MIN_GAP_SLOTS || (rule.rearms === true && gapSlots > 1);

export const perfWithin = (slots: number): PerfRule => ({
  slots,
  isPerf: ({ groundSlot }) => groundSlot <= slots,
});

/** SimpleKZ forgives the second and third tick if jump was down in the three ticks before. */
export const SIMPLE_KZ_PERF: PerfRule = {
  slots: 3,
  needsScrolling: true,
  isPerf: ({ groundSlot, slotsSincePress }) =>
    groundSlot === 1 || (groundSlot <= 3 && slotsSincePress <= LOOKBACK_SLOTS),
};
