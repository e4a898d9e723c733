/** From a command's input to the game, hand, cap and landing that it asks about, and their words. */
import { fallSpeedOnto } from "../../core/cs2/height.ts";
import type { Landing } from "../../core/cs2/landing.ts";
import { FLAT_HOP_FALL_SPEED, LOWEST_CAP_FPS } from "../../core/cs2/rules.ts";
import {
  DEFAULT_GAME,
  defaultFps,
  GAMES,
  type Game,
  type GameId,
  movesByFrame,
} from "../../core/games.ts";
import { EXAMPLE_HAND, type Hand, measuredHand, pacedHand } from "../../core/scroll/hand.ts";
import { fromSketch } from "../../core/scroll/sketch.ts";
import { WEAPONS, type Weapon, type WeaponId } from "../../core/weapons.ts";
import { Refusal } from "../../inputs/refusal.ts";
import { anyOf, figure, percent, present, speedText } from "./words.ts";

export const gameOf = ({ game }: { game?: GameId }): Game => (game ? GAMES[game] : DEFAULT_GAME);

/** Below this, frames are too long for the engines' arithmetic to mean anything. */
export const LOWEST_FPS = 20;

/** The lowest `fps_max` that the game itself accepts. */
export const lowestFps = ({ allowedFps }: Game) =>
  allowedFps.lowest === LOWEST_CAP_FPS ? LOWEST_CAP_FPS : LOWEST_FPS;

export function fpsOf(input: { fps?: number }, game: Game): number {
  const fps = input.fps ?? defaultFps(game);
  if (fps >= lowestFps(game) || (fps === 0 && !movesByFrame(game))) return fps;
  const orNone = movesByFrame(game) ? "" : ", or 0 for no cap";
  throw new Refusal(
    `In ${game.name}, \`fps\` takes ${lowestFps(game)} or more${orNone}. Try \`fps:${defaultFps(game) || 250}\`.`,
  );
}

export interface HandInput {
  gap?: number;
  jitter?: number;
  hand?: string;
}

export interface Scroll {
  readonly hand: Hand;
  readonly origin: "example" | "typed" | "measured";
  /** A pace given alone is taken as perfectly even, which no hand is. */
  readonly assumedEven: boolean;
}

export function scrollOf({ gap, jitter, hand }: HandInput): Scroll {
  const gapsMs = gap === undefined && hand !== undefined ? fromSketch(hand) : undefined;
  const measured = gapsMs && measuredHand(gapsMs);
  if (measured && jitter === undefined)
    return { hand: measured, origin: "measured", assumedEven: false };
  const meanMs = gap ?? measured?.meanMs;
  const spread = jitter === undefined ? undefined : jitter / 100;
  return meanMs === undefined
    ? {
        hand: pacedHand(EXAMPLE_HAND.meanMs, spread ?? EXAMPLE_HAND.jitter),
        origin: "example",
        assumedEven: false,
      }
    : { hand: pacedHand(meanMs, spread ?? 0), origin: "typed", assumedEven: spread === undefined };
}

/** The same pace with the example hand's unevenness. */
export const humanised = (hand: Pick<Hand, "meanMs">) =>
  pacedHand(hand.meanMs, EXAMPLE_HAND.jitter);
export const HUMAN_SPREAD = `give or take ${percent(EXAMPLE_HAND.jitter)}`;

export function describePace({ meanMs, jitter }: Hand, decimals = 1): string {
  const every = `every ${figure(meanMs, decimals)} ms`;
  return jitter < 0.005
    ? `a perfectly even notch ${every}`
    : `a notch ${every}, give or take ${percent(jitter)}`;
}

/** Follows "for". */
export function describeScroll({ hand, origin }: Scroll): string {
  if (origin === "typed") return describePace(hand, hand.meanMs < 16 ? 2 : 1);
  return `${origin === "example" ? "an example hand" : "the measured scroll"} (${describePace(hand)})`;
}

export function weaponSpeedOf({ weapon = "knife" }: { weapon?: WeaponId }, game: Game): number {
  const { speed, cs16Speed, name }: Weapon = WEAPONS[weapon];
  if (game.id !== "cs16") return speed;
  if (cs16Speed !== undefined) return cs16Speed;
  const known = Object.entries(WEAPONS).filter(([, other]) => "cs16Speed" in other);
  const names = anyOf(known.map(([id]) => `\`${id}\``));
  throw new Refusal(
    `I don't know the ${name}'s speed in ${game.name}. There, \`weapon\` takes ${names}.`,
  );
}

export interface LandingInput {
  fall?: number | "ledge";
  height?: number;
  speed?: number;
  weapon?: WeaponId;
  key?: number;
}

export const FLAT_LANDING = {
  fall: FLAT_HOP_FALL_SPEED,
  /** As in zer0k-z's measurements. */
  speed: 275,
  weaponSpeed: WEAPONS.knife.speed,
} as const satisfies Landing;

export function refuseFallWithHeight({ fall, height }: LandingInput): void {
  if (fall === undefined || height === undefined) return;
  throw new Refusal(
    "Give `fall` or `height`, not both: the height decides the fall speed. Try `height:24`.",
  );
}

/** Undefined when `height` is out of a hop's reach. */
export function landingOf(input: Omit<LandingInput, "height"> & { height?: never }): Landing;
export function landingOf(input: LandingInput): Landing | undefined;
export function landingOf(input: LandingInput): Landing | undefined {
  refuseFallWithHeight(input);
  const fall = input.fall ?? fallSpeedOnto(input.height ?? 0);
  if (fall === undefined) return undefined;
  return {
    fall,
    speed: input.speed ?? FLAT_LANDING.speed,
    weaponSpeed: weaponSpeedOf(input, DEFAULT_GAME),
    keyMs: input.key,
  };
}

export function describeLanding({ fall = FLAT_HOP_FALL_SPEED, height }: LandingInput): string {
  if (height) return `landing ${figure(Math.abs(height))} units ${height > 0 ? "higher" : "lower"}`;
  if (fall === "ledge") return "ledgegrab";
  return fall === FLAT_HOP_FALL_SPEED ? "flat ground" : `falling at ${speedText(fall)}`;
}

export const describeFps = (fps: number) => (fps === 0 ? "no fps cap" : `${figure(fps)} fps`);

/** Names the game and what else was assumed, then how the figures are known. */
export function footer(game: Game, ...assumed: (string | false | undefined)[]): string {
  return `${present(game.name, ...assumed).join(", ")} · simulated from ${game.source}`;
}
