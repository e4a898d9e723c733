/** The lenient reader in front of a command's schema: typed text in, plain values out. */

import { z } from "zod";
import type { Input } from "../commands/command.ts";
import { type Field, fieldsOf, spellingsOf } from "../commands/fields.ts";
import { bareName, likelyMeant } from "../commands/spelling.ts";

/** A sign that a phone made long, a decimal comma and a unit are all fine. */
const QUANTITY =
  /^(?:±|\+\/?-|~)?\s*([+\-−–—]?)(\d{1,9}(?:[.,]\d{0,20})?|[.,]\d{1,20})([^\d.,]{0,20})$/;
const MAYBE_THOUSANDS = /^[1-9]\d{0,2}[.,]\d{3}$/;
/** Discord's and Slack's. Slack may append a name, which is dropped. */
const MENTION = /^<@!?([A-Z\d]{2,24})(?:\|[^>]*)?>$/;
const RANGE = /^(.*\d\D{0,4}?)\s*(?:[-−–—~]|\.\.|to)\s*(\d.*)$/i;
const YES_OR_NO = z.stringbool();

/** Two readings where the separator could mark decimals or thousands, as in 1,000. */
function quantityIn(text: string) {
  const [, sign, digits, unit = ""] = QUANTITY.exec(text.trim()) ?? [];
  if (digits === undefined) return undefined;
  const value = (sign === "" || sign === "+" ? 1 : -1) * Number(digits.replace(",", "."));
  return {
    readings: MAYBE_THOUSANDS.test(digits) ? [value, Math.round(value * 1000)] : [value + 0],
    unit: unit.toLowerCase().replace(/\s/g, ""),
  };
}

const entryOf = <Value>(table: Readonly<Record<string, Value>> | undefined, key: string) =>
  table && Object.hasOwn(table, key) ? table[key] : undefined;

const converterFor = ({ units, conversions }: Field, unit: string) =>
  unit === "" || units?.includes(unit) ? Number : entryOf(conversions, unit);

const choiceNamed = ({ choices }: Field, text: string) =>
  choices?.find((choice) => spellingsOf(choice).some((name) => bareName(name) === bareName(text)));

/** The schema rejects a missing value. A doubt is a sentence to add when it does. */
interface TypedValue {
  readonly value?: unknown;
  readonly doubt?: string | undefined;
}

function readNumber(field: Field, text: string): TypedValue {
  const word = entryOf(field.words, bareName(text));
  const quantity = quantityIn(text);
  const convert = quantity && converterFor(field, quantity.unit);
  if (!convert) return { value: word };
  const fits = (value: number) => field.schema.safeParse(value).success;
  const [value, other] = quantity.readings.map((reading) => convert(reading)).filter(fits);
  if (other !== undefined) return { doubt: `It could mean ${value} or ${other}.` };
  return { value, doubt: quantity.unit || value === undefined ? undefined : field.doubt?.(value) };
}

/** Undefined unless both ends are values that the option takes. */
function rangeIn(field: Field, text: string): string | undefined {
  const ends = field.takesRange ? (RANGE.exec(text.trim())?.slice(1) ?? []) : [];
  const [from, to] = ends.map((end) => readNumber(field, end).value);
  if (typeof from !== "number" || typeof to !== "number") return undefined;
  return `${Math.min(from, to)}-${Math.max(from, to)}`;
}

function readChoice(field: Field, sentence: string): TypedValue {
  const text = field.keyPhrase?.(sentence) ?? sentence;
  const choice = choiceNamed(field, text);
  if (choice) return { value: choice.id };
  const meant = choiceNamed(
    field,
    likelyMeant(text, (field.choices ?? []).flatMap(spellingsOf)) ?? "",
  );
  return { doubt: meant && `Did you mean \`${meant.id}\`?` };
}

export function readValue(field: Field, text: string): TypedValue {
  switch (field.kind) {
    case "number": {
      const range = rangeIn(field, text);
      return range ? { value: range } : readNumber(field, text);
    }
    case "choice":
      return readChoice(field, text);
    case "flag":
    case "file":
      return { value: YES_OR_NO.safeParse(text).data };
    case "user":
      return { value: MENTION.exec(text)?.[1] };
    case "paste":
    case "sentence":
    case "internal":
      return { value: text };
  }
}

/** Whether a value without a name clearly belongs here, as `17ms` or `awp` does. */
export function claims(field: Field, text: string): boolean {
  if (field.needsName) return false;
  if (rangeIn(field, text)) return true;
  if (field.kind === "user") return MENTION.test(text);
  // Plain numbers could be for any option, even where they spell a game, as `12 8` does.
  if (/^[^\p{L}%°]*$/u.test(text)) return false;
  const unit = quantityIn(text)?.unit;
  if (field.kind === "choice") return choiceNamed(field, text) !== undefined;
  return (unit ? converterFor(field, unit) : entryOf(field.words, bareName(text))) !== undefined;
}

const readerFor = (field: Field) =>
  z.string().transform((text, context): unknown => {
    const { value, doubt } = readValue(field, text);
    if (doubt) context.addIssue({ code: "custom", message: doubt });
    return value ?? null;
  });

const LENIENT = new WeakMap<z.ZodObject, z.ZodType<Input>>();

/** The same schema, for arguments as they were typed. */
export function lenient(schema: z.ZodObject): z.ZodType<Input> {
  const known = LENIENT.get(schema);
  if (known) return known;
  const readers = fieldsOf(schema).map((field) => [
    field.name,
    readerFor(field).pipe(field.schema).optional(),
  ]);
  const piped = z.strictObject(Object.fromEntries(readers)).pipe(schema);
  LENIENT.set(schema, piped);
  return piped;
}
