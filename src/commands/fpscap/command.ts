import { z } from "zod";
import { HIGHEST_CAP_FPS } from "../../core/cs2/caps.ts";
import { GAMES, LOWEST_FPS } from "../../core/games.ts";
import type { FollowUp } from "../../reply/reply.ts";
import { figure, present } from "../../reply/words.ts";
import { defineCommand } from "../command.ts";
import { option } from "../fields.ts";
import { followUp, MEASURE_MY_SCROLL, why } from "../follow-up.ts";
import { heldJumpFollowUps } from "../mechanics/words.ts";
import { fall, file, fps, game, gap, hand, jitter } from "../options.ts";
import { analyse, type CapResult } from "./analysis.ts";
import { word } from "./words.ts";

const max = option(z.number().min(LOWEST_FPS).max(HIGHEST_CAP_FPS), {
  code: "x",
  description: "The frame rate that your PC never drops under",
  example: "280",
  aliases: ["holds", "pc_holds", "my_pc_holds"],
  units: ["fps"],
});
const config = file("Your autoexec.cfg, to read the cap and wheel binds from");

const schema = z.strictObject({ fps, max, gap, jitter, fall, file: config, game, hand }).partial();
export type CapInput = z.output<typeof schema>;

const UNUSED = { subtick: [], slots: ["fall"], held: ["gap", "jitter", "hand", "fall", "file"] };

export const fpscap = defineCommand({
  name: "fpscap",
  summary: "Whether your fps_max suits bunnyhopping, and which one to use",
  schema,
  examples: ["fps:400", "fps:0 max:280", "fps:256 gap:17 jitter:10", "fps:125 game:q3"],
  reads: ["config"],
  takesSaved: ({ gap, file }) => present(gap === undefined && "hand", !file && "fps"),
  unusedIn: ({ jumping }) => UNUSED[jumping.kind],
  analyse,
  word,
  followUps,
});

function followUps(result: CapResult, { gap, jitter, hand, fall }: CapInput): FollowUp[] {
  const { game } = result;
  switch (result.kind) {
    case "subtick": {
      const { fps } = result.target;
      return present(
        why("fps_max"),
        followUp(`Best pace at ${figure(fps)}`, "perfrate", { gap, jitter, hand, fall, fps }),
        result.scroll.origin !== "measured" && MEASURE_MY_SCROLL,
      );
    }
    case "slots":
      return [
        why(GAMES[game].cards.jump),
        followUp("Best pace", "perfrate", { gap, jitter, hand, fps: result.recommended, game }),
      ];
    case "landing":
    case "jump height":
      return heldJumpFollowUps(game, result.recommended);
  }
}
