import { defineCommand } from "../kit/command.ts";
import { timingDoesNotMatter } from "../kit/held-jump.ts";
import { fall, fps, game, gap, hand, height, jitter, key, speed, weapon } from "../kit/options.ts";
import { fpsOf, gameOf } from "../kit/scenario.ts";
import { cs2Perfrate } from "./cs2.ts";
import { slotPerfrate } from "./slots.ts";

export const perfrate = defineCommand({
  name: "perfrate",
  summary: "Your odds of a perfect hop, and the best scroll pace for you",
  options: { gap, jitter, fps, fall, height, speed, weapon, key, game, hand },
  examples: ["gap:18 jitter:15 fps:400", "gap:55/s height:-100", "fall:ledge", "game:ckz"],
  takesSaved: (typed) => (typed.gap === undefined ? ["hand", "fps"] : ["fps"]),
  unusedIn: ({ jumping }) =>
    jumping.kind === "subtick" ? [] : ["fall", "height", "speed", "weapon", "key"],
  answer(input) {
    const game = gameOf(input);
    const fps = fpsOf(input, game);
    switch (game.jumping.kind) {
      case "subtick":
        return cs2Perfrate(input, fps);
      case "slots":
        return slotPerfrate(input, fps, game, game.jumping);
      case "held":
        return timingDoesNotMatter(game, fps);
    }
  },
});
