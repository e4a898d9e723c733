/** The files that CS2's menus save, in Valve's KeyValues format, as the commands they stand for. */

import { parse } from "@node-steam/vdf";
import { Refusal } from "../../reply/refusal.ts";
import { type ConsoleCommand, parseLine } from "./console.ts";

export interface SavedSettings {
  /** `bindings`, `convars`, `video.cfg` and the like. */
  sections: string[];
  commands: ConsoleCommand[];
}

interface KeyValues {
  [lineAndKey: string]: KeyValues | string | number | boolean | null | undefined;
}

const OPENING = /^[ \t\ufeff]*"?(?:config|video\.cfg|videoconfig|bindings|convars)"?\s{0,200}\{/im;
/** A quoted word, a comment, a brace or a bare word. */
const WORD = /"([^"]*)"?|\/\/.*|[{}]|[^\s"{}]+/g;

export const holdsKeyValues = (text: string) => OPENING.test(text);

export function readKeyValues(text: string, file: number | undefined): SavedSettings {
  const saved: SavedSettings = { sections: [], commands: [] };
  const pending: [section: string, KeyValues][] = [["", parseTree(text)]];
  for (const [section, entries] of pending) {
    saved.sections.push(section);
    for (const [lineAndKey, value] of Object.entries(entries)) {
      const [line, key = ""] = lineAndKey.split(" ");
      const place = { line: Number(line), file };
      if (typeof value === "object" && value) pending.push([key, value]);
      else if (section !== "bindings") {
        // A `$2` after a name numbers the setting's version.
        const name = key.replace(/\$\d+$/, "");
        saved.commands.push({ name, args: [String(value)], body: [], place });
      } else {
        const action = value === "<unbound>" ? "" : String(value);
        const body = parseLine(action, place);
        saved.commands.push({ name: "bind", args: [key, action], body, place });
      }
    }
  }
  return saved;
}

function parseTree(text: string): KeyValues {
  try {
    return parse(forParser(text));
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof TypeError)) throw error;
    throw new Refusal("That CS2 settings file is cut short or damaged. Attach the whole file.");
  }
}

/**
 * The parser wants a pair or a brace a line, takes backslashes for escapes, and never returns from
 * an open quote. A line number before each key locates it, and keeps `__proto__` an ordinary name.
 */
function forParser(text: string): string {
  const start = Math.max(0, text.search(OPENING));
  const firstLine = text.slice(0, start).split(/\r\n?|\n/).length;
  const lines = text
    .slice(start)
    .toLowerCase()
    .replaceAll("\\", "\\\\")
    .split(/\r\n?|\n/);
  const laidOut = lines.flatMap((source, index) => {
    let isKey = false;
    return Array.from(source.matchAll(WORD), ([token, word = token]) => {
      if (token.startsWith("//")) return "";
      const isBrace = token === "{" || token === "}";
      isKey = !isBrace && !isKey;
      if (isBrace) return `\n${token}`;
      return isKey ? `\n"${firstLine + index} ${word}"` : ` "${word}"`;
    });
  });
  // A quote inside a value leaves a stray word, which would be taken to open a section.
  return laidOut.join("").replace(/\n"[^"\n]*"(?=\n[^{])/g, "");
}
