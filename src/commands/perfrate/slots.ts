import type { Game } from "../../core/games.ts";
import { slotModel } from "../../core/scroll-model.ts";
import { paceChart } from "../kit/pace-chart.ts";
import { followUp, type Reply } from "../kit/reply.ts";
import { describeFps, describeScroll, footer, type HandInput, scrollOf } from "../kit/scenario.ts";
import { allowedCapFor, capWarning } from "../kit/server-rules.ts";
import { explainSlots, type SlotJumping, slotTopic } from "../kit/slot-rule.ts";
import { percent, present, sentences } from "../kit/words.ts";
import { advisePace } from "./pace.ts";

export function slotPerfrate(
  input: HandInput,
  fps: number,
  game: Game,
  jumping: SlotJumping,
): Reply {
  const scroll = scrollOf(input);
  const model = slotModel(game, jumping.perf);
  const odds = model.solve(scroll.hand, fps);
  const { best, advised, ...atTypedCap } = advisePace(model, scroll, fps, odds, { ...input });
  // A pace that suits a forbidden cap would fail at the allowed one.
  const allowedFps = allowedCapFor(game, fps);
  const { text: advice, tryIt } =
    allowedFps === undefined
      ? atTypedCap
      : {
          text: undefined,
          tryIt: followUp(`Odds at ${allowedFps} fps`, "perfrate", { ...input, fps: allowedFps }),
        };
  const { gap, jitter, hand } = input;
  return {
    verdict: `${percent(odds.perfect)} of hops are perfect in ${game.name}.`,
    paragraphs: present(
      sentences(`That is for ${describeScroll(scroll)}.`, explainSlots(game, jumping, fps, odds)),
      advice ??
        `${capWarning(game, fps)} Use \`fps_max ${allowedFps}\`, and ask again for the best pace.`,
    ),
    footer: footer(game, describeFps(fps)),
    result: { ...odds, bestGapMs: best.gapMs, bestPerfect: best.odds.perfect },
    chart: paceChart({
      model,
      scroll,
      fps,
      best: advised,
      stepMs: model.safeGapMs(fps) / 12,
      shadesFastPaces: jumping.perf.slots === 1,
    }),
    followUps: present(
      followUp("Why?", "explain", { topic: slotTopic(game) }),
      tryIt,
      followUp("What a miss costs", "hoploss", { game: game.id, fog: jumping.perf.slots + 1 }),
      followUp("Compare with CS2", "perfrate", { gap, jitter, hand }),
    ),
  };
}
