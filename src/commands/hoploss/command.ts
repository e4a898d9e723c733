import { defineCommand } from "../kit/command.ts";
import { unhonouredOptions } from "../kit/engine-settings.ts";
import { choiceOption, flagOption, numberOption } from "../kit/option.ts";
import { fps, GAME_CHOICES, game, speed, weapon } from "../kit/options.ts";
import { gameOf } from "../kit/scenario.ts";
import { compareGames } from "./all-games.ts";
import { oneGame } from "./one-game.ts";

const DEFAULTS = { speed: 300, fog: 2 };

export const hoploss = defineCommand({
  name: "hoploss",
  summary: "How much speed a hop loses, by how long you stay on the ground",
  options: {
    speed,
    fog: numberOption({
      code: "o",
      description: `Frames on ground: 1 is a perfect hop, 2 one frame or tick late (${DEFAULTS.fog} unless given)`,
      example: "2",
      min: 1,
      max: 30,
      unit: "",
      unitAliases: ["fog"],
      whole: true,
    }),
    fps,
    weapon,
    edge: flagOption({
      code: "e",
      description: "Whether the floor drops away just ahead (NetQuake)",
      example: "yes",
    }),
    game: choiceOption({
      ...game,
      choices: [...GAME_CHOICES, { id: "all", name: "All games" }],
      accepts: undefined,
    }),
  },
  examples: ["speed:300 fog:2 game:cs16", "speed:280 fog:2 game:all", "fog:1 fps:125 game:q2"],
  takesSaved: () => [],
  unusedIn: unhonouredOptions,
  answer({ game, ...input }) {
    const hop = { ...DEFAULTS, ...input };
    return game === "all" ? compareGames(hop) : oneGame(gameOf({ game }), hop);
  },
});
