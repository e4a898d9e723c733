import { MEASURED_CEILING } from "../../core/cs2/measured.ts";
import { FLAT_HOP_FALL_SPEED, TAKEOFF_SPEED_CAP } from "../../core/cs2/rules.ts";
import { GAMES } from "../../core/games.ts";
import { cs2Model } from "../../core/scroll-model.ts";
import { outOfReach, tooSlow } from "../kit/cs2-limits.ts";
import { explainEffects } from "../kit/effects.ts";
import { paceChart } from "../kit/pace-chart.ts";
import { followUp, type Reply } from "../kit/reply.ts";
import {
  describeFps,
  describeLanding,
  describeScroll,
  FLAT_LANDING,
  footer,
  type HandInput,
  HUMAN_SPREAD,
  humanised,
  type LandingInput,
  landingOf,
  type Scroll,
  scrollOf,
} from "../kit/scenario.ts";
import { percent, present, sentences, speedText, wholePercent } from "../kit/words.ts";
import { advisePace } from "./pace.ts";

const DROP_UNITS = 100;

export function cs2Perfrate(input: HandInput & LandingInput, fps: number): Reply {
  const scroll = scrollOf(input);
  const landing = landingOf(input);
  const model = cs2Model(landing ?? FLAT_LANDING);
  const odds = model.solve(scroll.hand, fps);
  if (!landing) {
    const result = { ...odds, perfect: 0, buffered: 0, kept: 0 };
    return { ...outOfReach(input.height ?? 0), result };
  }
  const { fall, speed } = landing;
  const { isTooSlow, isLedge } = model.window.approach;
  if (isTooSlow && fall !== "ledge")
    return { ...tooSlow({ ...landing, fall }), result: { ...odds } };

  const args = { ...input, game: undefined, fps: fps || undefined };
  const { gap, jitter, hand } = input;
  const effects = explainEffects({ model, hand: scroll.hand, fps, odds });
  const { best, advised, text: advice, tryIt } = advisePace(model, scroll, fps, odds, args);
  const isFlat = fall === FLAT_HOP_FALL_SPEED;
  const capped = speed > TAKEOFF_SPEED_CAP ? ` up to the ${speedText(TAKEOFF_SPEED_CAP)} cap` : "";
  return {
    verdict: isLedge
      ? `${percent(odds.perfect)} of ledgegrabs keep their speed${capped}.`
      : `${percent(odds.perfect)} of hops are perfect, and ${percent(odds.kept)} keep their speed${capped}.`,
    paragraphs: present(
      sentences(`That is for ${describeScroll(scroll)}.`, effects.full),
      effects.brief,
      isLedge ? advice : adviceWithCeiling(advice, scroll, isFlat ? odds.perfect : 0),
    ),
    footer: footer(GAMES.cs2, describeLanding(input), describeFps(fps)),
    result: { ...odds, bestGapMs: best.gapMs, bestPerfect: best.odds.perfect },
    chart: paceChart({ model, scroll, fps, best: advised, stepMs: 0.125 }),
    followUps: present(
      followUp("Why?", "explain", { topic: effects.topic }),
      tryIt,
      isFlat &&
        followUp(`Drop ${DROP_UNITS} units`, "perfrate", {
          ...args,
          fall: undefined,
          height: -DROP_UNITS,
        }),
      followUp("Compare with CS:GO", "perfrate", {
        gap,
        jitter,
        hand,
        fps: args.fps,
        game: "csgo128",
      }),
    ),
  };
}

/** A metronome's figure tempts players to scroll too fast, so an uneven hand's always follows it. */
function adviceWithCeiling(advice: string, { assumedEven }: Scroll, flatPerfect: number): string {
  const { gapMs, perfect } = MEASURED_CEILING;
  const isOver = wholePercent(flatPerfect) > wholePercent(perfect);
  const ceiling = `The flat-ground ceiling, measured in game, is about ${percent(perfect)} at a perfectly even ${gapMs} ms${isOver ? ", a point under this simulation" : ""}`;
  if (assumedEven) return `${ceiling}. ${advice}`;
  const uneven = cs2Model(FLAT_LANDING).solve(humanised({ meanMs: gapMs }), 0).perfect;
  return `${advice} ${ceiling}; ${HUMAN_SPREAD}, that pace gets ${percent(uneven)}.`;
}
