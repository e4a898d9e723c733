import { expect } from "vitest";

/** Compares two chances, with the tolerance in percentage points. */
export function expectWithinPoints(actual: number, expected: number, points: number): void {
  expect(100 * Math.abs(actual - expected), `${actual} against ${expected}`).toBeLessThanOrEqual(
    points,
  );
}
