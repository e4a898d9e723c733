/** CS2 landings that no timing can make perfect. */
import { range } from "../../core/arithmetic.ts";
import { FIRST_JUMP_REACH_UNITS, HOP_REACH_UNITS } from "../../core/cs2/height.ts";
import { maxSpeedAfterLanding, TICK_MS } from "../../core/cs2/rules.ts";
import { GAMES } from "../../core/games.ts";
import { GRAVITY, msToGain } from "../../core/gravity.ts";
import { type Chart, curve } from "./chart.ts";
import { followUp, type Reply } from "./reply.ts";
import { describeLanding, footer } from "./scenario.ts";
import { figure, ms, speedText } from "./words.ts";

type Explanation = Omit<Reply, "result">;

function arc(peakUnits: number) {
  const riseMs = msToGain(Math.sqrt(2 * GRAVITY * peakUnits));
  return curve(
    range(0, 2 * riseMs, riseMs / 20),
    (timeMs) => peakUnits * (1 - (timeMs / riseMs - 1) ** 2),
  );
}

export function outOfReach(heightUnits: number): Explanation {
  const [hop, firstJump] = [figure(HOP_REACH_UNITS, 0), figure(FIRST_JUMP_REACH_UNITS, 0)];
  const firstArc = arc(FIRST_JUMP_REACH_UNITS);
  const endMs = firstArc.at(-1)?.[0] ?? 0;
  return {
    verdict: `A bunnyhop can't reach ${figure(heightUnits)} units up.`,
    paragraphs: [
      `Every landing weakens the next jump, so a hop in a chain rises only ${hop} units. A first jump rises about ${firstJump}, and ducking lifts your feet a little more.`,
      heightUnits <= FIRST_JUMP_REACH_UNITS
        ? "Stop hopping and take it with a fresh jump, or duck. If you land while still rising, ask with `fall:ledge`."
        : "Look for a step in between, or duck if it is close.",
    ],
    footer: footer(GAMES.cs2),
    chart: {
      title: `A hop peaks at ${hop} units, short of ${figure(heightUnits)}`,
      alt: `Height over time: a chained hop peaks at ${hop} units and a first jump at ${firstJump}. The target is at ${figure(heightUnits)}.`,
      x: { title: "Time in the air (ms)", min: 0, max: endMs },
      y: {
        title: "Height (units)",
        min: 0,
        max: 1.2 * Math.max(heightUnits, FIRST_JUMP_REACH_UNITS),
      },
      lines: [
        { points: firstArc, tone: "second", dashed: true, label: "first jump" },
        { points: arc(HOP_REACH_UNITS), tone: "main", label: "chained hop" },
        { points: curve([0, endMs], () => heightUnits), tone: "bad", label: "your target" },
      ],
    },
    followUps: [followUp("Why?", "explain", { topic: "fall" })],
  };
}

export function speedNeededChart(weaponSpeed: number, fall: number): Chart {
  const toFall = Math.max(600, 1.15 * fall);
  const needed = speedText(maxSpeedAfterLanding(weaponSpeed, fall));
  return {
    title: `A perfect hop here needs more than ${needed}`,
    alt: `The speed that a perfect hop needs, by fall speed. It drops as falls get harder, and is ${needed} when falling at ${speedText(fall)}.`,
    x: { title: "Fall speed (u/s)", min: 0, max: toFall },
    y: { title: "Your speed (u/s)", min: 0, max: 1.15 * weaponSpeed },
    lines: [
      {
        points: curve(range(0, toFall, toFall / 30), (x) => maxSpeedAfterLanding(weaponSpeed, x)),
        tone: "main",
        label: "speed to beat",
      },
    ],
  };
}

export function tooSlow(landing: {
  fall: number;
  speed: number;
  weaponSpeed: number;
}): Explanation {
  const { fall, speed, weaponSpeed } = landing;
  const needed = speedText(maxSpeedAfterLanding(weaponSpeed, fall), 1);
  return {
    verdict: `At ${speedText(speed, 1)} you land too slowly for a perfect hop.`,
    paragraphs: [
      `This landing lowers your max speed from ${speedText(weaponSpeed)} to ${needed}. At or below that, CS2 holds every jump back for a tick, ${ms(TICK_MS)}, however well you time it.`,
      `Build speed past ${needed} first, by running or air strafing into the hop.`,
    ],
    footer: footer(GAMES.cs2, describeLanding({ fall })),
    chart: {
      ...speedNeededChart(weaponSpeed, fall),
      markers: [{ role: "you", at: [fall, speed], label: `you: ${speedText(speed)}` }],
    },
    followUps: [followUp("Why?", "explain", { topic: "slow" })],
  };
}
