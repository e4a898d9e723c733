import { checkNotchCount } from "../limits.ts";
import { type Cell, isIndex, numberIn } from "./cells.ts";
import { guessKind, guessUnit, stepsOf } from "./guess.ts";
import { MS_PER_UNIT, type SeriesKind, type Unit } from "./labels.ts";
import { PAUSE_MS, type Timing } from "./reading.ts";
import { timingOf } from "./timing.ts";
import { unreadable } from "./unreadable.ts";

/** Reads gaps or timestamps. What their label states overrules what their values suggest. */
export function readSeries(cells: Cell[], stated: { kind?: SeriesKind; unit?: Unit }): Timing {
  checkNotchCount(cells.length);
  if (!stated.kind && cells.length > 2 && isIndex(cells)) {
    throw unreadable(
      "Those numbers only count up by one, like row numbers. The times are missing.",
    );
  }
  const values = cells.map(numberIn);
  const negative = cells[values.findIndex((value) => value < 0)];
  if (negative) throw unreadable(`Line ${negative.line} has a negative time.`);

  const unit = stated.unit ?? guessUnit(values, stated.kind) ?? refuseToGuess();
  const valuesMs = values.map((value) => value * MS_PER_UNIT[unit]);
  const kind = stated.kind ?? guessKind(valuesMs) ?? refuseToGuess();
  const takenAs = `${kind} in ${unit}`;
  const gapsMs = kind === "gaps" ? valuesMs : stepsOf(valuesMs);

  const stepBack = gapsMs.findIndex((gapMs) => gapMs < 0);
  if (stepBack >= 0) {
    throw unreadable(
      `Those look like timestamps, but one on line ${cells[stepBack + 1]?.line} goes back in time. ` +
        "Remove any thousands separators, or start with `gaps:` if they are gaps.",
    );
  }
  if (gapsMs.filter((gapMs) => gapMs > PAUSE_MS).length > gapsMs.length / 2) {
    throw unreadable(`Read as ${takenAs}, most of that is pauses of over ${PAUSE_MS} ms.`);
  }
  return timingOf(
    gapsMs.map((gapMs) => ({ gapMs })),
    takenAs,
  );
}

function refuseToGuess(): never {
  throw unreadable("Those could be gaps or timestamps. Start with `gaps:` or `timestamps:`.");
}
