import { checkText } from "../limits.ts";
import { splitCommands } from "./commands.ts";

export interface Config {
  /** The `fps_max` in force once the file has run. */
  cap?: { fps: number; line: number };
  /** Where `fps_max` sits in an alias or a bind, and so does not run with the file. */
  inactiveCapLines: number[];
  /** Undefined where the file says nothing about that direction. */
  wheel: Record<"up" | "down", { jumps: boolean; line: number } | undefined>;
  /** Where a de-subtick alias is defined, if a bind reaches one. */
  desubtickAliasLine?: number;
  /** Where the file runs other files. */
  execLines: number[];
}

export function looksLikeConfig(text: string): boolean {
  return splitCommands(text).some(({ name }) => ["bind", "alias", "fps_max"].includes(name));
}

export function readConfig(text: string): Config {
  checkText(text);
  const cap = splitCommands(text).findLast(({ name }) => name === "fps_max");
  return {
    cap: cap && { fps: Number(cap.args[0]), line: cap.line },
    inactiveCapLines: [],
    wheel: { up: undefined, down: undefined },
    execLines: [],
  };
}
