import { describe, expect, it } from "vitest";
import { approachOf, type Landing, resolveLanding } from "../../../src/core/cs2/landing.ts";
import {
  CS2_RULES,
  fallSpeedOnto,
  groundCheckMs,
  maxSpeedAfterLanding,
  TICK_MS,
} from "../../../src/core/cs2/rules.ts";
import { measureWindow, windowRuns } from "../../../src/core/cs2/window.ts";

const FLAT: Landing = { fall: 256, speed: 275, weaponSpeed: 250 };

// A flat hop is within the ground check for 32.4 steps, and ticks end at steps 0, 64 and 128.
const land = (contactStep: number, presses: number[], landing: Partial<Landing> = {}) =>
  resolveLanding(approachOf(CS2_RULES, { ...FLAT, ...landing }), contactStep, presses);

describe("one landing", () => {
  it("is frame perfect when the press itself finds the ground", () => {
    expect(land(40, [10])).toBe("frame perfect");
  });

  it("closes the window 16 steps after contact", () => {
    expect(land(40, [55])).toBe("frame perfect");
    expect(land(40, [56])).toBe("late");
  });

  it("buffers a press whose own move ends on the ground", () => {
    expect(land(90, [50])).toBe("buffered");
  });

  it("forgets a press when another input comes before the ground", () => {
    expect(land(90, [50, 52])).toBe("no jump");
  });

  it("restores speed after a tick end or a key has run a ground move", () => {
    expect(land(70, [70])).toBe("restored");
    expect(land(40, [30], { keyMs: -5 })).toBe("restored");
  });

  it("needs 65 steps since the last press, even an ignored one", () => {
    expect(land(40, [-45, 20])).toBe("frame perfect");
    expect(land(40, [-44, 20])).toBe("no jump");
    expect(land(40, [-60, -20, 20])).toBe("no jump");
  });

  it("counts two presses on one step once", () => {
    expect(land(40, [20, 20])).toBe("frame perfect");
  });

  it("calls a slow scroll's next press late, however long it takes", () => {
    expect(land(40, [-40, 400])).toBe("late");
  });

  it("defers every jump at or below the max speed that the weapon and the landing allow", () => {
    expect(maxSpeedAfterLanding(250, 256)).toBeCloseTo(190, 0);
    expect(land(40, [10], { speed: 190 })).toBe("deferred");
    expect(land(40, [10], { speed: 190, weaponSpeed: 215 })).toBe("frame perfect");
  });

  it("has no window, restore or deferral on a ledge", () => {
    expect(land(10, [60], { fall: "ledge", speed: 50 })).toBe("frame perfect");
    expect(land(60, [65], { fall: "ledge" })).toBe("late");
    expect(land(60, [58], { fall: "ledge" })).toBe("no jump");
  });
});

describe("zer0k-z's worked numbers", () => {
  it("spends 7.8 ms in the last 2 units at 260 u/s", () => {
    expect(groundCheckMs(260)).toBeCloseTo(7.8, 1);
  });

  it("spends a whole tick in them from 134 u/s down", () => {
    expect(groundCheckMs(134)).toBeGreaterThan(TICK_MS);
    expect(groundCheckMs(135)).toBeLessThan(TICK_MS);
  });

  it("buffers presses from 11.7 to 13.0 ms for a contact at 20.8 ms", () => {
    const [run] = windowRuns(approachOf(CS2_RULES, { ...FLAT, fall: 260 }), 20.8);
    // The write-up does not round to steps, so each edge may differ by half of one.
    expect(run?.outcome).toBe("buffered");
    expect(Math.abs(20.8 + (run?.fromMs ?? 0) - 11.7)).toBeLessThan(0.13);
    expect(Math.abs(20.8 + (run?.toMs ?? 0) - 13.0)).toBeLessThan(0.13);
  });

  it("averages 0.5 ms of buffered window", () => {
    expect(measureWindow(CS2_RULES, FLAT).bufferedMs).toBeCloseTo(0.5, 1);
  });
});

describe("height", () => {
  it("slows the fall onto higher ground, up to 41 units", () => {
    expect(fallSpeedOnto(0)).toBe(256);
    expect(fallSpeedOnto(24)).toBeCloseTo(164.7, 1);
    expect(fallSpeedOnto(41)).toBe(0);
    expect(fallSpeedOnto(42)).toBeUndefined();
  });

  it("treats a fall that never left the ground check as a ledge", () => {
    expect(approachOf(CS2_RULES, { ...FLAT, fall: 56 }).isLedge).toBe(true);
    expect(approachOf(CS2_RULES, { ...FLAT, fall: 57 }).isLedge).toBe(false);
  });
});
