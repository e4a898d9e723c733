import { range } from "../../core/arithmetic.ts";
import { type Hand, pacedHand } from "../../core/scroll/hand.ts";
import type { Pace } from "../../core/scroll/odds.ts";
import type { ScrollModel } from "../../core/scroll-model.ts";
import { type Chart, curve, highestOf, type Line, type Marker, percentAxis } from "./chart.ts";
import { humanised, type Scroll } from "./scenario.ts";
import { figure, improves, percent, present } from "./words.ts";

export const PACE_TITLE = "Time between notches (ms)";
export const PERFS_TITLE = "Perfect hops";

/** Paces from well under `safeGapMs` to `toMs`, closest together where the odds turn. */
export function paceSamplesMs(safeGapMs: number, toMs: number, stepMs: number): number[] {
  const fromMs = Math.min(4, safeGapMs / 4);
  const turnMs = Math.min(toMs, 1.5 * safeGapMs);
  return [
    ...range(fromMs, turnMs, stepMs),
    ...range(1, 12).map((part) => turnMs + (part / 12) * (toMs - turnMs)),
  ];
}

export function paceLine(model: ScrollModel, hand: Hand, fps: number, pacesMs: readonly number[]) {
  return curve(pacesMs, (paceMs) => 100 * model.solve(hand.atPace(paceMs), fps).perfect);
}

export interface PacePicture {
  readonly model: ScrollModel;
  readonly scroll: Scroll;
  readonly fps: number;
  readonly best: Pace;
  /** Finer where the odds fall off a cliff. */
  readonly stepMs: number;
  /** False where a wide window makes up for an ignored press. */
  readonly shadesFastPaces?: boolean;
}

/** Odds by pace for this hand, beside an even hand, or an uneven one if this one is even. */
export function paceChart({
  model,
  scroll,
  fps,
  best,
  stepMs,
  shadesFastPaces = true,
}: PacePicture): Chart {
  const { hand, origin, assumedEven } = scroll;
  const you = origin === "example" ? "example" : "you";
  const safeGapMs = model.safeGapMs(fps);
  const toMs = 10 * Math.ceil(Math.max(2.2 * safeGapMs, 1.1 * hand.meanMs) / 10);
  const pacesMs = [...paceSamplesMs(safeGapMs, toMs, stepMs), hand.meanMs, best.gapMs].sort(
    (a, b) => a - b,
  );
  const lineFor = (drawn: Hand): Omit<Line, "tone"> => ({
    points: paceLine(model, drawn, fps, pacesMs),
    label: drawn.jitter < 0.005 ? "perfectly even" : `±${percent(drawn.jitter)}`,
  });
  const own = lineFor(hand);
  const other = lineFor(hand.jitter < 0.05 ? humanised(hand) : pacedHand(hand.meanMs, 0));

  const { perfect } = model.solve(hand, fps);
  const isAtBest = !assumedEven && !improves(perfect, best.odds.perfect);
  const markers = present<Marker>(
    {
      role: "you",
      at: [hand.meanMs, 100 * perfect],
      label: `${you}: ${percent(perfect)}${isAtBest ? " ≈ best" : ""}`,
    },
    !isAtBest && {
      role: "best",
      at: [best.gapMs, 100 * best.odds.perfect],
      label: `${assumedEven ? "best if uneven" : "best"}: ${percent(best.odds.perfect)}`,
    },
  );
  return {
    title: `${assumedEven ? "A real, uneven" : "This"} hand does best at about ${best.gapMs} ms a notch`,
    alt: `Perfect hops by scroll pace: ${percent(perfect)} at ${figure(hand.meanMs)} ms between notches. The advised pace gives ${percent(best.odds.perfect)} at ${best.gapMs} ms, and the odds fall steeply at faster paces.`,
    x: { title: PACE_TITLE, min: 0, max: toMs },
    y: percentAxis(PERFS_TITLE, highestOf(own.points, other.points)),
    zones: shadesFastPaces ? [{ spans: [[0, safeGapMs]], label: "too fast" }] : [],
    lines: [
      { ...other, tone: "muted", dashed: true },
      { ...own, tone: "main" },
    ],
    markers,
  };
}
