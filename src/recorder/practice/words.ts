/** What a hop and a round are told. */

import { rollups } from "d3-array";
import { describeFix } from "../../commands/advice/words.ts";
import { explainHop } from "../../commands/mechanics/hop-words.ts";
import { describePace, moveFlick } from "../../commands/phrases.ts";
import type { Diagnosis } from "../../core/scroll/diagnosis.ts";
import { allOf, count, figure, percent, present, sentences } from "../../reply/words.ts";
import type { RoundScore } from "../memory.ts";
import type { PracticeHop } from "./hops.ts";
import type { RoundFault, RoundSummary } from "./summary.ts";

interface HopLabel {
  readonly title: string;
  /** So that colour is never the only cue. */
  readonly sign: string;
  readonly tone: "good" | "luck" | "bad";
}

const LABELS: Record<PracticeHop["reason"], HopLabel> = {
  perfect: { title: "Perfect", sign: "✓", tone: "good" },
  "between notches": { title: "Between notches", sign: "~", tone: "luck" },
  "started late": { title: "Started late", sign: "›", tone: "bad" },
  "ended early": { title: "Ended early", sign: "‹", tone: "bad" },
  "too fast": { title: "Too fast", sign: "×", tone: "bad" },
  "no flick": { title: "No flick", sign: "–", tone: "bad" },
  "key split the tick": { title: "A key split the tick", sign: "×", tone: "bad" },
  "landed too slowly": { title: "Landed too slowly", sign: "×", tone: "bad" },
};

export const labelOf = ({ reason }: PracticeHop) => LABELS[reason];

export const explainLanding = ({ reason, ...hop }: PracticeHop) =>
  reason === "no flick" ? "No notch came near this landing." : explainHop({ ...hop, reason });

const SCROLL_FAULTS: Record<Diagnosis, string> = {
  "too fast": "scrolling too fast",
  "too slow": "scrolling too slowly",
  uneven: "an uneven scroll",
  "bad cap": "your fps cap",
  fine: "none",
};

/** `name` follows "Main fault:". */
export function describeFault(fault: RoundFault, targetMs: number) {
  switch (fault.kind) {
    case "late":
    case "early": {
      const isLate = fault.kind === "late";
      return {
        name: isLate ? "starting late" : "ending early",
        evidence: `${fault.hops} flicks ${isLate ? "began after" : "were over before"} the window: too many for chance.`,
        advice: moveFlick(fault.kind, fault.shiftMs),
      };
    }
    case "off beat":
      return {
        name: "losing the beat",
        evidence: `${fault.hops} flicks missed their landing, with no one direction to blame.`,
        advice: "Make each flick a notch or two longer, and be mid-flick as the ring closes.",
      };
    case "short flicks":
      return {
        name: "too few notches",
        evidence: "Most landings got only a notch or two at a time, and no hand can aim those.",
        advice: `Roll five or more notches in one stroke, about ${figure(targetMs, 0)} ms apart.`,
      };
    case "skipped":
      return {
        name: "skipping landings",
        evidence: `${fault.hops} landings got no notch at all.`,
        advice: "Flick at every landing, so that the wheel is turning as the ring closes.",
      };
    case "scroll":
      return {
        name: SCROLL_FAULTS[fault.check.diagnosis],
        evidence: `You scrolled ${describePace(fault.check.scroll)}.`,
        advice: describeFix(
          fault.check,
          fault.check.rule,
          "Clean or replace the wheel, which seems to bounce.",
        ),
      };
    case "none":
      return {
        name: "none",
        evidence: fault.check
          ? "Your pace was on target, and there is still more to gain."
          : "No habit stands out from luck.",
        advice: fault.check
          ? describeFix(fault.check, fault.check.rule)
          : "Change nothing, and take this flick into the game.",
      };
  }
}

export function describeRate({ hops, interval, expected }: RoundSummary): string {
  return sentences(
    `With only ${hops.length} hops, your true rate could be ${percent(interval.low)} to ${percent(interval.high)}.`,
    expected !== undefined && `On time, gaps like yours get ${percent(expected)} in the long run.`,
  );
}

export function describeMisses({ hops }: RoundSummary): string | undefined {
  const missed = hops.filter(({ reason }) => reason !== "perfect");
  const counts = rollups(
    missed,
    ({ length }) => length,
    ({ reason }) => reason,
  )
    .sort(([, a], [, b]) => b - a)
    .map(([reason, amount]) => {
      if (reason === "between notches") return `${amount} between notches (luck)`;
      return reason === "no flick" ? `${amount} with no flick` : `${amount} ${reason}`;
    });
  return counts.length > 0 ? `Misses: ${allOf(counts)}.` : undefined;
}

/** Undefined unless the round beat an earlier best. */
export function describeRecords(score: RoundScore, before: RoundScore | undefined) {
  if (!before) return undefined;
  const records = present(
    score.perfects > before.perfects && count(score.perfects, "perfect hop"),
    score.goodFlicks > before.goodFlicks && count(score.goodFlicks, "good flick"),
    score.streak > Math.max(1, before.streak) && `a streak of ${score.streak}`,
  );
  return records.length > 0 ? `New personal best: ${allOf(records)}!` : undefined;
}
