import { pairs } from "d3-array";
import { range, roundTo } from "../../core/arithmetic.ts";
import { shareUnder } from "../../core/scroll/gaps.ts";
import type { Hand } from "../../core/scroll/hand.ts";
import { type Box, type Chart, type Marker, percentAxis } from "../kit/chart.ts";
import { PACE_TITLE } from "../kit/pace-chart.ts";
import { figure, ms, percent, present } from "../kit/words.ts";

const BARS = 40;
/** The axis covers this share of the gaps, and the last bar takes the rest. */
const SHOWN_SHARE = 0.98;

interface GapPicture {
  readonly hand: Hand;
  readonly safeGapMs: number;
  readonly ignored: number;
  readonly aimMs: number | undefined;
}

export function histogram({ hand, safeGapMs, ignored, aimMs }: GapPicture): Chart {
  const { meanMs } = hand;
  let toMs = 10 * Math.ceil(Math.max(1.8 * safeGapMs, 1.15 * Math.max(meanMs, aimMs ?? 0)) / 10);
  while (shareUnder(hand, toMs - 2) < SHOWN_SHARE) toMs += 10;
  const barMs = Math.max(1, Math.round(toMs / BARS));
  // One bar's edge sits on the cooldown, so that no bar is part safe and part not.
  const edgesMs = [0, ...range(safeGapMs % barMs || barMs, toMs - barMs / 2, barMs), toMs];
  const boxes = pairs(edgesMs)
    .map(([fromMs, untilMs]): Box => {
      const share = (untilMs === toMs ? 1 : shareUnder(hand, untilMs)) - shareUnder(hand, fromMs);
      const insetMs = 0.05 * (untilMs - fromMs);
      return [
        roundTo(fromMs + insetMs, 2),
        roundTo(untilMs - insetMs, 2),
        0,
        roundTo(100 * share, 1),
      ];
    })
    .filter(([, , , height]) => height > 0);

  const y = percentAxis("Share of gaps", 1.1 * Math.max(...boxes.map(([, , , height]) => height)));
  const title =
    ignored < 0.005
      ? "Every press clears the cooldown"
      : `${percent(ignored)} of presses come too soon to count`;
  const markerY = 0.9 * y.max;
  return {
    title,
    alt: `Histogram of gaps between notches, averaging ${figure(meanMs)} ms, against the ${ms(safeGapMs)} that always counts. ${title}.`,
    x: { title: PACE_TITLE, min: 0, max: toMs },
    y,
    zones: [{ spans: [[0, safeGapMs]], label: "can be ignored" }],
    areas: [
      { boxes: boxes.filter(([fromMs]) => fromMs < safeGapMs), tone: "bad" },
      { boxes: boxes.filter(([fromMs]) => fromMs >= safeGapMs), tone: "main" },
    ],
    lines: [
      {
        points: [
          [meanMs, 0],
          [meanMs, markerY],
        ],
        tone: "muted",
        dashed: true,
      },
    ],
    markers: present<Marker>(
      { role: "you", at: [meanMs, markerY], label: `you: ${figure(meanMs)} ms` },
      aimMs !== undefined && { role: "best", at: [aimMs, markerY], label: `best: ${aimMs} ms` },
    ),
  };
}
