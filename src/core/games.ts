/** Every game and mode: its movement engine, how it reads the jump key, and its source. */
import { LOWEST_CAP_FPS } from "./cs2/rules.ts";
import type { Engine } from "./movement/engine.ts";
import { cs2 } from "./movement/engines/cs2.ts";
import { CLASSIC_PERF_WINDOW_MS, cs2kzClassic } from "./movement/engines/cs2kz.ts";
import { cs16 } from "./movement/engines/cs16.ts";
import { csgo64, csgo128 } from "./movement/engines/csgo.ts";
import { kzTimer, simpleKz } from "./movement/engines/gokz.ts";
import { netQuake } from "./movement/engines/netquake.ts";
import { quake2 } from "./movement/engines/quake2.ts";
import { quake3 } from "./movement/engines/quake3.ts";
import { quakeWorld } from "./movement/engines/quakeworld.ts";
import { type PerfRule, perfWithin, SIMPLE_KZ_PERF } from "./slots/rules.ts";

export type Jumping =
  /** CS2's timed window and cooldown. */
  | { readonly kind: "subtick" }
  /** The key is read once a slot, which lasts as long as the engine's frame. */
  | {
      readonly kind: "slots";
      readonly slot: "tick" | "half tick" | "frame";
      readonly perf: PerfRule;
    }
  /** A press held from mid-air fires on landing, so timing does not matter. */
  | { readonly kind: "held" };

export interface Game {
  readonly id: GameId;
  readonly name: string;
  /** Other spellings that players use. */
  readonly aliases: readonly string[];
  readonly engine: Engine;
  readonly jumping: Jumping;
  /** Caps outside these do not exist, or the mode's servers punish them. */
  readonly allowedFps: { readonly lowest?: number; readonly highest?: number };
  /** Where the rules were read. */
  readonly source: string;
}

export const GAME_IDS = [
  "cs2",
  "ckz",
  "csgo64",
  "csgo128",
  "kzt",
  "skz",
  "cs16",
  "quake",
  "qw",
  "q2",
  "q3",
] as const;
export type GameId = (typeof GAME_IDS)[number];

const FIRST_TICK: Jumping = { kind: "slots", slot: "tick", perf: perfWithin(1) };
const CLASSIC_PERF = perfWithin(
  1 + Math.floor(CLASSIC_PERF_WINDOW_MS / cs2kzClassic.physics({}).frameMs),
);
const CSGO = { jumping: FIRST_TICK, allowedFps: {}, source: "published rules" };
const GOKZ = { allowedFps: { lowest: 120 }, source: "the plugin's source" };
const QUAKE = { jumping: { kind: "held" }, allowedFps: {}, source: "the engine's source" } as const;

export const GAMES: { readonly [Id in GameId]: Game & { id: Id } } = {
  cs2: {
    id: "cs2",
    name: "CS2",
    aliases: ["vnl", "vanilla", "mm", "matchmaking", "premier", "counter-strike 2"],
    engine: cs2,
    jumping: { kind: "subtick" },
    allowedFps: { lowest: LOWEST_CAP_FPS },
    source: "the game's rules",
  },
  ckz: {
    id: "ckz",
    name: "CS2KZ Classic",
    aliases: ["classic", "cs2kz"],
    engine: cs2kzClassic,
    jumping: { kind: "slots", slot: "half tick", perf: CLASSIC_PERF },
    allowedFps: { lowest: LOWEST_CAP_FPS },
    source: "the plugin's source",
  },
  csgo64: {
    ...CSGO,
    id: "csgo64",
    name: "CS:GO 64 tick",
    aliases: ["64", "64t", "64 tick"],
    engine: csgo64,
  },
  csgo128: {
    ...CSGO,
    id: "csgo128",
    name: "CS:GO 128 tick",
    aliases: ["128", "128t", "128 tick"],
    engine: csgo128,
  },
  kzt: { ...GOKZ, id: "kzt", name: "KZTimer", aliases: [], engine: kzTimer, jumping: FIRST_TICK },
  skz: {
    ...GOKZ,
    id: "skz",
    name: "SimpleKZ",
    aliases: [],
    engine: simpleKz,
    jumping: { kind: "slots", slot: "tick", perf: SIMPLE_KZ_PERF },
  },
  cs16: {
    id: "cs16",
    name: "CS 1.6",
    aliases: ["1.6", "goldsrc", "counter-strike 1.6"],
    engine: cs16,
    jumping: { kind: "slots", slot: "frame", perf: perfWithin(1) },
    allowedFps: { highest: 100 },
    source: "the engine's reconstructed source",
  },
  quake: {
    ...QUAKE,
    id: "quake",
    name: "NetQuake",
    aliases: ["nq", "q1", "quake 1"],
    engine: netQuake,
  },
  qw: { ...QUAKE, id: "qw", name: "QuakeWorld", aliases: [], engine: quakeWorld },
  q2: { ...QUAKE, id: "q2", name: "Quake II", aliases: ["quake 2"], engine: quake2 },
  q3: { ...QUAKE, id: "q3", name: "Quake III", aliases: ["quake 3", "q3a", "vq3"], engine: quake3 },
};

export const DEFAULT_GAME = GAMES.cs2;

/** Whether movement runs once a client frame, so that there is no such thing as no cap. */
export const movesByFrame = (game: Game) => game.engine.defaults.fps !== undefined;

/** 0 is no cap. */
export const defaultFps = (game: Game) => game.engine.defaults.fps ?? 0;
