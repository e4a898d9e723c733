import { pairs } from "d3-array";
import { range, roundTo } from "../../core/arithmetic.ts";
import { recommendCap } from "../../core/cs2/caps.ts";
import { MEASURED_CEILING } from "../../core/cs2/rules.ts";
import {
  allowedCapFor,
  defaultFps,
  GAMES,
  type Game,
  type GameId,
  type SlotJumping,
  type SubtickJumping,
} from "../../core/games.ts";
import { diagnose } from "../../core/scroll/diagnosis.ts";
import { shareUnder } from "../../core/scroll/gaps.ts";
import {
  EXAMPLE_HAND,
  type Hand,
  humanised,
  measuredHand,
  pacedHand,
} from "../../core/scroll/hand.ts";
import { bestPace } from "../../core/scroll/odds.ts";
import { fromSketch, toSketch } from "../../core/scroll/sketch.ts";
import { cs2Model, scrollModel, slotModel } from "../../core/scroll-model.ts";
import { perfWithin } from "../../core/slots/rules.ts";
import { rateInterval } from "../../core/statistics.ts";
import type { PressCounts, Rate, Tally, Timing } from "../../inputs/scroll/reading.ts";
import { Refusal } from "../../reply/refusal.ts";
import type { Context } from "../command.ts";
import { effectsOn, type HeldJump, heldJump, slotRuleFor } from "../mechanics/analysis.ts";
import { fpsOf, gameOf, groundOf, type HandInput, landingOf } from "../scenario.ts";
import type { CheckInput } from "./command.ts";

const BARS = 40;
/** The histogram's axis covers this share of the gaps, and its last bar takes the rest. */
const SHOWN_SHARE = 0.98;

/** The games that can print each kind of statistics, the likeliest first. */
const GAMES_BY_SOURCE: Record<(Tally | PressCounts)["source"], readonly GameId[]> = {
  typed: [],
  "cs2kz-modern": ["cs2"],
  "cs2kz-legacy": ["ckz"],
  gokz: ["kzt", "skz", "csgo128", "csgo64"],
  kztimer: ["kzt", "csgo128", "csgo64"],
  oryx: ["csgo128", "csgo64", "kzt"],
  scrollcount: ["cs16"],
  hns: ["cs16"],
};

export type TimingCheck = ReturnType<typeof checkTiming>;
export type TallyCheck = ReturnType<typeof checkTally>;
export type PressCheck = ReturnType<typeof checkPresses>;
export type CheckResult =
  TimingCheck | TallyCheck | PressCheck | HeldJump | { kind: "unmeasured"; gaps: 0 };

export function analyse(
  input: CheckInput,
  { contents, recorder, savedData }: Context,
): CheckResult {
  const game = gameOf(input);
  const { jumping } = game;
  if (jumping.kind === "held") return heldJump(game, fpsOf(input, game));
  const check = (source: ScrollSource) =>
    checkTiming(source, input, game, jumping, savedData !== undefined);
  if (!contents) {
    const gapsMs = fromSketch(input.hand ?? "");
    return gapsMs ? check({ kind: "saved", gapsMs }) : { kind: "unmeasured", gaps: 0 };
  }
  switch (contents.kind) {
    case "timing":
    case "rate":
      return check(contents);
    case "tally":
      return checkTally(contents, input);
    case "press-counts":
      return checkPresses(contents, input);
    case "config":
    case "binary":
      throw new Error(`/scrollcheck does not read a ${contents.kind}`);
    case "unreadable": {
      const offer =
        "url" in recorder
          ? `To measure your scroll, open ${recorder.url}`
          : "`/scrollcheck` on its own gives you a page that measures your scroll.";
      throw new Refusal(`${contents.reason} ${offer}`);
    }
  }
}

type ScrollSource = Timing | Rate | { readonly kind: "saved"; readonly gapsMs: number[] };

