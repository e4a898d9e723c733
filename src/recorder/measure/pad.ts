/** A try's gaps and pace against the target band. */

import { mean } from "d3-array";
import type { TimingCheck } from "../../commands/scrollcheck/timing-analysis.ts";
import { decidingGapsMs } from "../../core/scroll/hand.ts";
import { count, figure } from "../../reply/words.ts";
import { byId, element, part, placed, setText } from "../dom.ts";
import { showProblem } from "../problems.ts";
import type { Recording } from "../recording.ts";
import { GAP_ZONES, offTargetMs, type TargetBand, zoneOf } from "../target.ts";
import type { TrainerMode } from "../trainer.ts";

export const FLICKS_IN_TRY = 10;
/** The plot has room for at least and at most this many gaps. */
const SLOTS = { fewest: 60, most: 100 };

export function showPad(
  { flicksMs, notchesMs, problem }: Recording,
  band: TargetBand,
  phase: TrainerMode["phase"],
  check: TimingCheck | undefined,
): void {
  const paceMs = check?.scroll.meanMs ?? mean(decidingGapsMs(flicksMs));
  setText(part("pace"), describePace(problem?.kind === "slow" ? problem.paceMs : paceMs, band));
  showProblem(part("problem"), problem);
  part("prompt").hidden = flicksMs.length > 0;

  const isDone = phase === "done";
  const flicks = flicksMs.length;
  byId("progress", HTMLProgressElement).value = isDone ? 1 : flicks / FLICKS_IN_TRY;
  const isTooShort = phase === "ready" && notchesMs.length > 0;
  const progress = isTooShort ? "Too short to judge" : `${flicks} of ${FLICKS_IN_TRY} flicks`;
  setText(part("flicks"), isDone ? `Try finished: ${count(flicks, "flick")}` : progress);
  setText(part("reset"), isDone ? "New try" : "Start again");
  part("reset").classList.toggle("primary", isDone);

  const zones = flicksMs.flat().map((gapMs) => zoneOf(gapMs, band));
  for (const zone of GAP_ZONES)
    setText(part(zone), String(zones.filter((other) => other === zone).length));
  showPlot(flicksMs, band, paceMs);
}

function describePace(paceMs: number | undefined, band: TargetBand): string {
  if (paceMs === undefined) return `Aim for a notch every ${figure(band.paceMs)} ms`;
  const offMs = offTargetMs(paceMs, band);
  const pace = `Your pace is ${figure(paceMs, 0)} ms`;
  if (offMs === 0) return `${pace}: on target`;
  return `${pace}: ${offMs > 0 ? "slower" : "faster"} than the ${figure(band.paceMs)} ms target`;
}

function showPlot(flicksMs: number[][], band: TargetBand, paceMs: number | undefined): void {
  const topMs = Math.max(2.1 * band.paceMs, 1.6 * band.safeMs, 1.4 * (paceMs ?? 0));
  // An empty slot follows each flick.
  const slots = flicksMs.flatMap((gapsMs) => [...gapsMs, undefined]).slice(-SLOTS.most);
  placed(part("plot"), { "top-ms": topMs, slots: Math.max(slots.length, SLOTS.fewest) });

  const { lowMs, highMs, ignoredMs } = band;
  showZone("band", lowMs - 0.5, highMs + 0.5, `target ${figure(lowMs, 0)}–${figure(highMs, 0)} ms`);
  showZone("too-fast", 0, ignoredMs, `too fast: ${figure(ignoredMs)} ms or less`);

  const at = (ms: number) => Math.min(ms, topMs);
  const marks = slots.flatMap((gapMs, slot) => {
    if (gapMs === undefined) return [];
    const mark = placed(element("span", `mark ${zoneOf(gapMs, band)}`), { ms: at(gapMs), slot });
    mark.title = `${gapMs} ms`;
    return mark;
  });
  const pace = paceMs === undefined ? [] : [placed(element("span", "pace"), { ms: paceMs })];
  part("marks").replaceChildren(...pace, ...marks);
}

function showZone(id: string, fromMs: number, toMs: number, label: string): void {
  const zone = placed(part(id), { "from-ms": fromMs, "to-ms": toMs });
  zone.hidden = toMs === 0;
  zone.replaceChildren(element("span", "", label));
}
