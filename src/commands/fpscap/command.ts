import { HIGHEST_CAP_FPS } from "../../core/cs2/caps.ts";
import { readConfig } from "../../inputs/config/read.ts";
import { Refusal } from "../../inputs/refusal.ts";
import { defineCommand } from "../kit/command.ts";
import { numberOption } from "../kit/option.ts";
import { fall, file, fps, game, gap, hand, jitter } from "../kit/options.ts";
import type { Reply } from "../kit/reply.ts";
import { gameOf, LOWEST_FPS, lowestFps } from "../kit/scenario.ts";
import { capOf, describeConfig } from "./config.ts";
import { cs2Cap } from "./cs2.ts";
import { quakeCap } from "./quakes.ts";
import type { CapQuestion } from "./question.ts";
import { slotCap } from "./slots.ts";

const max = numberOption({
  code: "x",
  description: "The frame rate that your PC never drops under",
  example: "280",
  aliases: ["holds", "pc_holds", "my_pc_holds"],
  min: LOWEST_FPS,
  max: HIGHEST_CAP_FPS,
  unit: "fps",
});

export const fpscap = defineCommand({
  name: "fpscap",
  summary: "Whether your fps_max suits bunnyhopping, and which one to use",
  options: {
    fps,
    max,
    gap,
    jitter,
    fall,
    file: file("Your autoexec.cfg, to read the cap and wheel binds from"),
    game,
    hand,
  },
  examples: ["fps:400", "fps:0 max:280", "fps:256 gap:17 jitter:10", "fps:125 game:q3"],
  takesSaved: ({ gap, file }) => [
    ...(gap === undefined ? (["hand"] as const) : []),
    ...(file === undefined ? (["fps"] as const) : []),
  ],
  unusedIn({ jumping }) {
    if (jumping.kind === "held") return ["gap", "jitter", "hand", "fall", "file"];
    return jumping.kind === "slots" ? ["fall"] : [];
  },
  answer({ file, ...input }) {
    const game = gameOf(input);
    if (input.max !== undefined && input.max < lowestFps(game)) {
      throw new Refusal(
        `In ${game.name}, \`max\` takes ${lowestFps(game)} or more: there is no lower cap. Try \`/fpscap max:144\`.`,
      );
    }
    if (file === undefined) return judge({ ...input, game });

    const config = readConfig(file);
    const reply = judge({ ...input, game, fps: input.fps ?? capOf(config), isBrief: true });
    return {
      ...reply,
      paragraphs: [...reply.paragraphs, describeConfig(config, game, input.fps)],
      result: { ...reply.result, config },
    };
  },
});

function judge(question: CapQuestion): Reply {
  const { jumping } = question.game;
  switch (jumping.kind) {
    case "subtick":
      return cs2Cap(question);
    case "slots":
      return slotCap(question, jumping);
    case "held":
      return quakeCap(question);
  }
}
