import { FIRST_JUMP_REACH_UNITS } from "../../core/cs2/height.ts";
import { GAMES, type Game } from "../../core/games.ts";
import { firstJumpFallSpeed } from "../../core/movement/experiments/jumpbug-window.ts";
import { defineCommand } from "../kit/command.ts";
import { fallSpeed, fps, game, gap, height } from "../kit/options.ts";
import { followUp, type Reply } from "../kit/reply.ts";
import { footer, gameOf, refuseFallWithHeight } from "../kit/scenario.ts";
import { figure } from "../kit/words.ts";
import { subtickJumpbug } from "./subtick.ts";
import { tickJumpbug } from "./ticks.ts";

const TICK_GAMES: readonly Game[] = [GAMES.csgo64, GAMES.csgo128, GAMES.kzt, GAMES.skz];

export const jumpbug = defineCommand({
  name: "jumpbug",
  summary: "The window for a jumpbug or crouchbug, and the odds of hitting it",
  options: {
    fall: fallSpeed("Your fall speed on passing 9 units above the floor, in u/s"),
    height,
    fps,
    gap,
    game,
  },
  examples: ["fall:260", "height:-200 fps:125 gap:20", "height:0 game:csgo64"],
  takesSaved: () => ["fps"],
  unusedIn: (game) => (game === GAMES.cs2 ? [] : ["fps", "gap"]),
  answer(input) {
    refuseFallWithHeight(input);
    const game = gameOf(input);
    if (game !== GAMES.cs2 && !TICK_GAMES.includes(game)) return notModelled(game);
    const fall = input.fall ?? firstJumpFallSpeed(game.engine, input.height ?? 0);
    if (fall === undefined) return tooHigh(game, input.height ?? 0);
    return game === GAMES.cs2 ? subtickJumpbug(fall, input) : tickJumpbug(game, fall, input);
  },
});

function notModelled(game: Game): Reply {
  return {
    verdict:
      game.jumping.kind === "held"
        ? `${game.name} has no jumpbug.`
        : `Jumpbugs in ${game.name} are not modelled.`,
    paragraphs: [
      "A jumpbug lands you by unducking just above the floor. I model it for default CS2, for CS:GO and for its KZ modes: try `/jumpbug game:cs2`.",
    ],
    footer: game.name,
    result: { windowMs: null },
    followUps: [followUp("What is a jumpbug?", "explain", { topic: "jumpbug" })],
  };
}

function tooHigh(game: Game, heightUnits: number): Reply {
  return {
    verdict: `No jump comes down onto ground ${figure(heightUnits)} units up.`,
    paragraphs: [
      `A jumpbug needs you to fall towards the floor, and a full jump rises only about ${figure(FIRST_JUMP_REACH_UNITS, 0)} units. For a drop, make \`height\` negative.`,
    ],
    footer: footer(game),
    result: { windowMs: 0 },
  };
}
