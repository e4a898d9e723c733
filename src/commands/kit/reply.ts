/** An answer as data. Its text is plain, apart from `code spans`. */
import type { Chart } from "./chart.ts";

export type Argument = string | number | boolean | undefined;

/** A command and its arguments, as typed. */
export interface Call {
  readonly command: string;
  readonly args: Readonly<Record<string, string>>;
}

export interface FollowUp {
  readonly label: string;
  /** Whole: it gives the same answer whoever presses it, whatever they have saved. */
  readonly call: Call;
}

export interface Attachment {
  readonly name: string;
  readonly text: string;
}

export interface Reply {
  readonly verdict: string;
  readonly paragraphs: readonly string[];
  /** What was assumed, and how the figures are known. */
  readonly footer?: string | undefined;
  /** The figures, unrounded, with chances from 0 to 1. */
  readonly result: Readonly<Record<string, unknown>>;
  readonly chart?: Chart | undefined;
  readonly followUps?: readonly FollowUp[];
  readonly attachment?: Attachment | undefined;
}

/** Four decimals keep a button short and move no figure. */
const asText = (value: string | number | boolean) =>
  String(typeof value === "number" ? Number(value.toFixed(4)) : value);

export function followUp(
  label: string,
  command: string,
  values: Readonly<Record<string, Argument>> = {},
): FollowUp {
  const given = Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, asText(value)]],
  );
  return { label, call: { command, args: Object.fromEntries(given) } };
}

export function plainText({ verdict, paragraphs, footer }: Reply): string {
  return [verdict, ...paragraphs, footer].filter(Boolean).join("\n\n");
}
