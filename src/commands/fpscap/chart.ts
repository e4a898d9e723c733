import { LOWEST_CAP_FPS } from "../../core/cs2/rules.ts";
import type { Game } from "../../core/games.ts";
import {
  type Chart,
  curve,
  highestOf,
  type Line,
  type Marker,
  percentAxis,
} from "../../reply/chart.ts";
import { figure, percent, present } from "../../reply/words.ts";
import { CAP_TITLE, PERFS_TITLE } from "../phrases.ts";
import type { HeightCap, SlotCap } from "./analysis.ts";
import type { CapOdds, CapSweep, Cs2Cap } from "./cs2-analysis.ts";

/** A spread of odds, in points, that nobody would notice in play. */
const FLAT_POINTS = 2;

const mark = (role: Marker["role"], name: string, { fps, perfect }: CapOdds): Marker => ({
  role,
  at: [fps, 100 * perfect],
  label: `${name}: ${percent(perfect)} at ${figure(fps)}`,
});

export function sweepChart(sweep: CapSweep, markers: Marker[] = [], uncapped?: number): Chart {
  const { toFps, stepFps, lotteries, percentByCap: points } = sweep;
  const [lowestGoodFps = 0] = sweep.goodCaps;
  const usual = points.filter(([cap]) => cap >= lowestGoodFps).map(([, chance]) => chance);
  const lowest = Math.min(...points.map(([, chance]) => chance));
  const title =
    Math.max(...usual) - Math.min(...usual) < FLAT_POINTS
      ? `At this pace, caps from ${lowestGoodFps} up are all alike`
      : `Odds drop just above each multiple of ${stepFps} fps`;
  return {
    title,
    alt: [`Perfect hops across frame caps. ${title}`, ...markers.map(({ label }) => label)].join(
      "; ",
    ),
    x: { title: CAP_TITLE, min: 50, max: toFps + 10, step: 125 },
    y: {
      ...percentAxis(PERFS_TITLE, highestOf(points)),
      min: Math.max(0, 10 * Math.floor(lowest / 10 - 0.3)),
    },
    zones: [
      { spans: lotteries.map((span) => [span.fromFps, span.toFps]), label: "striped: unreliable" },
    ],
    lines: present<Line>(
      uncapped !== undefined && {
        points: curve([LOWEST_CAP_FPS, toFps], () => 100 * uncapped),
        tone: "muted",
        dashed: true,
        label: `you, no cap: ${percent(uncapped)}`,
      },
      { points, tone: "main" },
    ),
    markers,
  };
}

export function cs2CapChart({ sweep, marked: { own, good }, recommended }: Cs2Cap): Chart {
  const markers = present(
    own && own.fps > 0 && mark("you", "you", own),
    good.fps !== own?.fps &&
      mark("best", good.fps === recommended ? "best pick" : "a good cap", good),
  );
  return sweepChart(sweep, markers, own?.fps === 0 ? own.perfect : undefined);
}

export function slotCapChart(result: SlotCap, game: Game): Chart {
  const { fps, recommended, marked, toFps, percentByCap } = result;
  const { lowestFps, highestFps } = game.servers;
  const title = highestFps
    ? `${game.name} KZ servers allow ${highestFps} fps at most`
    : `${game.name}: the higher the cap, the less it matters`;
  const barred = present<[number, number]>(
    highestFps !== undefined && [highestFps, toFps],
    lowestFps !== undefined && [0, lowestFps],
  );
  return {
    title,
    alt: `Perfect hops across frame caps. ${title}.`,
    x: { title: CAP_TITLE, min: 0, max: toFps },
    y: percentAxis(PERFS_TITLE, highestOf(percentByCap)),
    zones: barred.map((span) => ({ spans: [span], label: "not allowed" })),
    lines: [{ points: percentByCap, tone: "main" }],
    markers: marked
      .slice(0, fps === recommended ? 1 : undefined)
      .map((odds) => (odds.fps === fps ? mark("you", "you", odds) : mark("best", "use", odds))),
  };
}

export function jumpHeightChart(result: HeightCap, game: Game): Chart {
  const { fps, jumpHeight, recommended, best, toFps, heightByCap } = result;
  const heights = heightByCap.map(([, units]) => units);
  const [lowest, highest] = [Math.min(...heights), Math.max(...heights)];
  const markHeight = (role: Marker["role"], name: string, jump: typeof best): Marker => ({
    role,
    at: [jump.fps, jump.jumpHeight],
    label: `${name}: ${figure(jump.jumpHeight)} at ${figure(jump.fps)}`,
  });
  return {
    title: `In ${game.name}, frame rate sets jump height`,
    alt: `Jump height across frame caps, from ${lowest} to ${highest} units. At ${figure(fps)} fps it is ${figure(jumpHeight)}.`,
    x: { title: CAP_TITLE, min: 0, max: toFps },
    y: { title: "Jump height (units)", min: lowest - 3, max: highest + 3 },
    lines: [{ points: heightByCap, tone: "main" }],
    markers: present(
      markHeight("you", "you", result),
      recommended !== fps && markHeight("best", "best pick", best),
    ),
  };
}
