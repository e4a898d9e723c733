/** Against a second reader's tables of four real recordings. */

import { median } from "d3-array";
import { describe, expect, it } from "vitest";
import { GAMES, type GameId } from "../../../src/core/games.ts";
import { hopLoss } from "../../../src/core/movement/experiments/hop-loss.ts";
import { gokzVersion1, gokzVersion2, goldSrcDemo } from "../../inputs/recordings/writers.ts";
import { playRun, realHops } from "../../simulators/runs.ts";
import { readReference } from "../../support/reference.ts";
import { reviewed } from "../../support/review.ts";

interface Row {
  fog?: number;
  reason: string;
  landing_speed: number;
  takeoff_speed?: number;
  plugin_perf?: number;
}

const table = (name: string) => readReference<Row>(`hops/${name}.csv`);

describe.each([
  { name: "gokz1-reach-kzt", game: "kzt", write: gokzVersion1, habit: "late" },
  { name: "gokz2-lego-kzt", game: "kzt", write: gokzVersion2, habit: "late" },
  { name: "cs16-brickjumps", game: "cs16", write: goldSrcDemo, habit: undefined },
] as const)("the presses of $name, played again", ({ name, game, write, habit }) => {
  const rows = table(name);
  const review = reviewed(write(playRun(game, realHops(name))));

  it("give the same frames on ground and reasons", () => {
    expect(review.rows.map(({ fog, reason }) => [fog, reason])).toEqual(
      rows.map(({ fog, reason }) => [fog ?? null, reason]),
    );
  });

  it("give a rate that the hand's odds explain, and its habit", () => {
    expect(review.expected).toBeGreaterThan(review.low - 0.01);
    expect(review.expected).toBeLessThan(review.high);
    expect(review.fix?.habit).toBe(habit);
  });
});

it("agrees with GOKZ's own flag on every perf", () => {
  const rows = table("gokz2-lego-kzt");
  const review = reviewed(gokzVersion2(playRun("kzt", realHops("gokz2-lego-kzt"))));
  expect(review.rows.map(({ reason }) => reason === "perfect")).toEqual(
    rows.map(({ plugin_perf }) => plugin_perf === 1),
  );
});

const KZTIMER = ["gokz1-reach-kzt", "gokz2-lego-kzt"];

it.each<[GameId, number, number, number, string[]]>([
  ["cs16", 1, 2, 2, ["cs16-brickjumps"]],
  ["cs16", 2, 4, 5, ["cs16-brickjumps"]],
  ["kzt", 1, 2, 2, KZTIMER],
  ["kzt", 2, 3, 10, KZTIMER],
  ["kzt", 3, 6, 10, KZTIMER],
])(
  "/hoploss in %s at %i FOG has a bias under %i u/s and an error under %i against real take-offs",
  (game, fog, mostBias, mostError, names) => {
    const errors = names
      .flatMap(table)
      .filter((row) => row.fog === fog)
      .map(({ landing_speed: speed, takeoff_speed = 0 }) => {
        return takeoff_speed - hopLoss(GAMES[game].engine, { speed, fog }).takeoffSpeed;
      });
    expect(Math.abs(median(errors) ?? Infinity)).toBeLessThan(mostBias);
    expect(median(errors, Math.abs)).toBeLessThan(mostError);
  },
);
