import { CS2_RULES } from "../core/cs2/rules.ts";
import { type GapZone, type Recording, zoneOf } from "./recording.ts";

export function byId<Type extends HTMLElement>(id: string, type: new () => Type): Type {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new TypeError(`The page has no ${type.name} #${id}`);
  return element;
}

const TARGET_BURSTS = 10;
const ZONES: GapZone[] = ["counts", "close", "ignored"];
/** Longer gaps are drawn on the plot's top edge. */
const PLOT_TOP_MS = 40;
const PLOT_SLOTS = 64;

export function showRecording({ burstsMs, problem }: Recording): void {
  const gapsMs = burstsMs.flat();
  document.body.dataset.state = problem ?? (gapsMs.length > 0 ? "recording" : "empty");
  for (const zone of ZONES) {
    const count = gapsMs.filter((gapMs) => zoneOf(gapMs) === zone).length;
    byId(zone, HTMLElement).textContent = String(count);
  }
  showProgress(burstsMs.length);
  showPlot(burstsMs);
}

export function showCommandLine(line: string | undefined): void {
  byId("line", HTMLTextAreaElement).value = line ?? "";
  const copy = byId("copy", HTMLButtonElement);
  copy.disabled = line === undefined;
  copy.textContent = "Copy";
}

function showProgress(bursts: number): void {
  byId("progress", HTMLProgressElement).value = bursts / TARGET_BURSTS;
  byId("bursts", HTMLElement).textContent =
    bursts < TARGET_BURSTS ? `${bursts} of ${TARGET_BURSTS} bursts` : `${bursts} bursts: enough`;
}

function showPlot(burstsMs: number[][]): void {
  const plot = byId("plot", HTMLElement);
  plot.style.setProperty("--top-ms", String(PLOT_TOP_MS));
  plot.style.setProperty("--cooldown-ms", String(CS2_RULES.cooldownMs));
  plot.style.setProperty("--slots", String(PLOT_SLOTS));
  // An empty slot follows each burst.
  const slots = burstsMs.flatMap((gapsMs) => [...gapsMs, undefined]).slice(-PLOT_SLOTS);
  const marks = slots.flatMap((gapMs, slot) => (gapMs === undefined ? [] : [mark(gapMs, slot)]));
  byId("marks", HTMLElement).replaceChildren(...marks);
}

function mark(gapMs: number, slot: number): HTMLElement {
  const element = document.createElement("span");
  element.className = `mark ${zoneOf(gapMs)}`;
  element.title = `${gapMs} ms`;
  element.style.setProperty("--ms", String(Math.min(gapMs, PLOT_TOP_MS)));
  element.style.setProperty("--slot", String(slot));
  return element;
}
