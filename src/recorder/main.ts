import { commandLine } from "./command-line.ts";
import type { BrowserReport } from "./notches.ts";
import { recordingOf } from "./recording.ts";
import { byId, showCommandLine, showRecording } from "./view.ts";

declare global {
  interface WheelEvent {
    /** Not standard, but unlike `deltaY` it ignores the system's scroll speed. */
    readonly wheelDeltaY: number;
  }
}

/** Keeps each redraw quick: a busy page would make the browser merge more notches. */
const MAX_REPORTS = 1000;

const pad = byId("pad", HTMLElement);
const fps = byId("fps", HTMLInputElement);
const line = byId("line", HTMLTextAreaElement);
const copy = byId("copy", HTMLButtonElement);
let reports: BrowserReport[] = [];

function render(): void {
  const recording = recordingOf(reports, devicePixelRatio);
  const hasCap = fps.value !== "" && fps.validity.valid;
  showRecording(recording);
  showCommandLine(commandLine(recording.burstsMs, hasCap ? Number(fps.value) : undefined));
}

function record(event: WheelEvent): void {
  const isZoom = event.ctrlKey;
  // In a small window, the wheel must still scroll the page from outside the pad.
  const isPageScroll =
    document.documentElement.scrollHeight > innerHeight && !event.composedPath().includes(pad);
  if (isZoom || isPageScroll || event.wheelDeltaY === 0) return;
  event.preventDefault();
  reports = [...reports, reportOf(event)].slice(-MAX_REPORTS);
  render();
}

function reportOf(event: WheelEvent): BrowserReport {
  return {
    // This is when the wheel turned. The handler runs later, on a display frame.
    timeMs: event.timeStamp,
    units: event.wheelDeltaY,
    pixels: event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : undefined,
  };
}

async function copyLine(): Promise<void> {
  line.select();
  try {
    await navigator.clipboard.writeText(line.value);
    copy.textContent = "Copied";
  } catch {
    // Browsers withhold the clipboard from pages served over plain HTTP.
    copy.textContent = "Press Ctrl+C";
  }
}

addEventListener("wheel", record, { passive: false });
fps.addEventListener("input", render);
copy.addEventListener("click", copyLine);
byId("reset", HTMLButtonElement).addEventListener("click", () => {
  reports = [];
  render();
});
render();
