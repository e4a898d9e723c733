import { range } from "../../core/arithmetic.ts";
import {
  HIGHEST_CAP_FPS,
  IDEAL_CAP_STEP_FPS,
  LOWEST_IDEAL_CAP_FPS,
  lotteryRange,
} from "../../core/cs2/caps.ts";
import { LOWEST_CAP_FPS } from "../../core/cs2/rules.ts";
import { type Chart, curve, highestOf, type Line, type Marker, percentAxis } from "../kit/chart.ts";
import { PERFS_TITLE } from "../kit/pace-chart.ts";
import { figure, percent, present } from "../kit/words.ts";
import { CAP_TITLE } from "./question.ts";

const SHOWN_AT_LEAST_TO_FPS = 540;
/** A spread of odds, in points, that nobody would notice in play. */
const FLAT_POINTS = 2;

interface Marks {
  /** The cap in use, or 0 for none. */
  readonly ownFps?: number | undefined;
  readonly goodFps?: number;
  readonly goodName?: string;
}

export function capsChart(
  perfectAt: (fps: number) => number,
  { ownFps: fps, goodFps, goodName = "" }: Marks = {},
): Chart {
  const toFps = Math.min(
    HIGHEST_CAP_FPS,
    Math.max(SHOWN_AT_LEAST_TO_FPS, 1.1 * Math.max(fps ?? 0, goodFps ?? 0)),
  );
  const points = curve(range(LOWEST_CAP_FPS, toFps), (cap) => 100 * perfectAt(cap));
  const usual = points.filter(([cap]) => cap >= LOWEST_IDEAL_CAP_FPS).map(([, chance]) => chance);
  const isFlat = Math.max(...usual) - Math.min(...usual) < FLAT_POINTS;
  const lowest = Math.min(...points.map(([, chance]) => chance));

  const mark = (role: Marker["role"], name: string, cap: number): Marker => ({
    role,
    at: [cap, 100 * perfectAt(cap)],
    label: `${name}: ${percent(perfectAt(cap))} at ${figure(cap)}`,
  });
  const markers = present(
    !!fps && mark("you", "you", fps),
    goodFps !== undefined && goodFps !== fps && mark("best", goodName, goodFps),
  );
  const title = isFlat
    ? `At this pace, caps from ${LOWEST_IDEAL_CAP_FPS} up are all alike`
    : `Odds drop just above each multiple of ${IDEAL_CAP_STEP_FPS} fps`;
  return {
    title,
    alt: [`Perfect hops across frame caps. ${title}`, ...markers.map(({ label }) => label)].join(
      "; ",
    ),
    x: { title: CAP_TITLE, min: IDEAL_CAP_STEP_FPS - 12.5, max: toFps + 10, step: 125 },
    y: {
      ...percentAxis(PERFS_TITLE, highestOf(points)),
      min: Math.max(0, 10 * Math.floor(lowest / 10 - 0.3)),
    },
    zones: [
      {
        spans: range(1, toFps / lotteryRange(1).fromFps).map((frames) => {
          const { fromFps, toFps } = lotteryRange(frames);
          return [fromFps, toFps];
        }),
        label: "striped: unreliable",
      },
    ],
    lines: present<Line>(
      fps === 0 && {
        points: curve([LOWEST_CAP_FPS, toFps], () => 100 * perfectAt(0)),
        tone: "muted",
        dashed: true,
        label: `you, no cap: ${percent(perfectAt(0))}`,
      },
      { points, tone: "main" },
    ),
    markers,
  };
}
