import type { Game } from "../../core/games.ts";
import { type Chart, highestOf, type Marker, percentAxis } from "../../reply/chart.ts";
import { figure, percent, present } from "../../reply/words.ts";
import { CAP_TITLE, PERFS_TITLE } from "../phrases.ts";
import type { HeightCap } from "./held-analysis.ts";
import type { CapSweep, Cs2Cap, SlotCap } from "./scroll-analysis.ts";

/** The player's cap, the advised one and any other that they asked about. */
function capMarkers({ marked, fps, recommended }: Cs2Cap | SlotCap): Marker[] {
  return marked.map(({ fps: cap, perfect }) => {
    const name = cap === fps ? "you, " : cap === recommended ? "use " : "";
    const role = cap === recommended && cap !== fps ? "best" : "you";
    return { role, at: [cap, 100 * perfect], label: `${name}${figure(cap)}: ${percent(perfect)}` };
  });
}

export function sweepChart(title: string, sweep: CapSweep, markers: Marker[]): Chart {
  const { fromFps, toFps, avoided, percentByCap: points } = sweep;
  const lowest = Math.min(...points.map(([, chance]) => chance));
  const highest = highestOf(points);
  const step = highest - lowest > 20 ? 10 : 5;
  return {
    title,
    alt: [`${title}. Perfect hops across frame caps`, ...markers.map(({ label }) => label)].join(
      "; ",
    ),
    x: { title: CAP_TITLE, min: fromFps, max: toFps },
    y: {
      title: PERFS_TITLE,
      min: Math.max(0, step * Math.floor(lowest / step - 0.7)),
      max: step * Math.ceil(highest / step + 0.5),
      step,
      suffix: "%",
    },
    zones: avoided.length > 0 ? [{ spans: avoided, label: "striped: avoid" }] : [],
    lines: [{ points, tone: "main" }],
    markers,
  };
}

export function cs2CapChart(title: string, result: Cs2Cap): Chart {
  const { sweep, recommended, goodCaps } = result;
  const peaks = (recommended === null ? goodCaps : []).map(
    ({ fps, perfect }): Marker => ({ role: "best", at: [fps, 100 * perfect], label: String(fps) }),
  );
  return sweepChart(title, sweep, [...capMarkers(result), ...peaks]);
}

export function slotCapChart(title: string, result: SlotCap, game: Game): Chart {
  const { toFps, percentByCap } = result;
  const { lowestFps, highestFps } = game.servers;
  const barred = present<[number, number]>(
    highestFps !== undefined && [highestFps, toFps],
    lowestFps !== undefined && [0, lowestFps],
  );
  return {
    title,
    alt: `${title}. Perfect hops across frame caps.`,
    x: { title: CAP_TITLE, min: 0, max: toFps },
    y: percentAxis(PERFS_TITLE, highestOf(percentByCap)),
    zones: barred.map((span) => ({ spans: [span], label: "not allowed" })),
    lines: [{ points: percentByCap, tone: "main" }],
    markers: capMarkers(result),
  };
}

export function jumpHeightChart(title: string, result: HeightCap): Chart {
  const { fps, jumpHeight, recommended, best, toFps, heightByCap } = result;
  const heights = heightByCap.map(([, units]) => units);
  const [lowest, highest] = [Math.min(...heights), Math.max(...heights)];
  const markHeight = (role: Marker["role"], name: string, jump: typeof best): Marker => ({
    role,
    at: [jump.fps, jump.jumpHeight],
    label: `${name}: ${figure(jump.jumpHeight)} at ${figure(jump.fps)}`,
  });
  return {
    title,
    alt: `Jump height across frame caps, from ${lowest} to ${highest} units. At ${figure(fps)} fps it is ${figure(jumpHeight)}.`,
    x: { title: CAP_TITLE, min: 0, max: toFps },
    y: { title: "Jump height (units)", min: lowest - 3, max: highest + 3 },
    lines: [{ points: heightByCap, tone: "main" }],
    markers: present(
      markHeight("you", "you", result),
      recommended !== fps && markHeight("best", "use", best),
    ),
  };
}
