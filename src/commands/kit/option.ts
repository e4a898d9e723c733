/** The kinds of option. Each is a zod schema from typed text to a value, with what help needs. */
import { z } from "zod";
import { readQuantity } from "../../inputs/quantity.ts";
import { bareName, likelyMeant } from "../../inputs/spelling.ts";

export interface Choice<Id extends string = string> {
  readonly id: Id;
  readonly name: string;
  readonly aliases?: readonly string[];
}

/** How a platform should ask for the value. */
export type Field =
  | { readonly kind: "number"; readonly min: number; readonly max: number; readonly whole: boolean }
  /** An open list is offered as suggestions, since other spellings work too. */
  | { readonly kind: "choice"; readonly choices: readonly Choice[]; readonly open: boolean }
  | { readonly kind: "word" | "text" | "flag" | "file" | "user" | "internal" };

export interface OptionInfo {
  /** At most 100 characters, for Discord. */
  readonly description: string;
  readonly example: string;
  /** Stands for the option in buttons, which outlive releases: never change or reuse one. */
  readonly code?: string;
  readonly aliases?: readonly string[];
}

export interface Option<Value = unknown> extends OptionInfo {
  readonly schema: z.ZodType<Value, string>;
  readonly field: Field;
  /** Completes "`name` takes …". */
  readonly accepts: string;
  /** Whether a value given without a name clearly belongs here, as `17ms` or `awp` does. */
  claims?(text: string): boolean;
  /** Takes the rest of the line, spaces and all. */
  readonly isFreeText?: boolean;
}

/** A rejected value. The hint, if any, is a sentence that goes before the option's range. */
class Rejection {
  constructor(readonly hint = "") {}
}

function schemaOf<Value>(read: (text: string) => Value | Rejection): z.ZodType<Value, string> {
  return z.string().transform((text, context) => {
    const value = read(text);
    if (!(value instanceof Rejection)) return value;
    context.addIssue({ code: "custom", message: value.hint || " " });
    return z.NEVER;
  });
}

type Convert = (value: number) => number;

interface NumberInfo<Word> extends OptionInfo {
  readonly min: number;
  readonly max: number;
  readonly unit: string;
  readonly whole?: boolean;
  /** Other ways to write the unit. */
  readonly unitAliases?: readonly string[];
  /** Other units, and how each converts. */
  readonly conversions?: Readonly<Record<string, Convert>>;
  /** Words that stand for a value. */
  readonly words?: Readonly<Record<string, Word>>;
  /** What it takes besides numbers in its unit, if a platform should let people type that. */
  readonly orElse?: string;
  /** A hint for a number without a unit that could mean two things. */
  doubt?(value: number): string | undefined;
}

export function numberOption<const Word = never>(
  info: NumberInfo<Word>,
): Option<number | NoInfer<Word>> {
  const { min, max, unit, whole = false, orElse } = info;
  const words = new Map(Object.entries(info.words ?? {}));
  const units = new Map<string, Convert>([
    ...["", unit, ...(info.unitAliases ?? [])].map((name): [string, Convert] => [name, Number]),
    ...Object.entries(info.conversions ?? {}),
  ]);
  const fits = (value: number) => value >= min && value <= max && (!whole || value % 1 === 0);

  function read(text: string): number | Word | Rejection {
    const word = words.get(bareName(text));
    if (word !== undefined) return word;
    const quantity = readQuantity(text);
    const convert = quantity && units.get(quantity.unit);
    const [value, other] = convert ? quantity.readings.map(convert).filter(fits) : [];
    if (value === undefined) return new Rejection();
    if (other !== undefined) return new Rejection(`It could mean ${value} or ${other}.`);
    const doubt = quantity?.unit ? undefined : info.doubt?.(value);
    return doubt ? new Rejection(doubt) : value;
  }

  const span = `${min} to ${max}${/^[a-z]/.test(unit) ? " " : ""}${unit}`;
  return {
    ...info,
    schema: schemaOf(read),
    field: orElse ? { kind: "word" } : { kind: "number", min, max, whole },
    accepts: [whole ? `a whole number from ${span}` : span, orElse].filter(Boolean).join(", or "),
    claims(text) {
      const typedUnit = readQuantity(text)?.unit;
      return typedUnit ? units.has(typedUnit) : words.has(bareName(text));
    },
  };
}

export const spellingsOf = ({ id, name, aliases = [] }: Choice) => [id, name, ...aliases];

interface ChoiceInfo<Id extends string> extends OptionInfo {
  readonly choices: readonly Choice<Id>[];
  /** For a list too long to spell out. */
  readonly accepts?: string;
  readonly open?: boolean;
}

export function choiceOption<const Id extends string>(info: ChoiceInfo<Id>): Option<Id> {
  const { choices, open = false } = info;
  const idsBySpelling = new Map(
    choices.flatMap((choice) => spellingsOf(choice).map((text) => [bareName(text), choice.id])),
  );

  function read(text: string): Id | Rejection {
    const id = idsBySpelling.get(bareName(text));
    if (id) return id;
    const meant = idsBySpelling.get(likelyMeant(text, [...idsBySpelling.keys()]) ?? "");
    return new Rejection(meant && `Did you mean \`${meant}\`?`);
  }

  return {
    ...info,
    schema: schemaOf(read),
    field: { kind: "choice", choices, open },
    accepts: info.accepts ?? `one of ${choices.map(({ id }) => `\`${id}\``).join(", ")}`,
    // A plain number is a value for some other option, even where it also names a game.
    claims: (text) => idsBySpelling.has(bareName(text)) && readQuantity(text)?.unit !== "",
  };
}

export function flagOption(info: OptionInfo): Option<boolean> {
  const schema = z.stringbool({ error: " " });
  return { ...info, schema, field: { kind: "flag" }, accepts: "`yes` or `no`" };
}

/** Any other kind: `read` gives undefined for a value that it rejects. */
export function customOption<Value>(
  info: Omit<Option<Value>, "schema">,
  read: (text: string) => Value | undefined,
): Option<Value> {
  return { ...info, schema: schemaOf((text) => read(text) ?? new Rejection()) };
}
