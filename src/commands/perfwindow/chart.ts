import { range, roundTo } from "../../core/arithmetic.ts";
import type { Approach, Outcome } from "../../core/cs2/landing.ts";
import { TICK_MS } from "../../core/cs2/rules.ts";
import { INTENDED_WINDOW_MS, windowRuns } from "../../core/cs2/window.ts";
import type { Area, Box, Chart, Line } from "../kit/chart.ts";

const ROWS = 48;

export const PRESS_TIME_TITLE = "Press time (ms after touching the floor)";

export const OUTCOME_STYLES = [
  { outcome: "frame perfect", tone: "main", label: "perfect" },
  { outcome: "buffered", tone: "good", label: "buffered" },
  { outcome: "restored", tone: "second", label: "restored" },
] as const satisfies readonly ({ outcome: Outcome } & Omit<Area, "boxes">)[];

/** Every press time against every place in the tick, coloured by outcome. */
export function windowChart(approach: Approach, title: string, alt: string): Chart {
  const rowMs = TICK_MS / ROWS;
  const cells = range(0, ROWS - 1).flatMap((row) =>
    windowRuns(approach, (row + 0.5) * rowMs).map(({ outcome, fromMs, toMs }) => ({
      outcome,
      box: [
        roundTo(fromMs, 1),
        roundTo(toMs, 1),
        roundTo(row * rowMs, 2),
        roundTo((row + 1) * rowMs, 2),
      ] satisfies Box,
    })),
  );
  const halfMs = INTENDED_WINDOW_MS / 2;
  const edge = (atMs: number): Line => ({
    points: [
      [atMs, -0.2 * TICK_MS],
      [atMs, TICK_MS],
    ],
    tone: "muted",
    dashed: true,
  });
  return {
    title,
    alt,
    x: {
      title: PRESS_TIME_TITLE,
      min: Math.min(-2 * halfMs, ...cells.map(({ box }) => box[0])) - 2,
      max: Math.max(2 * halfMs, ...cells.map(({ box }) => box[1])) + 1,
    },
    y: {
      title: "Landing's place in tick (ms)",
      min: -0.2 * TICK_MS,
      max: TICK_MS,
      step: 5,
      isDownward: true,
    },
    areas: [
      {
        boxes: [[-halfMs, halfMs, -0.18 * TICK_MS, -0.03 * TICK_MS]],
        tone: "muted",
        label: "intended",
      },
      ...OUTCOME_STYLES.map(({ outcome, ...style }) => ({
        ...style,
        boxes: cells.filter((cell) => cell.outcome === outcome).map(({ box }) => box),
      })),
    ],
    lines: [edge(-halfMs), edge(halfMs)],
  };
}
