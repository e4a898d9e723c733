/** What a scroll is judged by, in the game that it is for. */
import { recommendCap } from "../../core/cs2/caps.ts";
import type { Game, GameId } from "../../core/games.ts";
import type { Hand } from "../../core/scroll/hand.ts";
import type { Odds } from "../../core/scroll/odds.ts";
import { cs2Model, type ScrollModel, slotModel } from "../../core/scroll-model.ts";
import { explainEffects } from "../kit/effects.ts";
import { landingOf } from "../kit/scenario.ts";
import { explainSlots, slotTopic } from "../kit/slot-rule.ts";
import { sentences } from "../kit/words.ts";

export interface CheckInput {
  readonly fps?: number | undefined;
  readonly fall?: number | "ledge" | undefined;
  readonly game?: GameId | undefined;
}

interface Judged {
  readonly model: ScrollModel;
  readonly odds: Odds;
  readonly explanation: string;
  /** The `/explain` topic that goes further. */
  readonly topic: string;
  readonly betterCapFps?: number | undefined;
}

export function underRules(game: Game, hand: Hand, fps: number, { fall }: CheckInput): Judged {
  const { jumping } = game;
  if (jumping.kind === "slots") {
    const model = slotModel(game, jumping.perf);
    const odds = model.solve(hand, fps);
    return {
      model,
      odds,
      explanation: explainSlots(game, jumping, fps, odds),
      topic: slotTopic(game),
    };
  }
  const model = cs2Model(landingOf({ fall }));
  const odds = model.solve(hand, fps);
  const { topic, full, brief } = explainEffects({ model, hand, fps, odds });
  const perfectAt = (cap: number) => model.solve(hand, cap).perfect;
  const betterCapFps = recommendCap({ fps: fps || undefined, maxFps: undefined }, perfectAt);
  return { model, odds, explanation: sentences(full, brief), topic, betterCapFps };
}
