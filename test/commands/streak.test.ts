import fc from "fast-check";
import { expect, it } from "vitest";
import { chanceInSession } from "../../src/core/streaks.ts";
import { ask } from "../support/ask.ts";

/** Adds up every way that a short session can go. */
function byEnumeration(rate: number, hops: number, session: number): number {
  let chance = 0;
  for (let outcome = 0; outcome < 2 ** session; outcome++) {
    const perfs = outcome.toString(2);
    const hits = perfs.replaceAll("0", "").length;
    if (perfs.includes("1".repeat(hops))) chance += rate ** hits * (1 - rate) ** (session - hits);
  }
  return chance;
}

it("agrees with counting every session", () => {
  const upTo = (max: number) => fc.integer({ min: 1, max });
  fc.assert(
    fc.property(fc.nat(100), upTo(6), upTo(12), (points, hops, session) => {
      const rate = points / 100;
      expect(chanceInSession(rate, hops, session)).toBeCloseTo(
        byEnumeration(rate, hops, session),
        12,
      );
    }),
    { seed: 3 },
  );
});

it("gives the textbook chance of five heads in a row in a hundred tosses", async () => {
  expect((await ask("/streak 5 50% session=100")).result).toMatchObject({
    chance: 1 / 32,
    chanceInSession: expect.closeTo(0.8101, 4),
  });
});

it.each(["", "game=ckz", "cooldown=0", "game=cs16 fps=100"])(
  "takes the rate that /perfrate %s gives",
  async (args) => {
    const { perfect } = (await ask(`/perfrate ${args}`)).result;
    expect((await ask(`/streak 3 ${args}`)).result.chance).toBe(Number(perfect) ** 3);
  },
);

it.each([
  "/streak 3",
  "/streak 40",
  "/streak 200 1%",
  "/scrollcheck 60/60",
  "/scrollcheck 990/1000",
])("%s accuses nobody", async (line) => {
  const { text, verdict, chart } = await ask(line);
  expect(text).toContain("Timed presses");
  expect(`${text} ${chart?.alt}`).not.toMatch(
    /cheat|macro|script|suspicious|impossible|ceiling|perfectly even/i,
  );
  expect(`${verdict} ${chart?.title}`).not.toMatch(/1 in /);
});

it("refuses a session shorter than the streak", () =>
  expect(ask("/streak 10 session=5")).rejects.toThrow("too short for 10 in a row"));
