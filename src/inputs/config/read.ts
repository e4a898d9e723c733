import {
  type ConsoleCommand,
  type ConsoleState,
  parseCommands,
  run,
  WHEEL_KEYS,
} from "./console.ts";

export interface Config {
  /** The `fps_max` in force once the file has run. */
  cap?: { fps: number; line: number };
  /** Where `fps_max` sits in an alias or a bind, and so does not run with the file. */
  inactiveCapLines: number[];
  /** Where `fps_max` is given something that is not a frame rate. These set no cap. */
  invalidCapLines: number[];
  /** Undefined where the file says nothing about that direction. */
  wheel: Record<"up" | "down", WheelBind | undefined>;
  /** Where a de-subtick alias is defined, if a bind reaches one. */
  desubtickAliasLine?: number;
  /** Where the file runs other files. */
  execLines: number[];
}

interface WheelBind {
  jumps: boolean;
  line: number;
}

const GLANCE_CHARACTERS = 200_000;
const FRAME_RATE = /^\+?\d{1,9}(?:\.\d*)?$/;
const EXEC = /^exec(?:ifexists)?$/;
const WELL_KNOWN_COMMAND =
  /^(?:alias|bind|unbind(?:all)?|exec(?:ifexists)?|echo|fps_max|sensitivity|volume|host_writeconfig)$/;
const SETTING_NAME = /^[a-z]+_\w+$/;
const SETTING_VALUE = /^(?:-?[\d.]+|true|false)$/;
const ENGINE_SETTING =
  /^(?:cg|cl|com|con|engine|ex|fps|gl|host|hud|in|m|mat|mm|mp|net|r|snd|sv|vid|viewmodel|voice|zoom)_/;
const TAKES_ONE_NUMBER = /^(?:fps_max|sensitivity|volume)$/;
const NUMBER_LIST = /^[\d.,]+(?:ms)?$/;

/** Judged by its start. A note such as `fps_max 400` above a list of gaps does not make a config. */
export function holdsConfig(text: string): boolean {
  const commands = parseCommands(text.slice(0, GLANCE_CHARACTERS));
  const numbers = commands.filter(({ name }) => /^-?\d/.test(name));
  // Alone, `scroll_rate 55` is a labelled number, though it has the shape of a setting.
  const settingName = commands.length === 1 ? ENGINE_SETTING : SETTING_NAME;
  const hasConsoleCommand = commands.some((command) => isConsoleCommand(command, settingName));
  return hasConsoleCommand && numbers.length < commands.length / 2;
}

export function readConfig(text: string): Config {
  const commands = parseCommands(text);
  const state = run(commands);
  const executed = [...state.executed];
  const caps = executed.filter(setsCap);
  const cap = caps.findLast(hasFrameRate);
  return {
    cap: cap && { fps: Number(cap.args[0]), line: cap.line },
    inactiveCapLines: linesOf(capsIn(commands).filter((command) => !state.executed.has(command))),
    invalidCapLines: linesOf(caps.filter((command) => !hasFrameRate(command))),
    wheel: { up: wheelBind(WHEEL_KEYS.up, state), down: wheelBind(WHEEL_KEYS.down, state) },
    desubtickAliasLine: linesOf(withAliases(state.binds.values(), state).filter(isDesubtick))[0],
    execLines: linesOf(executed.filter(({ name, args }) => EXEC.test(name) && args.length > 0)),
  };
}

function isConsoleCommand(command: ConsoleCommand, settingName: RegExp): boolean {
  const { name, args } = command;
  const isSetting = settingName.test(name) && SETTING_VALUE.test(args.join(" "));
  return isSetting || (WELL_KNOWN_COMMAND.test(name) && !isSentence(command));
}

/** Talk that happens to begin with a command's name: `volume is low, 17 16 21`. */
function isSentence({ name, args }: ConsoleCommand): boolean {
  const [first = "", second] = args;
  if (TAKES_ONE_NUMBER.test(name) && second && /^\p{L}/u.test(first)) return true;
  const numbers = args.filter((word) => NUMBER_LIST.test(word)).flatMap((word) => word.split(","));
  return numbers.filter(Boolean).length >= 3;
}

function setsCap({ name, args }: ConsoleCommand): boolean {
  return name === "fps_max" && args.length > 0;
}

function hasFrameRate({ args: [value = ""] }: ConsoleCommand): boolean {
  return FRAME_RATE.test(value);
}

function capsIn(commands: ConsoleCommand[]): ConsoleCommand[] {
  return commands.flatMap((command) => (setsCap(command) ? [command] : capsIn(command.body)));
}

function wheelBind(key: string, state: ConsoleState): WheelBind | undefined {
  const bind = state.binds.get(key);
  if (!bind) return undefined;
  const jumps = withAliases([bind], state).some((holder) => countIn(holder, "+jump") > 0);
  return { jumps, line: bind.line };
}

/** These binds, and every alias that pressing and releasing their keys would run. */
function withAliases(binds: Iterable<ConsoleCommand>, { aliases }: ConsoleState): ConsoleCommand[] {
  const reached = new Set(binds);
  // Iterating a set also visits what is added on the way, once each.
  for (const { body } of reached) {
    for (const { name } of body) {
      for (const alias of [aliases.get(name), aliases.get(name.replace(/^\+/, "-"))]) {
        if (alias) reached.add(alias);
      }
    }
  }
  return [...reached];
}

/** Repeating the press or the release was meant to strip a jump of its subtick time. */
function isDesubtick(holder: ConsoleCommand): boolean {
  return holder.name === "alias" && (countIn(holder, "+jump") > 1 || countIn(holder, "-jump") > 1);
}

function countIn({ body }: ConsoleCommand, name: string): number {
  return body.filter((command) => command.name === name).length;
}

function linesOf(commands: ConsoleCommand[]): number[] {
  return [...new Set(commands.map(({ line }) => line))].sort((a, b) => a - b);
}
