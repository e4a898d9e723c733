import { z } from "zod";
import { gameOf } from "../../core/games.ts";
import type { Reply } from "../../reply/reply.ts";
import { allOf, figure, present } from "../../reply/words.ts";
import { defineCommand } from "../command.ts";
import { fps, game, gap, SERVER_RULES } from "../options.ts";
import { describeFps, describeServerRules } from "../phrases.ts";
import { handOver } from "./recorder.ts";

/** Reached by the button under any answer that names a pace. */
export const practise = defineCommand({
  name: "practise",
  summary: "Opens the recorder's practice mode, set up for the player",
  schema: z.strictObject({ gap, fps, game, ...SERVER_RULES }).partial(),
  examples: [],
  analyse: ({ gap: target, ...setup }) => ({ ...setup, target, game: gameOf(setup).id }),
  word(setup, recorder): Reply {
    const { target, fps } = setup;
    const { howToOpen, attachment } = handOver(recorder, { ...setup, view: "practice" });
    const settings = present(
      gameOf(setup).name,
      fps !== undefined && describeFps(fps),
      ...describeServerRules(setup),
    );
    return {
      verdict: `Practise ${target ? `a notch every ${figure(target)} ms` : "your flick"}: a round takes under half a minute.`,
      paragraphs: [
        howToOpen,
        `It is set to ${allOf(settings)}. Flick as the rabbit lands, and the game's own rules judge each hop. You can hear the target, and the page sends nothing anywhere.`,
      ],
      attachment,
    };
  },
});
