import { GAMES, type Game } from "../../core/games.ts";
import {
  type AirStrafe,
  airStrafe,
  type Strafe,
} from "../../core/movement/experiments/air-strafe.ts";
import { defineCommand } from "../kit/command.ts";
import {
  describeSettings,
  frameWord,
  settingsOf,
  unhonouredOptions,
} from "../kit/engine-settings.ts";
import { numberOption } from "../kit/option.ts";
import { fps, game, MAX_SPEED, speed, weapon } from "../kit/options.ts";
import { followUp } from "../kit/reply.ts";
import { footer, gameOf } from "../kit/scenario.ts";
import { capWarning } from "../kit/server-rules.ts";
import { figure, present, sentences, speedText } from "../kit/words.ts";
import { gainChart } from "./chart.ts";

const angle = numberOption({
  code: "a",
  description:
    "Degrees between where your keys push and where you are moving (the best unless given)",
  example: "88",
  min: 0,
  max: 180,
  unit: "°",
  unitAliases: ["deg", "degrees"],
});

const airaccelerate = numberOption({
  code: "c",
  description: "The server's sv_airaccelerate",
  example: "100",
  aliases: ["sv_airaccelerate", "aa"],
  min: 0,
  max: 2000,
  unit: "",
});

export const airstrafe = defineCommand({
  name: "airstrafe",
  summary: "The best strafe angle and turn rate, and the speed that one jump gains",
  options: { speed, angle, fps, airaccelerate, weapon, game },
  examples: ["speed:250", "speed:250 angle:90 game:cs16", "speed:320 game:q3"],
  takesSaved: () => [],
  unusedIn: unhonouredOptions,
  answer(input) {
    const game = gameOf(input);
    const settings = settingsOf(input, game);
    const speed = input.speed ?? game.engine.physics(settings).wishSpeed;
    const strafe = { ...settings, speed, angleDegrees: input.angle };
    const jump = airStrafe(game.engine, strafe);
    const { best, chosen, finalSpeed, lost } = jump;
    const turn = (rate: number) => `turn ${figure(rate, 0)}° a second`;
    const change =
      figure(finalSpeed, 0) === figure(speed, 0)
        ? `gains nothing on ${speedText(speed)}`
        : `takes you from ${figure(speed, 0)} to ${speedText(finalSpeed)}`;
    const atBest = `${figure(best.angleDegrees)}°`;
    return {
      verdict: `One jump ${input.angle === undefined ? "at the best angle" : `at ${figure(input.angle)}°`} ${change}.`,
      paragraphs: present(
        sentences(
          lost.cap >= 0.5 && `The take-off cap first cuts you to ${speedText(jump.takeoffSpeed)}.`,
          `The best angle between your keys' push and your motion starts at ${atBest}; to hold it, ${turn(best.turnDegreesPerSecond)}.`,
          input.angle !== undefined &&
            `That ends at ${speedText(airStrafe(game.engine, { ...strafe, angleDegrees: undefined }).finalSpeed)}.`,
        ),
        explainWishSpeeds(jump, frameWord(game)),
        sentences(
          jump.deadstrafeFrames > 0 &&
            "Just before the top of the jump the push is quartered (deadstrafe).",
          whatServersChange(game, strafe, jump),
          game === GAMES.q3 &&
            "Velocity is rounded to whole numbers, so a nearby angle can beat this one.",
          settings.fps !== undefined && capWarning(game, settings.fps),
        ),
      ),
      footer: footer(
        game,
        ...describeSettings(input, game),
        `airaccelerate ${figure(jump.airAccelerate)}`,
      ),
      result: {
        finalSpeed,
        bestAngle: best.angleDegrees,
        turnRate: chosen.turnDegreesPerSecond,
        gainPerFrame: chosen.gain,
      },
      chart: gainChart(game.engine, { ...strafe, speed: jump.takeoffSpeed }, frameWord(game)),
      followUps: [
        followUp("Why?", "explain", { topic: "airstrafe" }),
        followUp("What the next hop keeps", "hoploss", {
          speed: Math.min(Math.round(finalSpeed), MAX_SPEED),
          fog: 1,
          fps: input.fps,
          weapon: input.weapon,
          game: game.id,
        }),
      ],
    };
  },
});

function explainWishSpeeds({ wishSpeed, cappedWishSpeed, push }: AirStrafe, frame: string): string {
  const pushes = `pushes up to ${speedText(push, 1)} a ${frame}`;
  return cappedWishSpeed < wishSpeed
    ? `The game ${pushes}, set by your full wish speed of ${wishSpeed}. It stops once you move at the capped wish speed, ${cappedWishSpeed}, along the keys' direction, so pushing almost sideways keeps adding speed.`
    : `The game ${pushes} until you move at your wish speed, ${wishSpeed}, along the keys' direction. That wish speed is not capped in the air, so aim just wide enough to stay under it.`;
}

const KZ_AIR_ACCELERATE = 100;

function whatServersChange(game: Game, strafe: Strafe, jump: AirStrafe): string | undefined {
  if (!("airAccelerate" in game.engine.defaults))
    return "Servers cannot change air acceleration here.";
  const final = (other: Game, change: Partial<Strafe> = {}) =>
    figure(airStrafe(other.engine, { ...strafe, ...change }).finalSpeed, 0);
  const other =
    jump.airAccelerate === KZ_AIR_ACCELERATE
      ? GAMES.cs2.engine.defaults.airAccelerate
      : KZ_AIR_ACCELERATE;
  const otherFinal = final(game, { airAccelerate: other });
  const byTick = game === GAMES.cs2 || game === GAMES.csgo64 || game === GAMES.csgo128;
  return sentences(
    `With airaccelerate ${other} you would ${otherFinal === figure(jump.finalSpeed, 0) ? "still " : ""}end at ${otherFinal}.`,
    byTick &&
      `More ticks mean more pushes: CS:GO ends at ${final(GAMES.csgo64)} on 64 tick and ${final(GAMES.csgo128)} on 128.`,
  );
}
