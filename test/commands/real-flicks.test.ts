/** Four players' recorded flicks: does the advice predict the hops that they really hit? */

import { groups, mean, pairs } from "d3-array";
import { expect, it } from "vitest";
import { ask } from "../support/ask.ts";
import { readReference } from "../support/reference.ts";

const PAUSE_MS = 500;

const rows = readReference<{ player: string; frame_ms: number; press_frames: string | number }>(
  "real-flicks.csv",
);
const PLAYERS = groups(rows, ({ player }) => player).map(([name, hops]) => ({
  name,
  frameMs: hops[0]?.frame_ms ?? 0,
  /** Frame 0 is the first on the ground. */
  flicks: hops.map(({ press_frames }) => String(press_frames).split(" ").map(Number)),
}));
type Recorded = (typeof PLAYERS)[number];

/** The first fresh press on the ground. */
const jumpFrame = (presses: number[]) =>
  presses.find((frame) => frame >= 0 && !presses.includes(frame - 1)) ?? Infinity;

const isFirstFrame = (presses: number[]) => jumpFrame(presses) === 0;

function isSimpleKzPerf(presses: number[]): boolean {
  const jump = jumpFrame(presses);
  return jump === 0 || (jump <= 2 && presses.some((frame) => frame < jump && frame >= jump - 3));
}

function check({ flicks, frameMs }: Recorded, game: string) {
  const gapsMs = flicks.flatMap((presses) => [
    ...pairs(presses, (a, b) => (b - a) * frameMs),
    PAUSE_MS,
  ]);
  return ask(`/scrollcheck game=${game}`, ["gap (ms)", ...gapsMs].join("\n"));
}

async function rmsErrorPoints(
  players: Recorded[],
  gameOf: (player: Recorded) => string,
  isPerf: typeof isFirstFrame,
) {
  const errors: number[] = [];
  for (const player of players) {
    const { result } = await check(player, gameOf(player));
    errors.push(
      Number(result.perfect) - player.flicks.filter(isPerf).length / player.flicks.length,
    );
  }
  return 100 * Math.sqrt(mean(errors, (error) => error ** 2) ?? Number.NaN);
}

const isCs16 = ({ frameMs }: Recorded) => frameMs === 10;
const ownGame = (player: Recorded) => (isCs16(player) ? "cs16" : "kzt");

it("predicts their first-frame perfs within their sampling noise", async () => {
  expect(PLAYERS).toHaveLength(4);
  const rms = await rmsErrorPoints(PLAYERS, ownGame, isFirstFrame);
  expect(rms).toBeLessThanOrEqual(7);
});

it("predicts their perfs under SimpleKZ's rule", async () => {
  const onTicks = PLAYERS.filter((player) => !isCs16(player));
  const rms = await rmsErrorPoints(onTicks, () => "skz", isSimpleKzPerf);
  expect(rms).toBeLessThanOrEqual(12);
});

it.each(PLAYERS)("does not call record holder $name uneven or doubled", async (player) => {
  expect((await check(player, ownGame(player))).result).toMatchObject({
    diagnosis: "fine",
    wheel: { isDoubled: false },
  });
});
