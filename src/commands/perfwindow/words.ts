import { roundTo } from "../../core/arithmetic.ts";
import { GROUND_CHECK_UNITS, TICK_MS } from "../../core/cs2/rules.ts";
import type { WindowRun } from "../../core/cs2/window.ts";
import { GAMES } from "../../core/games.ts";
import type { Area, Box, Chart, Line } from "../../reply/chart.ts";
import type { Reply } from "../../reply/reply.ts";
import { figure, ms, sentences } from "../../reply/words.ts";
import { EXAMPLE_DROP_UNITS } from "../mechanics/analysis.ts";
import { describeGround, footer } from "../phrases.ts";
import type { WindowResult } from "./command.ts";

type Measured = Extract<WindowResult, { kind: "window" }>;

export const PRESS_TIME_TITLE = "Press time (ms after touching the floor)";

const OUTCOME_STYLES = [
  { outcome: "frame perfect", tone: "main", label: "perfect" },
  { outcome: "buffered", tone: "good", label: "buffered" },
  { outcome: "restored", tone: "second", label: "restored" },
] as const;

/** The presses that work in each row's landing, coloured by outcome. */
export const outcomeAreas = (
  rows: readonly WindowRun[][],
  boxOf: (run: WindowRun, row: number) => Box,
): Area[] =>
  OUTCOME_STYLES.map(({ outcome, ...style }) => ({
    ...style,
    boxes: rows.flatMap((runs, row) =>
      runs.filter((run) => run.outcome === outcome).map((run) => boxOf(run, row)),
    ),
  }));

export function wordWindow(result: Measured): Reply {
  const { isLedge, isFlat, perfectMs, keptMs, hoverMs } = result;
  const verdict = isLedge
    ? `On a ledge you have ${ms(keptMs)} to keep your speed, on average.`
    : `You have ${ms(perfectMs)} for a perfect hop and ${ms(keptMs)} to keep your speed, on average.`;
  return {
    verdict,
    paragraphs: [
      isLedge
        ? `A landing at the top of a jump is never recorded, so there is no real window. Your press must come after you are within ${GROUND_CHECK_UNITS} units of the ledge and before the tick ends.`
        : `The game intends ${ms(result.intendedMs)}, centred on touching the floor. But it counts you as landed within ${GROUND_CHECK_UNITS} units, which here is ${ms(hoverMs)} early. If a tick ends before your press, the hop is at best restored: speed kept, extra height lost. Earlier presses work only now and then (buffered, ${ms(result.bufferedMs)}).`,
      sentences(
        !isLedge &&
          `${isFlat ? `After a ${EXAMPLE_DROP_UNITS}-unit drop` : "On flat ground"} the perfect part is ${ms(result.contrastedMs)}.`,
        describeKey(result.key),
      ),
    ],
    footer: footer(GAMES[result.game], describeGround(result.ground)),
    chart: windowMap(result, `A map of press times by where in the tick you land. ${verdict}`),
  };
}

function describeKey({ isExample, atMs, withMs, withoutMs }: Measured["key"]): string {
  const isSame = ms(withMs) === ms(withoutMs);
  if (isExample) {
    return isSame
      ? "Any other key in that time ends the perfect part early."
      : `Another key pressed ${Math.abs(atMs)} ms ${atMs < 0 ? "before landing" : "into it"} makes it ${ms(withMs)}.`;
  }
  const yours = `Your other key, ${figure(Math.abs(atMs))} ms ${atMs < 0 ? "before" : "after"} landing,`;
  return isSame
    ? `${yours} makes no difference.`
    : `${yours} changes it from ${ms(withoutMs)} to ${ms(withMs)}. Finish strafe switches before you come down.`;
}

/** Every press time against every place in the tick. */
function windowMap({ runsByPlace, intendedMs, isLedge, hoverMs }: Measured, alt: string): Chart {
  const placeMs = (row: number) => roundTo(row * (TICK_MS / runsByPlace.length), 2);
  const areas = outcomeAreas(runsByPlace, ({ fromMs, toMs }, row) => [
    roundTo(fromMs, 1),
    roundTo(toMs, 1),
    placeMs(row),
    placeMs(row + 1),
  ]);
  const timesMs = areas.flatMap(({ boxes }) => boxes.flatMap((box) => box.slice(0, 2)));
  const [halfMs, topMs] = [intendedMs / 2, -0.2 * TICK_MS];
  const edge = (atMs: number): Line => ({
    points: [topMs, TICK_MS].map((place) => [atMs, place]),
    tone: "muted",
    dashed: true,
  });
  return {
    title: isLedge
      ? "On a ledge, the window ends with the tick"
      : `A press can be perfect ${ms(hoverMs)} before the floor`,
    alt,
    x: {
      title: PRESS_TIME_TITLE,
      min: Math.min(-intendedMs, ...timesMs) - 2,
      max: Math.max(intendedMs, ...timesMs) + 1,
    },
    y: {
      title: "Landing's place in tick (ms)",
      min: topMs,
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
      ...areas,
    ],
    lines: [edge(-halfMs), edge(halfMs)],
  };
}
