import { checkNotchCount } from "../limits.ts";
import type { Timing } from "./reading.ts";
import { timingOf } from "./timing.ts";
import { unreadable } from "./unreadable.ts";
import { type Notch, UNITS_PER_NOTCH, type WheelReport } from "./wheel.ts";

export function timingOfReports(reports: WheelReport[], takenAs: string): Timing {
  const notches = notchesOf(reports);
  if (notches.length === 0) {
    throw unreadable(`That looks like ${takenAs}, but it has no notches of a mouse wheel.`);
  }
  return timingOf(notches, takenAs);
}

function notchesOf(reports: WheelReport[]): Notch[] {
  const notches: Notch[] = [];
  let pendingUnits = 0;
  let previous = { timeMs: -Infinity, direction: 0 };
  for (const { timeMs, units } of reports) {
    pendingUnits += units;
    const direction = Math.sign(pendingUnits);
    const count = Math.floor(Math.abs(pendingUnits) / UNITS_PER_NOTCH);
    if (count === 0) continue;
    pendingUnits %= UNITS_PER_NOTCH;

    checkNotchCount(notches.length + count);
    notches.push({ gapMs: timeMs - previous.timeMs, reverses: direction !== previous.direction });
    // The game gets a report's notches all at once, however evenly the wheel turned.
    for (let extra = 1; extra < count; extra++) notches.push({ gapMs: 0, sharesEvent: true });
    previous = { timeMs, direction };
  }
  return notches;
}
