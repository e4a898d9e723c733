import { GAMES, type Game } from "../../core/games.ts";
import { type HopLoss, hopLoss } from "../../core/movement/experiments/hop-loss.ts";
import {
  FRAME_WOBBLE_MS,
  timerShareOnUnevenFrames,
} from "../../core/movement/experiments/landing-timer.ts";
import type { Losses } from "../../core/movement/player.ts";
import {
  describeSettings,
  type EngineInput,
  frameWord,
  settingsOf,
} from "../kit/engine-settings.ts";
import { followUp, type Reply } from "../kit/reply.ts";
import { footer } from "../kit/scenario.ts";
import { capWarning } from "../kit/server-rules.ts";
import { slotTopic } from "../kit/slot-rule.ts";
import { allOf, capitalised, count, percent, present, sentences, speedText } from "../kit/words.ts";
import { lossChart, lossOf } from "./chart.ts";

export interface HopInput extends EngineInput {
  readonly speed: number;
  readonly fog: number;
}

const CAUSE_NAMES: Record<Exclude<keyof Losses, "overbounce">, string> = {
  cap: "the speed cap",
  slowdown: "the ground's slowdown",
  friction: "friction",
  snapping: "rounding",
};

/** SimpleKZ's late perfs need an earlier notch, which anyone who scrolls has. */
export const scrolledHop = (game: Game, hop: Parameters<typeof hopLoss>[1]) =>
  hopLoss(game.engine, { ...hop, scrolling: game === GAMES.skz });

export function oneGame(game: Game, input: HopInput): Reply {
  const { speed, fog } = input;
  const settings = settingsOf(input, game);
  const hopAt = (at: number) => scrolledHop(game, { ...settings, speed, fog: at });
  const [hop, first, second] = [hopAt(fog), hopAt(1), hopAt(2)];
  const lateIsBetter =
    first.lost.cap > 0 && second.lost.cap === 0 && lossOf(second) < lossOf(first);
  const timerShare = game === GAMES.q2 ? timerShareOnUnevenFrames(settings) : undefined;
  const late =
    fog === 1 ? "a press at the first chance" : `a jump ${count(fog - 1, frameWord(game))} late`;
  let title = `${game.name}: what a hop at ${speedText(speed)} loses`;
  if (lateIsBetter) title = `At ${speedText(speed)}, 2 FOG loses less than 1 FOG`;
  if (hop.outcome.kind === "blocked") title = "While the timer blocks you, friction adds up";

  return {
    verdict: verdict(game, hop),
    paragraphs: present(
      sentences(
        `${fog} FOG (frames on ground) is ${late}.`,
        describeLosses(hop),
        describeOutcome(game, hop),
      ),
      lateIsBetter ? explainLateHop(game, first, second) : compare(game, fog, first, second),
      timerShare !== undefined && describeTimer(first, timerShare),
      settings.fps !== undefined && capWarning(game, settings.fps),
    ),
    footer: footer(game, ...describeSettings(input, game), "after a full jump"),
    result: {
      takeoffSpeed: hop.takeoffSpeed,
      landingSpeed: hop.landingSpeed,
      lost: hop.lost,
      outcome: hop.outcome.kind,
      ...(timerShare !== undefined && { timerShare }),
    },
    chart: lossChart(
      title,
      [1, 2, 3, Math.max(4, fog)].map((at) => ({ fog: at, hop: hopAt(at) })),
      fog,
    ),
    followUps: [
      followUp("Why?", "explain", { topic: topicFor(game, hop) }),
      followUp("Compare all games", "hoploss", { speed, fog, game: "all" }),
    ],
  };
}

function topicFor(game: Game, { lost }: HopLoss): string {
  if (game.jumping.kind === "subtick") return "perf";
  if (game.jumping.kind === "held") return "quake";
  if (game === GAMES.cs16 && lost.cap > 0) return "cap";
  return slotTopic(game) === "kz" ? "kz" : "fog";
}

function verdict(game: Game, hop: HopLoss): string {
  const { outcome, takeoffSpeed } = hop;
  if (outcome.kind === "blocked") return `${game.name}'s landing timer blocks this hop.`;
  if (outcome.kind === "noLift")
    return `This jump fires but gives no lift, at ${speedText(takeoffSpeed)}.`;
  if (outcome.kind === "airborne")
    return "This press misses: you are off the ground when it comes.";
  const lost = lossOf(hop);
  if (lost === 0) return `You keep all of your ${speedText(takeoffSpeed)}.`;
  return `Landing at ${speedText(hop.landingSpeed)}, you take off at ${Math.round(takeoffSpeed)}, ${lost > 0 ? "losing" : "gaining"} ${Math.abs(lost)}.`;
}

function describeLosses({ lost }: HopLoss): string | undefined {
  const parts = Object.entries(CAUSE_NAMES)
    .map(([cause, name]) => ({ name, amount: Math.round(lost[cause as keyof Losses]) }))
    .filter(({ amount }) => amount > 0)
    .map(({ name, amount }) => `${name} takes ${speedText(amount)}`);
  return sentences(
    parts.length > 0 && `${capitalised(allOf(parts))}.`,
    lost.overbounce < -0.5 &&
      `An overbounce turns your fall into ${speedText(-lost.overbounce)} more along the floor.`,
  );
}

function describeOutcome(game: Game, { outcome, takeoffSpeed }: HopLoss): string | undefined {
  switch (outcome.kind) {
    case "blocked":
      return `The press is ignored, leaving you at ${speedText(takeoffSpeed)}. A held key fires at ${outcome.fog} FOG, by when you are down to ${speedText(outcome.takeoffSpeed)}.`;
    case "deferred":
      return `You land too slowly for a perfect hop, so ${game.name} holds the jump back for a tick.`;
    case "noLift":
      return "At this frame rate you land just above the floor, still falling, and the jump only cancels that fall.";
    case "airborne":
      return "At this frame rate the game does not keep you on the ground every frame.";
    case "jumped":
      return undefined;
  }
}

function explainLateHop(game: Game, first: HopLoss, second: HopLoss): string {
  const highestSpeed = Math.floor(100 * (first.speedCap ?? 0)) / 100;
  return `Here 2 FOG beats 1 FOG, losing ${lossOf(second)} against ${lossOf(first)}: the ${frameWord(game)} on the ground takes you under the cap. Better still, land at ${speedText(highestSpeed, 2)} or less.`;
}

function compare(game: Game, fog: number, first: HopLoss, second: HopLoss): string | undefined {
  if (first.outcome.kind !== "jumped") return undefined;
  if (fog > 1) return `At 1 FOG you would leave at ${speedText(first.takeoffSpeed)}.`;
  return second.fired
    ? `One ${frameWord(game)} late, you would leave at ${speedText(second.takeoffSpeed)}.`
    : undefined;
}

function describeTimer({ outcome }: HopLoss, unevenShare: number): string {
  const steadyShare = outcome.kind === "blocked" ? "every" : "no";
  return `On steady frames at this rate, the landing timer blocks ${steadyShare} flat hop. If frames vary by ${FRAME_WOBBLE_MS} ms, it blocks about ${percent(unevenShare)}.`;
}
