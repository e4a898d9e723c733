/** Splits typed arguments (`gap=17`, `gap:17`, `gap 17`, `--gap 17`, `17ms`) into named values. */

import type { Options } from "../commands/kit/command.ts";
import type { Option } from "../commands/kit/option.ts";
import { anyOf } from "../commands/kit/words.ts";
import { quote, Refusal } from "../inputs/refusal.ts";
import { likelyMeant } from "../inputs/spelling.ts";
import { refuseUnmodelled } from "./unmodelled.ts";

type Args = Record<string, string>;

interface Token {
  /** Without quotes, or a comma at its end. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** A name, as it stands at the start of a token. */
interface Naming {
  readonly typed: string;
  /** Marked by `--`, `=` or `:`, and so not just a word. */
  readonly isMarked: boolean;
  /** What follows the name in the same token. */
  readonly rest: string;
}

const TOKEN = /(?:<@[^<>]{1,120}>|"[^"]{0,60}"|\S)+/g;
const NAMING = /^(-{1,2}|[–—])?([a-z][a-z_-]*)(?:([=:])(.*))?$/is;
/** The most words in one value, as in `cs go 128 tick`. */
const MAX_VALUE_TOKENS = 4;
/** Around a pasted text, options are looked for only this near its end. */
const MAX_TRAILING_TOKENS = 16;

export function parseArguments(line: string, options: Options): Args {
  const text = line.replace(/[“”„«»]/g, '"');
  const tokens = [...text.matchAll(TOKEN)].map((match) => ({
    text: match[0].replace(/["'‘’`]/g, "").replace(/[,;]$/, ""),
    start: match.index,
    end: match.index + match[0].length,
  }));
  return new ArgumentReader(text, tokens, options).read();
}

class ArgumentReader {
  private readonly args: Args = {};
  private readonly typeable: [string, Option][];

  constructor(
    private readonly text: string,
    private readonly tokens: readonly Token[],
    options: Options,
  ) {
    this.typeable = Object.entries(options).filter(([, { field }]) => field.kind !== "internal");
  }

  read(): Args {
    for (let index = 0; index < this.tokens.length; ) {
      if (/^(?:±|\+\/?-)?$/.test(this.word(index))) {
        index++;
        continue;
      }
      const [name, value, next] = this.argumentAt(index) ?? this.unnamedAt(index);
      if (name in this.args) throw new Refusal(`\`${name}\` is given twice. Keep one of them.`);
      this.args[name] = value;
      index = next;
    }
    return this.args;
  }

  /** A value with its name, or one that only a single option could mean. */
  private argumentAt(index: number): [name: string, value: string, next: number] | undefined {
    return this.namedAt(index) ?? this.claimedAt(index);
  }

  private namedAt(index: number): [string, string, number] | undefined {
    const found = this.nameAt(index);
    if (!found) return undefined;
    const { name, option, naming, next } = found;
    const { rest } = naming;
    if (option.isFreeText) {
      // A paste may itself begin with the option's name, as "Scroll stats for…" does.
      if (!naming.isMarked && /^[a-z]/i.test(this.word(next))) return undefined;
      if (!rest) return [name, ...this.freeText(next)];
      const separator = this.text.slice(this.tokens[index]?.start).search(/[=:]/);
      return [name, ...this.freeText(next - 1, (this.tokens[index]?.start ?? 0) + separator + 1)];
    }
    if (rest) return [name, ...this.value(option, rest, next)];
    const following = this.word(next);
    if (option.field.kind === "flag" && !/^(?:yes|no|true|false|on|off)$/i.test(following)) {
      return [name, "true", next];
    }
    if (next >= this.tokens.length || this.nameAt(next)) return [name, "", next];
    return [name, ...this.value(option, following, next + 1)];
  }

  private nameAt(index: number) {
    for (let length = 3; length >= 1; length--) {
      const words = this.tokens.slice(index, index + length).map(({ text }) => text);
      const naming = words.length === length ? namingOf(words.join("_")) : undefined;
      const spelling = naming?.typed.toLowerCase().replaceAll("-", "_");
      const [name, option] =
        this.typeable.find(([own, { aliases = [] }]) =>
          [own, ...aliases].includes(spelling ?? ""),
        ) ?? [];
      if (!naming || !name || !option || (length > 1 && naming.rest)) continue;
      // The separator may stand apart: `gap = 17` or `gap =17`.
      const [separated, rest = ""] =
        (!naming.rest && /^[=:](.*)$/s.exec(this.word(index + length))) || [];
      return separated
        ? { name, option, naming: { ...naming, isMarked: true, rest }, next: index + length + 1 }
        : { name, option, naming, next: index + length };
    }
    return undefined;
  }

  private claimedAt(index: number): [string, string, number] | undefined {
    const unset = this.typeable.filter(
      ([name, option]) => !(name in this.args) && !option.isFreeText,
    );
    const claims = unset.flatMap(([name, option]): [string, string, number][] => {
      const [value, next] = this.value(option, this.word(index), index + 1);
      return option.claims?.(value) ? [[name, value, next]] : [];
    });
    const [claim, rival] = claims;
    return !rival || claim?.[0] === this.typeable[0]?.[0] ? claim : undefined;
  }

  /** Extends a value over the words that belong to it: a unit, or the rest of a name. */
  private value(option: Option, first: string, next: number): [value: string, next: number] {
    for (let extra = MAX_VALUE_TOKENS - 1; extra >= 1; extra--) {
      const end = next + extra;
      const longer = [first, ...this.tokens.slice(next, end).map(({ text }) => text)].join(" ");
      // In `max 280 fps 400`, fps is the next option and not a unit.
      const endsInName = this.nameAt(end - 1) && /^(?:[=:].*|[\d.,]+)$/.test(this.word(end));
      if (end <= this.tokens.length && !endsInName && option.claims?.(longer)) return [longer, end];
    }
    return [first, next];
  }

  private unnamedAt(index: number): [string, string, number] {
    const [name, option] = this.typeable[0] ?? [];
    const isFree = name && option && !(name in this.args);
    if (isFree && option.isFreeText) return [name, ...this.freeText(index)];
    this.refuseUnknownName(index);
    if (isFree) return [name, this.word(index), index + 1];
    throw new Refusal(`I can't tell what ${quote(this.word(index))} is for. ${this.listOptions()}`);
  }

  /** Takes everything, as it was typed, up to the options that end the line. */
  private freeText(
    index: number,
    start = this.tokens[index]?.start,
  ): [value: string, next: number] {
    let end = Math.min(
      this.tokens.length,
      Math.max(index + 1, this.tokens.length - MAX_TRAILING_TOKENS),
    );
    while (end < this.tokens.length && !this.onlyArgumentsFrom(end)) end++;
    if (end - 1 > index && /=|^--[a-z]/i.test(this.word(end - 1))) this.refuseUnknownName(end - 1);
    const text = this.text.slice(start ?? this.text.length, this.tokens[end - 1]?.end);
    return [text.replace(/^"(.*)"$/s, "$1"), end];
  }

  private onlyArgumentsFrom(start: number): boolean {
    for (let index = start; index < this.tokens.length; ) {
      if (this.nameAt(index)?.option.isFreeText) return false;
      const argument = this.argumentAt(index);
      if (!argument) return false;
      index = argument[2];
    }
    return true;
  }

  private refuseUnknownName(index: number): void {
    refuseUnmodelled(this.word(index));
    const naming = namingOf(this.word(index));
    if (!naming) return;
    const meant = likelyMeant(
      naming.typed,
      this.typeable.map(([name]) => name),
    );
    const hasValue = /^[-\d]/.test(this.word(index + 1));
    if (!naming.isMarked && !hasValue) return;
    const help = meant ? `Did you mean \`${meant}\`?` : this.listOptions();
    throw new Refusal(`There is no option called ${quote(naming.typed)}. ${help}`);
  }

  private listOptions(): string {
    return `Name one of ${anyOf(this.typeable.map(([name]) => `\`${name}\``))}.`;
  }

  private word(index: number): string {
    return this.tokens[index]?.text ?? "";
  }
}

function namingOf(word: string): Naming | undefined {
  const [, dashes, typed, separator, rest = ""] = NAMING.exec(word) ?? [];
  return typed ? { typed, isMarked: Boolean(dashes ?? separator), rest } : undefined;
}
