/** An answer as data. Its text is plain, apart from `code spans`. */
import type { Chart } from "./chart.ts";

/** A command and its arguments, as typed. */
export interface Call {
  /** Undefined for a bare paste or file, whose contents decide. */
  readonly command: string | undefined;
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
  readonly chart?: Chart | undefined;
  readonly attachment?: Attachment | undefined;
}

export function plainText({ verdict, paragraphs, footer }: Reply): string {
  return [verdict, ...paragraphs, footer].filter(Boolean).join("\n\n");
}
