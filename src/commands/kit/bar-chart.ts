import type { Area, Axis, Chart, Tone } from "./chart.ts";

export interface Bar {
  readonly name: string;
  readonly value: number;
  /** Written at the end of the bar. */
  readonly label: string;
  readonly tone?: Tone;
}

/** One horizontal bar a row, the first on top. */
export function barChart(
  title: string,
  axis: Pick<Axis, "title" | "suffix">,
  bars: readonly Bar[],
): Chart {
  const rows = bars.toReversed();
  const highest = Math.max(1, ...bars.map(({ value }) => value));
  return {
    title,
    alt: `${title}. ${bars.map(({ name, label }) => `${name}: ${label}`).join("; ")}.`,
    x: { ...axis, min: 0, max: 1.25 * highest },
    y: rowAxis(rows.map(({ name }) => name)),
    areas: rows.map(
      ({ value, tone = "main" }, row): Area => ({ boxes: [rowBox(row, 0, value)], tone }),
    ),
    markers: rows.map(({ value, label }, row) => ({ role: "note", at: [value, row], label })),
  };
}

/** Rows are numbered from the bottom. */
export const rowAxis = (names: readonly string[]): Axis => ({
  title: "",
  min: -0.6,
  max: names.length - 0.4,
  names,
});

export const rowBox = (row: number, from: number, to: number, height = 0.64) =>
  [from, to, row - height / 2, row + height / 2] as const;
