/** The jump rule of the tick and frame games, in words. */
import type { Game, Jumping } from "../../core/games.ts";
import type { Odds } from "../../core/scroll/odds.ts";
import { slotGrid } from "../../core/scroll-model.ts";
import { MIN_GAP_SLOTS, SIMPLE_KZ_PERF } from "../../core/slots/rules.ts";
import { ms, percentOrNone, sentences } from "./words.ts";

export type SlotJumping = Extract<Jumping, { kind: "slots" }>;

export function explainSlots(game: Game, { slot, perf }: SlotJumping, fps: number, odds: Odds) {
  const { slotMs } = slotGrid(game, fps);
  const firstSlot = `A perfect hop needs a fresh press in your first ${slot} on the ground, ${ms(slotMs)}`;
  let window = `${firstSlot}.`;
  if (perf === SIMPLE_KZ_PERF) {
    window = `${firstSlot}, or in the next ${perf.slots - 1} if you were already scrolling.`;
  } else if (perf.slots > 1) {
    window = `A perfect hop needs a fresh press in your first ${perf.slots} ${slot}s on the ground, ${ms(perf.slots * slotMs)} in all.`;
  }
  return sentences(
    window,
    `A press is fresh only if the ${slot} before had none, so gaps under ${ms(MIN_GAP_SLOTS * slotMs)} can be ignored.`,
    `Here, ${percentOrNone(odds.ignored)} are.`,
  );
}

/** The `/explain` topic for a slot game's rule. */
export function slotTopic({ id }: Game) {
  if (id === "cs16") return "fog";
  return id === "csgo64" || id === "csgo128" ? "csgo" : "kz";
}
