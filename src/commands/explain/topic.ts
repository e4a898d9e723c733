import { RULES_DATE } from "../../core/cs2/rules.ts";
import { EXAMPLE_HAND } from "../../core/scroll/hand.ts";
import type { Chart } from "../kit/chart.ts";
import type { Choice } from "../kit/option.ts";
import type { FollowUp } from "../kit/reply.ts";
import { describeScroll } from "../kit/scenario.ts";

/** One idea and one chart, worth pinning. */
export interface Card {
  readonly verdict: string;
  readonly paragraphs: readonly string[];
  readonly chart: Chart;
  readonly followUps: readonly FollowUp[];
}

/** Buttons hold a topic's id, so it never changes. Its aliases are the words that players use. */
export interface Topic extends Choice {
  /** Who found the rules, and their date. */
  readonly credit: string;
  card(): Card;
}

export const CS2_CREDIT = `CS2 rules of ${RULES_DATE}, found and measured in game by zer0k-z · figures simulated`;

export const readFrom = (source: string) => `Rules read in 2026 from ${source} · figures simulated`;

export const EXAMPLE = describeScroll({
  hand: EXAMPLE_HAND,
  origin: "example",
  assumedEven: false,
});
