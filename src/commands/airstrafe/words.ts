import { GAMES } from "../../core/games.ts";
import type { AirStrafe, StrafeFrame } from "../../core/movement/experiments/air-strafe.ts";
import type { Chart, Marker } from "../../reply/chart.ts";
import type { Reply } from "../../reply/reply.ts";
import { figure, present, sentences, speedText } from "../../reply/words.ts";
import { capWarning, describeSetup, footer, frameWord } from "../phrases.ts";
import type { GainsByAngle, StrafeResult } from "./analysis.ts";

const degrees = (angle: number) => `${figure(angle)}°`;
const whole = (speed: number) => figure(speed, 0);

export function word(result: StrafeResult): Reply {
  const { speed, finalSpeed, angle, jump, setup } = result;
  const game = GAMES[result.game];
  const change =
    whole(finalSpeed) === whole(speed)
      ? `gains nothing on ${speedText(speed)}`
      : `takes you from ${whole(speed)} to ${speedText(finalSpeed)}`;
  return {
    verdict: `One jump ${angle === undefined ? "at the best angle" : `at ${degrees(angle)}`} ${change}.`,
    paragraphs: present(
      sentences(
        jump.lost.cap >= 0.5 &&
          `The take-off cap first cuts you to ${speedText(jump.takeoffSpeed)}.`,
        `The best angle between your keys' push and your motion starts at ${degrees(result.bestAngle)}; to hold it, turn ${whole(jump.best.turnDegreesPerSecond)}° a second.`,
        angle !== undefined && `That ends at ${speedText(result.atBestAngle)}.`,
      ),
      explainWishSpeeds(jump, frameWord(game)),
      sentences(
        jump.deadstrafeFrames > 0 &&
          "Just before the top of the jump the push is quartered (deadstrafe).",
        whatServersChange(result),
        game.engine.roundsVelocity &&
          "Velocity is rounded to whole numbers, so a nearby angle can beat this one.",
        capWarning(game, setup.fps),
      ),
    ),
    footer: footer(game, ...describeSetup(setup), `airaccelerate ${figure(jump.airAccelerate)}`),
    chart: gainChart(result.gains, frameWord(game)),
  };
}

function explainWishSpeeds({ wishSpeed, cappedWishSpeed, push }: AirStrafe, frame: string): string {
  const pushes = `pushes up to ${speedText(push, 1)} a ${frame}`;
  return cappedWishSpeed < wishSpeed
    ? `The game ${pushes}, set by your full wish speed of ${wishSpeed}. It stops once you move at the capped wish speed, ${cappedWishSpeed}, along the keys' direction, so pushing almost sideways keeps adding speed.`
    : `The game ${pushes} until you move at your wish speed, ${wishSpeed}, along the keys' direction. That wish speed is not capped in the air, so aim just wide enough to stay under it.`;
}

function whatServersChange({ otherServer, byTickRate, finalSpeed }: StrafeResult): string {
  if (!otherServer) return "Servers cannot change air acceleration here.";
  const otherSpeed = whole(otherServer.finalSpeed);
  return sentences(
    `With airaccelerate ${otherServer.airAccelerate} you would ${otherSpeed === whole(finalSpeed) ? "still " : ""}end at ${otherSpeed}.`,
    byTickRate &&
      `More ticks mean more pushes: CS:GO ends at ${whole(byTickRate.at64)} on 64 tick and ${whole(byTickRate.at128)} on 128.`,
  );
}

export function gainChart(gains: GainsByAngle, frame: string): Chart {
  const { speed, best, own, points } = gains;
  const { from, to, brakingFrom } = gains.degrees;
  const top = Math.max(0.1, 1.35 * best.gain);
  const title = `At ${speedText(speed)}, you gain most at ${degrees(best.angleDegrees)}`;
  const mark = (role: Marker["role"], { angleDegrees, gain }: StrafeFrame): Marker => ({
    role,
    at: [angleDegrees, gain],
    label: `${role}: ${degrees(angleDegrees)}`,
  });
  return {
    title,
    alt: `Speed gained each ${frame} by strafe angle. ${title}: ${speedText(best.gain, 2)}.`,
    x: { title: "Angle between your keys and your motion", min: from, max: to, suffix: "°" },
    y: {
      title: `Gain each ${frame} (u/s)`,
      min: Math.min(-0.4 * top, 1.2 * (own?.gain ?? 0)),
      max: top,
    },
    zones: brakingFrom === undefined ? [] : [{ spans: [[brakingFrom, to]], label: "braking" }],
    lines: [{ points, tone: "main" }],
    markers: present(mark("best", best), own && mark("you", own)),
  };
}
