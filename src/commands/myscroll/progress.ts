import { defaultFps, GAMES } from "../../core/games.ts";
import { measuredHand } from "../../core/scroll/hand.ts";
import { type Estimate, estimate, isMoreThanNoise } from "../../core/scroll/progress.ts";
import { fromSketch } from "../../core/scroll/sketch.ts";
import { scrollModel } from "../../core/scroll-model.ts";
import { type Chart, type Point, percentAxis } from "../kit/chart.ts";
import type { SavedCheck } from "../kit/command.ts";
import { PERFS_TITLE } from "../kit/pace-chart.ts";
import type { Reply } from "../kit/reply.ts";
import { describeFps, describePace, FLAT_LANDING, footer } from "../kit/scenario.ts";
import { count, percent, present, sentences, wholePercent } from "../kit/words.ts";

const MAX_SHOWN_CHECKS = 12;

const day = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  year: "numeric",
  timeZone: "UTC",
});

/** `checks` run from oldest to `latest`. All are judged on its game and cap, so only the hand differs. */
export function progress(checks: readonly SavedCheck[], latest: SavedCheck): Reply {
  const game = GAMES[latest.game];
  const fps = latest.fps ?? defaultFps(game);
  const { solve } = scrollModel(game, FLAT_LANDING);
  const gapsOf = ({ sketch }: SavedCheck) => fromSketch(sketch) ?? [];
  const judge = (check: SavedCheck) => estimate(solve, gapsOf(check), check.gaps, fps);

  const shown = checks.slice(-MAX_SHOWN_CHECKS);
  const [first = latest] = shown;
  const [before, now] = [judge(first), judge(latest)];
  const isReal = isMoreThanNoise(before, now);
  const change = `from ${percent(before.perfect)} to ${percent(now.perfect)} perfect hops`;
  const trend = !isReal
    ? "No clear change"
    : now.perfect > before.perfect
      ? "You have improved"
      : "You have slipped";
  const isAlone = shown.length === 1;
  return {
    verdict: isAlone
      ? `Your saved scroll gives ${percent(now.perfect)} perfect hops.`
      : `${trend}: ${change}.`,
    paragraphs: present(
      `Your latest check, on ${day.format(latest.savedAt)}, is ${describePace(measuredHand(gapsOf(latest)))}, over ${count(latest.gaps, "gap")}.`,
      isAlone
        ? "Save another check later to see whether you are improving."
        : sentences(
            `Since ${day.format(first.savedAt)}, chance alone could move the figure by ${count(wholePercent(Math.hypot(before.margin, now.margin)), "point")}, so this is ${isReal ? "more than noise" : "within noise"}.`,
            !isReal && "Longer recordings show smaller changes.",
          ),
    ),
    footer: footer(game, `${describeFps(fps)} for every check`),
    result: {
      checks: checks.length,
      perfect: now.perfect,
      change: now.perfect - before.perfect,
      moreThanNoise: isReal,
    },
    chart: progressChart(
      isAlone ? "Your first saved check" : `${trend} over ${shown.length} checks`,
      shown.map(judge),
      checks.length - shown.length,
    ),
  };
}

function progressChart(title: string, estimates: readonly Estimate[], skipped: number): Chart {
  const points = estimates.map(({ perfect }, index): Point => [index, 100 * perfect]);
  const boxes = estimates.map(
    ({ perfect, margin }, index) =>
      [
        index - 0.15,
        index + 0.15,
        100 * Math.max(0, perfect - margin),
        100 * Math.min(1, perfect + margin),
      ] as const,
  );
  return {
    title,
    alt: `${title}. Perfect hops at each: ${estimates.map(({ perfect }) => percent(perfect)).join(", ")}.`,
    x: {
      title: "Saved check (bars show the likely range)",
      min: -0.6,
      max: estimates.length - 0.4,
      names: estimates.map((_, index) => String(skipped + index + 1)),
    },
    y: percentAxis(PERFS_TITLE, Math.max(...boxes.map((box) => box[3]))),
    areas: [{ boxes, tone: "muted" }],
    lines: [{ points, tone: "main" }],
    markers: points
      .slice(-1)
      .map((at) => ({ role: "you", at, label: `now: ${percent(at[1] / 100)}` })),
  };
}
