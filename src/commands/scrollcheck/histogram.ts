import { quantile } from "d3-array";
import { clamp, roundTo } from "../../core/arithmetic.ts";
import { type Box, type Chart, percentAxis } from "../kit/chart.ts";
import { PACE_TITLE } from "../kit/pace-chart.ts";
import { figure, ms, percent, present } from "../kit/words.ts";

const BARS = 40;

export interface GapPicture {
  readonly gapsMs: readonly number[];
  readonly meanMs: number;
  readonly safeGapMs: number;
  readonly ignored: number;
  readonly aimMs: number | undefined;
}

export function histogram({ gapsMs, meanMs, safeGapMs, ignored, aimMs }: GapPicture): Chart {
  const longMs = Math.max(quantile(gapsMs, 0.98) ?? 0, meanMs, aimMs ?? 0);
  const toMs = 10 * Math.ceil(Math.max(1.8 * safeGapMs, 1.15 * longMs) / 10);
  const barMs = Math.max(1, Math.round(toMs / BARS));
  // One bar's edge sits on the cooldown, so that no bar is part safe and part not.
  const shares = new Map<number, number>();
  for (const gapMs of gapsMs) {
    const bar = Math.floor((Math.min(gapMs, toMs - barMs / 2) - safeGapMs) / barMs + 1e-9);
    shares.set(bar, (shares.get(bar) ?? 0) + 100 / gapsMs.length);
  }
  const boxesWhere = (matches: (bar: number) => boolean) =>
    [...shares]
      .filter(([bar]) => matches(bar))
      .map(([bar, share]): Box => {
        const edge = (offset: number) =>
          roundTo(clamp(safeGapMs + (bar + offset) * barMs, 0, toMs), 2);
        return [edge(0.05), edge(0.95), 0, roundTo(share, 1)];
      });
  const y = percentAxis("Share of gaps", 1.1 * Math.max(...shares.values()));
  const title =
    ignored < 0.005
      ? "Every press clears the cooldown"
      : `${percent(ignored)} of presses come too soon to count`;
  return {
    title,
    alt: `Histogram of gaps between notches, averaging ${figure(meanMs)} ms, against the ${ms(safeGapMs)} that always counts. ${title}.`,
    x: { title: PACE_TITLE, min: 0, max: toMs },
    y,
    zones: [{ spans: [[0, safeGapMs]], label: `under ${ms(safeGapMs)}` }],
    areas: [
      { boxes: boxesWhere((bar) => bar < 0), tone: "bad" },
      { boxes: boxesWhere((bar) => bar >= 0), tone: "main" },
    ],
    lines: [
      {
        points: [
          [meanMs, 0],
          [meanMs, 0.9 * y.max],
        ],
        tone: "muted",
        dashed: true,
      },
    ],
    markers: present(
      { role: "you", at: [meanMs, 0.9 * y.max], label: `you: ${figure(meanMs)} ms` } as const,
      aimMs !== undefined &&
        ({ role: "best", at: [aimMs, 0.9 * y.max], label: `best: ${aimMs} ms` } as const),
    ),
  };
}
