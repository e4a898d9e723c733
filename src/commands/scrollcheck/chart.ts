import { roundTo } from "../../core/arithmetic.ts";
import {
  type Box,
  type Chart,
  type Marker,
  type Point,
  percentAxis,
  rowAxis,
  rowBox,
} from "../../reply/chart.ts";
import { figure, ms, percent, present, wholePercent } from "../../reply/words.ts";
import { PACE_TITLE, PERFS_TITLE } from "../phrases.ts";
import type { TallyCheck, TimingCheck } from "./analysis.ts";

export function gapChart(check: TimingCheck): Chart {
  const {
    histogram,
    meanGap,
    aimMs,
    rule: { safeGapMs, ignored },
  } = check;
  const boxes = histogram.bars.map(({ fromMs, untilMs, share }): Box => {
    const insetMs = 0.05 * (untilMs - fromMs);
    const [left, right] = [roundTo(fromMs + insetMs, 2), roundTo(untilMs - insetMs, 2)];
    return [left, right, 0, roundTo(100 * share, 1)];
  });
  const y = percentAxis("Share of gaps", 1.1 * Math.max(...boxes.map(([, , , height]) => height)));
  const title =
    ignored < 0.005
      ? "Every press clears the cooldown"
      : `${percent(ignored)} of presses come too soon to count`;
  const top: Point = [meanGap, 0.9 * y.max];
  return {
    title,
    alt: `Histogram of gaps between notches, averaging ${figure(meanGap)} ms, against the ${ms(safeGapMs)} that always counts. ${title}.`,
    x: { title: PACE_TITLE, min: 0, max: histogram.toMs },
    y,
    zones: [{ spans: [[0, safeGapMs]], label: "can be ignored" }],
    areas: [
      { boxes: boxes.filter(([fromMs]) => fromMs < safeGapMs), tone: "bad" },
      { boxes: boxes.filter(([fromMs]) => fromMs >= safeGapMs), tone: "main" },
    ],
    lines: [{ points: [[meanGap, 0], top], tone: "muted", dashed: true }],
    markers: present<Marker>(
      { role: "you", at: top, label: `you: ${figure(meanGap)} ms` },
      aimMs !== undefined && { role: "best", at: [aimMs, top[1]], label: `best: ${aimMs} ms` },
    ),
  };
}

export function intervalChart({ rate, low, high, typical, ceiling }: TallyCheck): Chart {
  const title = `Your true rate is likely ${wholePercent(low)} to ${percent(high)}`;
  const bar = (row: number, from: number, to: number) => rowBox(row, 100 * from, 100 * to, 0.36);
  return {
    title,
    alt: `${title}, beside ${percent(typical)} for a well-paced hand and ${percent(ceiling)} for a perfectly even scroll.`,
    x: { title: PERFS_TITLE, min: 0, max: 112, step: 20, suffix: "%" },
    y: rowAxis(["Perfectly even", "Well paced", "You"]),
    areas: [
      { boxes: [bar(2, low, high)], tone: "main" },
      { boxes: [bar(1, 0, typical), bar(0, 0, ceiling)], tone: "muted" },
    ],
    markers: [
      { role: "you", at: [100 * rate, 2], label: `you: ${percent(rate)}` },
      { role: "note", at: [100 * typical, 1], label: percent(typical) },
      { role: "note", at: [100 * ceiling, 0], label: percent(ceiling) },
    ],
  };
}
