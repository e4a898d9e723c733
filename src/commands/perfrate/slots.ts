import type { Game } from "../../core/games.ts";
import { slotModel } from "../../core/scroll-model.ts";
import { paceChart } from "../kit/pace-chart.ts";
import { followUp, type Reply } from "../kit/reply.ts";
import { describeFps, describeScroll, footer, type HandInput, scrollOf } from "../kit/scenario.ts";
import { allowedCapFor, capWarning } from "../kit/server-rules.ts";
import { explainSlots, type SlotJumping, slotTopic } from "../kit/slot-rule.ts";
import { capLine, percent, present, sentences } from "../kit/words.ts";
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
  // A pace that suits a forbidden cap would fail at an allowed one, so the advice is for that.
  const allowedFps = allowedCapFor(game, fps);
  const adviceFps = allowedFps ?? fps;
  const adviceOdds = model.solve(scroll.hand, adviceFps);
  const args = { ...input, ...(allowedFps !== undefined && { fps: allowedFps }) };
  const {
    best,
    advised,
    text: advice,
    tryIt,
  } = advisePace(model, scroll, adviceFps, adviceOdds, args);
  const chart = paceChart({
    model,
    scroll,
    fps: adviceFps,
    best: advised,
    stepMs: model.safeGapMs(adviceFps) / 12,
    shadesFastPaces: jumping.perf.slots === 1,
  });
  const { gap, jitter, hand } = input;
  return {
    verdict: `${percent(odds.perfect)} of hops are perfect in ${game.name}.`,
    paragraphs: present(
      sentences(`That is for ${describeScroll(scroll)}.`, explainSlots(game, jumping, fps, odds)),
      sentences(
        capWarning(game, fps),
        allowedFps !== undefined &&
          `Use ${capLine(allowedFps)}, which gives ${percent(adviceOdds.perfect)}.`,
        advice,
      ),
    ),
    footer: footer(game, describeFps(fps)),
    result: { ...odds, bestGapMs: best.gapMs, bestPerfect: best.odds.perfect },
    chart:
      allowedFps === undefined
        ? chart
        : {
            ...chart,
            title: `At the allowed ${allowedFps} fps, aim for ${advised.gapMs} ms a notch`,
          },
    followUps: present(
      followUp("Why?", "explain", { topic: slotTopic(game) }),
      tryIt,
      followUp("What a miss costs", "hoploss", { game: game.id, fog: jumping.perf.slots + 1 }),
      followUp("Compare with CS2", "perfrate", { gap, jitter, hand }),
    ),
  };
}
