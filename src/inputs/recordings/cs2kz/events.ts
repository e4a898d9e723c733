/** What a replay's header and events say of its mode, its styles and its teleports. */

import { Cursor } from "../cursor.ts";
import { type KzReplay, readRecords } from "./container.ts";
import { ProtoFields } from "./protobuf.ts";
import { REFUSALS, refusal } from "./refusals.ts";

const MODES = ["Classic", "Vanilla"] as const;
export type KzModeName = (typeof MODES)[number];

const MODE_CHANGE = 1;
const STYLE_CHANGE = 2;
const TELEPORT = 3;

const PROTOBUF_EVENTS_VERSION = 6;
const FIXED_EVENT_BYTES = 172;
const MAX_EVENT_BYTES = 1024;
const NAME_BYTES = 64;

/** Protobuf field numbers. */
const HEADER = { run: 16, jump: 17 };
const RUN = { mode: 2, styles: 3 };
const JUMP = { mode: 1 };
const EVENT = { type: 1, tick: 2 };
const NAME = 1;

interface KzEvent {
  readonly type: number | undefined;
  readonly tick: number;
  /** Of a mode or a style, and empty otherwise. */
  readonly name: Uint8Array;
}

/** Refuses a replay that is not played by one known set of rules throughout. */
export function readEvents(replay: KzReplay, firstTick: number) {
  const run = new ProtoFields(replay.header.part(HEADER.run));
  const jump = new ProtoFields(replay.header.part(HEADER.jump));
  for (const { field, bytes } of run.parts) if (field === RUN.styles) checkStyle(nameIn(bytes));
  const declared = run.part(RUN.mode) ?? jump.part(JUMP.mode);

  const modes = new Set(declared ? [modeNamed(nameIn(declared))] : []);
  const teleportTicks = new Set<number>();
  let openingName: Uint8Array | undefined;
  const read = replay.version >= PROTOBUF_EVENTS_VERSION ? readProtobufEvent : readFixedEvent;
  for (const { type, tick, name } of readRecords(replay.events, MAX_EVENT_BYTES, read)) {
    if (type === TELEPORT) teleportTicks.add(tick);
    if (type === STYLE_CHANGE) checkStyle(name);
    if (type !== MODE_CHANGE) continue;
    // The first event can be left over from the previous map.
    if (tick <= firstTick) openingName = name;
    else modes.add(modeNamed(name));
  }
  if (openingName) modes.add(modeNamed(openingName));

  const [mode] = modes;
  if (!mode) throw refusal("damaged");
  if (modes.size > 1) throw refusal("modeChange");
  return { mode, teleportTicks };
}

function readFixedEvent(cursor: Cursor): KzEvent {
  const event = new Cursor(cursor.take(FIXED_EVENT_BYTES), REFUSALS.damaged);
  const type = event.u32();
  const tick = event.u32();
  const padded = event.take(NAME_BYTES);
  if (type > TELEPORT) throw refusal("damaged");
  const isNamed = type === MODE_CHANGE || type === STYLE_CHANGE;
  return { type, tick, name: padded.subarray(0, isNamed ? padded.indexOf(0) : 0) };
}

/** An event holds one inner message, as does a style change, so neither is sought by number. */
function readProtobufEvent(cursor: Cursor): KzEvent {
  const length = cursor.u32();
  if (length + 4 > MAX_EVENT_BYTES) throw refusal("damaged");
  const { numbers, parts } = new ProtoFields(cursor.take(length));
  const type = numbers.get(EVENT.type);
  const details = parts[0]?.bytes;
  let named: Uint8Array | undefined;
  if (type === MODE_CHANGE) named = details;
  if (type === STYLE_CHANGE) named = new ProtoFields(details).parts[0]?.bytes;
  return { type, tick: numbers.get(EVENT.tick) ?? 0, name: nameIn(named) };
}

const nameIn = (info: Uint8Array | undefined) =>
  new ProtoFields(info).part(NAME) ?? new Uint8Array();

const spells = (bytes: Uint8Array, word: string) =>
  bytes.length === word.length && bytes.every((byte, index) => byte === word.charCodeAt(index));

function modeNamed(name: Uint8Array): KzModeName {
  const mode = MODES.find((known) => spells(name, known));
  if (!mode) throw refusal("otherMode");
  return mode;
}

/** An empty name only clears the styles, and standing up by itself leaves jumping as it is. */
function checkStyle(name: Uint8Array): void {
  if (name.length === 0 || spells(name, "AutoUnduck")) return;
  if (spells(name, "AutoBhop")) throw refusal("autoBhop");
  throw refusal(spells(name, "LegacyJump") ? "legacyJump" : "otherStyle");
}
