import { maxBy } from "../../core/arithmetic.ts";
import type { Timing } from "./reading.ts";
import { UNITS_PER_NOTCH, type WheelReport } from "./wheel.ts";
import { timingOfReports } from "./wheel-reports.ts";

const LOGS = [
  { takenAs: "an evtest log", sign: /event: time \d|input driver version/, read: evtestReports },
  { takenAs: "a libinput log", sign: /\bevent\d+ (?:pointer|device)_/, read: libinputReports },
  { takenAs: "an xev log", sign: / event, serial \d/, read: xevReports },
  { takenAs: "a wev log", sign: /wl_pointer\]|axis: time: \d/, read: wevReports },
];

/** Takes lower-case text with single spaces. */
export function readLinuxLog(flatText: string): Timing | undefined {
  const log = LOGS.find(({ sign }) => sign.test(flatText));
  return log && timingOfReports(log.read(flatText), log.takenAs);
}

const EVTEST_WHEEL =
  /time (\d{1,12}\.\d{1,9}), type 2 \(\w{1,20}\), code (8|11) \(\S{1,20}\), value (-?\d{1,9})/g;

function evtestReports(flatText: string): WheelReport[] {
  const whole: WheelReport[] = [];
  const highResolution: WheelReport[] = [];
  for (const [, seconds, code, value] of flatText.matchAll(EVTEST_WHEEL)) {
    const timeMs = Number(seconds) * 1000;
    if (code === "8") whole.push({ timeMs, units: Number(value) * UNITS_PER_NOTCH });
    else highResolution.push({ timeMs, units: Number(value) });
  }
  // The kernel describes each turn both ways.
  return whole.length > 0 ? whole : highResolution;
}

/** Newer versions put a repeat count before the time. */
const LIBINPUT_WHEEL =
  /(event\d{1,4} pointer_(scroll_wheel|axis)) (?:\d{1,9} )?\+?(\d{1,9}\.\d{1,6})s vert [-\d.]{1,12}\/(-?\d{1,9})\S{0,4} horiz \S{1,30} \(wheel\)/g;

function libinputReports(flatText: string): WheelReport[] {
  const devices = new Map<string, WheelReport[]>();
  for (const [, device = "", type, seconds, amount] of flatText.matchAll(LIBINPUT_WHEEL)) {
    const reports = devices.get(device) ?? [];
    // Before version 1.19 the event is POINTER_AXIS, in whole notches.
    const units = Number(amount) * (type === "axis" ? UNITS_PER_NOTCH : 1);
    reports.push({ timeMs: Number(seconds) * 1000, units });
    devices.set(device, reports);
  }
  // A remapper repeats one device on another, which would double every notch.
  return devices.size === 0 ? [] : maxBy([...devices.values()], unitsTurned);
}

function unitsTurned(reports: WheelReport[]): number {
  return reports.reduce((total, { units }) => total + Math.abs(units), 0);
}

const XEV_PRESS = /buttonpress event,.{1,120}? time (\d{1,12}),.{1,80}? button (\d{1,3}),/g;
const XEV_WHEEL_BUTTONS: Record<string, number> = { 4: UNITS_PER_NOTCH, 5: -UNITS_PER_NOTCH };

function xevReports(flatText: string): WheelReport[] {
  return Array.from(flatText.matchAll(XEV_PRESS), ([, timeMs, button = ""]) => ({
    timeMs: Number(timeMs),
    units: XEV_WHEEL_BUTTONS[button] ?? 0,
  }));
}

/** Only a wheel's events have the line with the amount; a finger's do not. */
const WEV_WHEEL =
  /\(vertical\),? (discrete|value120): (-?\d{1,9}).{1,200}?axis: time: (\d{1,12}); axis: 0/g;

function wevReports(flatText: string): WheelReport[] {
  return Array.from(flatText.matchAll(WEV_WHEEL), ([, measure, amount, timeMs]) => ({
    timeMs: Number(timeMs),
    units: Number(amount) * (measure === "discrete" ? UNITS_PER_NOTCH : 1),
  }));
}
