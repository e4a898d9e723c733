import { sum } from "d3-array";
import { roundTo } from "../../core/arithmetic.ts";
import type { HopLoss } from "../../core/movement/experiments/hop-loss.ts";
import type { Area, Box, Chart } from "../kit/chart.ts";

const CAUSES = [
  { cause: "cap", tone: "bad" },
  { cause: "slowdown", tone: "second" },
  { cause: "friction", tone: "main" },
  { cause: "snapping", tone: "muted" },
] as const;

export interface Column {
  readonly fog: number;
  readonly hop: HopLoss;
}

/** Between the two speeds as they are shown, so that the figures add up. */
export const lossOf = ({ landingSpeed, takeoffSpeed }: HopLoss) =>
  Math.round(landingSpeed) - Math.round(takeoffSpeed);

/** One column for each FOG, stacked by cause. */
export function lossChart(title: string, columns: readonly Column[], ownFog?: number): Chart {
  const stack = ({ lost }: HopLoss, causes: number) =>
    roundTo(
      sum(CAUSES.slice(0, causes), ({ cause }) => Math.max(0, lost[cause])),
      1,
    );
  const tops = columns.map(({ hop }) => stack(hop, CAUSES.length));
  const highest = Math.max(10, ...tops);
  const areas = CAUSES.flatMap(({ cause, tone }, level): Area[] => {
    const boxes = columns
      .map(
        ({ hop }, index): Box => [
          index - 0.44,
          index + 0.44,
          stack(hop, level),
          stack(hop, level + 1),
        ],
      )
      .filter(([, , from, to]) => to > from);
    const isVisible = boxes.some(([, , from, to]) => to - from > highest / 50);
    return [{ boxes, tone, ...(isVisible && { label: cause }) }];
  });
  const gains = columns
    .map(({ hop }, index): Box => [index - 0.44, index + 0.44, roundTo(hop.lost.overbounce, 1), 0])
    .filter(([, , from]) => from < 0);
  const lost = (hop: HopLoss) => (lossOf(hop) < 0 ? `gain ${-lossOf(hop)}` : String(lossOf(hop)));
  return {
    title,
    alt: `${title}. Speed lost, in u/s: ${columns.map(({ fog, hop }) => `${lost(hop)} at ${fog} FOG`).join(", ")}.`,
    x: {
      title: "Frames on ground (FOG)",
      min: -0.5,
      max: columns.length - 0.5,
      names: columns.map(({ fog }) => String(fog)),
    },
    y: {
      title: "Speed lost (u/s)",
      min: Math.min(0, ...gains.map(([, , from]) => from)),
      max: 1.2 * highest + (gains.length > 0 ? 20 : 0),
    },
    areas: [...areas, { boxes: gains, tone: "good", label: "overbounce" }],
    markers: columns.map(({ fog, hop }, index) => ({
      role: fog === ownFog ? "you" : "note",
      at: [index, tops[index] ?? 0],
      label: fog === ownFog ? `you: ${lost(hop)}` : lost(hop),
    })),
  };
}
