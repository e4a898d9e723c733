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
import {
  allOf,
  capitalised,
  count,
  figure,
  percent,
  present,
  sentences,
  speedText,
} from "../kit/words.ts";
import { lossChart, lossOf } from "./chart.ts";

export interface HopInput extends EngineInput {
  readonly speed: number;
  readonly fog: number;
}

const CAUSE_NAMES: Record<Exclude<keyof Losses, "overbounce">, string> = {
  cap: "the speed cap",
  slowdown: "the slowdown after a jump",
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
    first.fired && second.outcome.kind === "jumped" && lossOf(first) - lossOf(second) >= 0.5;
  const timerShare = game === GAMES.q2 ? timerShareOnUnevenFrames(settings) : undefined;
  const late = fog === 1 ? "a perfect hop" : `a jump ${count(fog - 1, frameWord(game))} late`;
  const title = lateIsBetter
    ? `At ${speedText(speed)}, 2 FOG loses less than 1 FOG`
    : `${game.name}: what a hop at ${speedText(speed)} loses`;

  return {
    verdict: verdict(game, hop),
    paragraphs: present(
      sentences(
        `${fog} FOG (frames on ground) is ${late}.`,
        describeLosses(hop),
        describeOutcome(game, hop),
      ),
      lateIsBetter
        ? `Here 2 FOG beats 1 FOG, losing ${figure(lossOf(second), 0)} against ${figure(lossOf(first), 0)}: the ${frameWord(game)} on the ground takes you under the cap. Better still, land at ${speedText(Math.floor(100 * (hop.speedCap ?? 0)) / 100, 2)} or less.`
        : fog === 1
          ? second.fired &&
            `One ${frameWord(game)} late, you would leave at ${speedText(second.takeoffSpeed)}.`
          : first.outcome.kind === "jumped" &&
            `A perfect hop would leave at ${speedText(first.takeoffSpeed)}.`,
      timerShare !== undefined &&
        `${hop.outcome.kind === "blocked" || first.outcome.kind === "blocked" ? "On steady frames the landing timer blocks every flat hop" : "On steady frames the landing timer blocks no flat hop"} at this frame rate. If frames vary by ${FRAME_WOBBLE_MS} ms, it blocks about ${percent(timerShare)}.`,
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
      [1, 2, 3, 4, Math.max(5, fog)].map((at) => ({ fog: at, hop: hopAt(at) })),
      fog,
    ),
    followUps: [
      followUp("Why?", "explain", {
        topic:
          game.jumping.kind === "held"
            ? "quake"
            : hop.lost.cap > 0 && game === GAMES.cs16
              ? "cap"
              : "fog",
      }),
      followUp("Compare all games", "hoploss", { speed, fog, game: "all" }),
    ],
  };
}

function verdict(game: Game, hop: HopLoss): string {
  const { outcome, takeoffSpeed, landingSpeed } = hop;
  if (outcome.kind === "blocked") return `${game.name}'s landing timer blocks this hop.`;
  if (outcome.kind === "noLift")
    return `This jump fires but gives no lift, at ${speedText(takeoffSpeed)}.`;
  if (outcome.kind === "airborne")
    return "This press misses: you are off the ground when it comes.";
  const lost = Math.round(landingSpeed) - Math.round(takeoffSpeed);
  if (lost === 0) return `You keep all of your ${speedText(takeoffSpeed)}.`;
  return `You take off at ${speedText(takeoffSpeed)}, ${lost > 0 ? "losing" : "gaining"} ${Math.abs(lost)}.`;
}

function describeLosses({ lost }: HopLoss): string | undefined {
  const parts = Object.entries(CAUSE_NAMES)
    .map(([cause, name]) => ({ name, amount: Math.round(lost[cause as keyof Losses]) }))
    .filter(({ amount }) => amount > 0)
    .map(({ name, amount }) => `${name} takes ${amount}`);
  return sentences(
    parts.length > 0 && `${capitalised(allOf(parts))} u/s.`,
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
