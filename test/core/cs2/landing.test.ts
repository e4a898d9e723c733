import { describe, expect, it } from "vitest";
import { fallSpeedOnto } from "../../../src/core/cs2/height.ts";
import { approachOf, type Landing, resolveLanding } from "../../../src/core/cs2/landing.ts";
import { groundCheckMs, maxSpeedAfterLanding, TICK_MS } from "../../../src/core/cs2/rules.ts";
import { measureWindow, windowRuns } from "../../../src/core/cs2/window.ts";

const FLAT: Landing = { fall: 256, speed: 275, weaponSpeed: 250 };

// A flat hop is within the ground check for 32.4 steps, and ticks end at steps 0, 64 and 128.
const land = (contactStep: number, presses: number[], landing: Partial<Landing> = {}) =>
  resolveLanding(approachOf({ ...FLAT, ...landing }), contactStep, presses);

describe("one landing", () => {
  it("is frame perfect when the press itself finds the ground", () => {
    expect(land(40, [10])).toMatchObject({
      outcome: "frame perfect",
      touchdown: { step: 10, cut: "press", recordedStep: 10 },
      jumpStep: 10,
    });
  });

  it("closes the window 16 steps after contact, and then waits out the tick", () => {
    expect(land(40, [55]).outcome).toBe("frame perfect");
    expect(land(40, [56])).toMatchObject({ outcome: "late", jumpStep: 104 });
  });

  it("buffers a press whose own move ends on the ground", () => {
    expect(land(90, [50])).toMatchObject({ outcome: "buffered", jumpStep: 64 });
  });

  it("forgets a press when another input comes before the ground", () => {
    expect(land(90, [50, 52])).toMatchObject({ outcome: "no jump", forgotPress: true });
  });

  it("restores speed after a tick end or a key has run a ground move", () => {
    expect(land(70, [70])).toMatchObject({ outcome: "restored", touchdown: { cut: "tick" } });
    expect(land(40, [30], { keyMs: -5 })).toMatchObject({
      outcome: "restored",
      touchdown: { cut: "key" },
    });
  });

  it("needs 65 steps since the last press, even an ignored one", () => {
    expect(land(40, [-45, 20]).outcome).toBe("frame perfect");
    expect(land(40, [-44, 20]).outcome).toBe("no jump");
    expect(land(40, [-60, -20, 20]).outcome).toBe("no jump");
  });

  it("counts two presses on one step once", () => {
    expect(land(40, [20, 20]).outcome).toBe("frame perfect");
  });

  it("calls a slow scroll's next press late, however long it takes", () => {
    expect(land(40, [-40, 400])).toMatchObject({ outcome: "late", jumpStep: 400 });
  });

  it("defers every jump at or below the max speed that the weapon and the landing allow", () => {
    expect(maxSpeedAfterLanding(250, 256)).toBeCloseTo(190, 0);
    expect(land(40, [10], { speed: 190 })).toMatchObject({ outcome: "deferred", jumpStep: 74 });
    expect(land(40, [10], { speed: 190, weaponSpeed: 215 }).outcome).toBe("frame perfect");
  });

  it("has no window, restore or deferral on a ledge", () => {
    expect(land(10, [60], { fall: "ledge", speed: 50 }).outcome).toBe("frame perfect");
    expect(land(60, [65], { fall: "ledge" })).toMatchObject({ outcome: "late", jumpStep: 65 });
    expect(land(60, [58], { fall: "ledge" }).outcome).toBe("no jump");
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
    const [run] = windowRuns(approachOf({ ...FLAT, fall: 260 }), 20.8);
    // The write-up does not round to steps, so each edge may differ by half of one.
    expect(run?.outcome).toBe("buffered");
    expect(Math.abs(20.8 + (run?.fromMs ?? 0) - 11.7)).toBeLessThan(0.13);
    expect(Math.abs(20.8 + (run?.toMs ?? 0) - 13.0)).toBeLessThan(0.13);
  });

  it("averages 0.5 ms of buffered window", () => {
    expect(measureWindow(FLAT).bufferedMs).toBeCloseTo(0.5, 1);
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
    expect(approachOf({ ...FLAT, fall: 56 }).isLedge).toBe(true);
    expect(approachOf({ ...FLAT, fall: 57 }).isLedge).toBe(false);
  });
});