function checkTiming(
  source: ScrollSource,
  input: CheckInput,
  game: Game,
  jumping: SubtickJumping | SlotJumping,
  keepsChecks: boolean,
) {
  const fps = fpsOf(input, game);
  const timing = source.kind === "timing" ? source : undefined;
  // A rate hides unevenness, and advice for a metronome would send a real hand over the cooldown's edge.
  const hand = source.kind === "rate" ? humanised(source.gapMs) : measuredHand(source.gapsMs);
  const asGiven = source.kind === "rate" ? pacedHand(source.gapMs, 0) : hand;
  const atPace = (paceMs: number): HandInput =>
    source.kind === "rate"
      ? { gap: paceMs, jitter: 100 * hand.jitter }
      : { hand: toSketch(source.gapsMs, paceMs / hand.meanMs) };

  const { model, rule, betterCapFps } = underRules(hand, fps, input, game, jumping);
  const change = diagnose(model, hand, fps, {
    allowedCapFps: allowedCapFor(game, fps),
    betterCapFps,
    withoutBounce: timing?.bounces ? measuredHand(timing.gapsWithoutBounceMs) : undefined,
  });
  const aimMs = "gapMs" in change ? change.gapMs : undefined;
  const isOffPace = change.kind === "too fast" || change.kind === "too slow";
  return {
    kind: "timing",
    game: game.id,
    gaps: timing?.gapsMs.length ?? 0,
    meanGap: asGiven.meanMs,
    jitter: asGiven.jitter,
    ...model.solve(asGiven, fps),
    diagnosis: change.kind,
    fix: { from: model.solve(hand, fps).perfect, to: change.perfect },
    fps,
    ground: groundOf(input),
    source: source.kind,
    takenAs: source.kind === "saved" ? undefined : source.takenAs,
    wheel: timing && {
      bursts: timing.bursts,
      bounces: timing.bounces,
      pollingGridMs: timing.pollingGridMs,
    },
    rule,
    change,
    aimMs,
    /** The same scroll, as other commands take it. */
    hand: atPace(hand.meanMs),
    handAtAim: isOffPace ? atPace(change.gapMs) : undefined,
    canSave: keepsChecks && timing !== undefined,
    histogram: histogramOf(hand, rule.safeGapMs, aimMs),
  } as const;
}

function underRules(
  hand: Hand,
  fps: number,
  input: CheckInput,
  game: Game,
  jumping: SubtickJumping | SlotJumping,
) {
  switch (jumping.kind) {
    case "subtick": {
      const model = cs2Model(jumping.rules, landingOf(input, game));
      const perfectAt = (cap: number) => model.solve(hand, cap).perfect;
      const betterCapFps = recommendCap(jumping.rules, { fps: fps || undefined }, perfectAt);
      return { model, rule: effectsOn(hand, fps, model), betterCapFps };
    }
    case "slots":
      return { model: slotModel(game, jumping.perf), rule: slotRuleFor(hand, fps, game, jumping) };
  }
}

function histogramOf(hand: Hand, safeGapMs: number, aimMs = 0) {
  let toMs = 10 * Math.ceil(Math.max(1.8 * safeGapMs, 1.15 * Math.max(hand.meanMs, aimMs)) / 10);
  while (shareUnder(hand, toMs - 2) < SHOWN_SHARE) toMs += 10;
  const barMs = Math.max(1, Math.round(toMs / BARS));
  // One bar's edge sits on the cooldown, so that no bar is part safe and part not.
  const edgesMs = [0, ...range(safeGapMs % barMs || barMs, toMs - barMs / 2, barMs), toMs];
  const bars = pairs(edgesMs).map(([fromMs, untilMs]) => {
    const share = (untilMs === toMs ? 1 : shareUnder(hand, untilMs)) - shareUnder(hand, fromMs);
    return { fromMs, untilMs, share: roundTo(share, 3) };
  });
  return { toMs, bars: bars.filter(({ share }) => share > 0) };
}

/** What a well-paced hand and a metronome get, in the game that the counts come from. */
function expectationFor({ source }: Tally | PressCounts, input: CheckInput) {
  const asked = gameOf(input);
  const possible = GAMES_BY_SOURCE[source];
  const game = possible.includes(asked.id) ? asked : GAMES[possible[0] ?? asked.id];
  const fps = game === asked ? fpsOf(input, game) : defaultFps(game);
  // `!lps` counts only the first slot, not Classic's wider window.
  const model =
    source === "cs2kz-legacy"
      ? slotModel(game, perfWithin(1))
      : scrollModel(game, landingOf(input, game));
  const even = pacedHand(model.safeGapMs(fps), 0);
  const simulated = Math.max(
    model.solve(even, fps).perfect,
    bestPace(model, even, fps).odds.perfect,
  );
  const ground = LANDING_MATTERS[game.jumping.kind] ? groundOf(input) : undefined;
  const isCeilingMeasured = ground !== undefined && ground.fall === undefined;
  return {
    game: game.id,
    fps,
    ground,
    typical: bestPace(model, EXAMPLE_HAND, fps).odds.perfect,
    ceiling: isCeilingMeasured ? MEASURED_CEILING.perfect : simulated,
    isCeilingMeasured,
  };
}
const LANDING_MATTERS = { subtick: true, slots: false, held: false };

function checkTally(tally: Tally, input: CheckInput) {
  const { hops, perfs } = tally;
  return {
    ...tally,
    rate: perfs / hops,
    ...rateInterval(perfs, hops),
    ...expectationFor(tally, input),
  };
}

const checkPresses = (counts: PressCounts, input: CheckInput) => ({
  ...counts,
  perfShare: counts.perfShare ?? null,
  ...expectationFor(counts, input),
});
