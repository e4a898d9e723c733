import type { Game, ScrollJumping } from "../../core/games.ts";
import { gameOf } from "../../core/games.ts";
import { decidingGapsMs, hasTail, measuredHand } from "../../core/scroll/hand.ts";
import { toSketch } from "../../core/scroll/sketch.ts";
import { slotGrid } from "../../core/scroll-model.ts";
import type { UnusedFile } from "../../inputs/combine.ts";
import { type GameSettings, settingsIn } from "../../inputs/config/settings.ts";
import type { Rate, Timing } from "../../inputs/scroll/reading.ts";
import { Refusal } from "../../reply/refusal.ts";
import { assessWithRule, paceSweep } from "../advice/analysis.ts";
import type { Context } from "../command.ts";
import { withConfigGame } from "../fpscap/config-game.ts";
import type { HeldJump } from "../mechanics/analysis.ts";
import { heldJump } from "../mechanics/analysis.ts";
import type { HandInput } from "../scenario.ts";
import { fpsOf } from "../scenario.ts";
import type { CheckInput } from "./command.ts";
import type { PressCheck, TallyCheck } from "./counts.ts";
import { checkPresses, checkTally } from "./counts.ts";

/** As many as can be told apart on a phone. */
const MAX_SHOWN_GAPS = 48;
/** Frames at least this long put any gaps on a coarse grid. */
const COARSE_FRAME_MS = 15;

export type TimingCheck = ReturnType<typeof checkTiming>;
export type ScrollVerdict =
  TimingCheck | TallyCheck | PressCheck | HeldJump | { kind: "unmeasured" | "jumpstats"; gaps: 0 };
export type CheckResult = ScrollVerdict & {
  /** From a config that was sent with the scroll. */
  readonly config?: GameSettings | undefined;
  /** The cap that was typed or saved, or else that config's. */
  readonly askedFps?: number | undefined;
  readonly unusedFiles?: readonly UnusedFile[] | undefined;
};

export function analyse(asked: CheckInput, context: Context): CheckResult {
  const input = withConfigGame(asked);
  const { config, unusedFiles } = context.contents ?? {};
  return {
    ...checkScroll(input, context),
    config: config && settingsIn(config, gameOf(input)),
    askedFps: config && input.fps,
    unusedFiles,
  };
}

function checkScroll(input: CheckInput, context: Context): ScrollVerdict {
  const { contents, recorder } = context;
  if (contents?.kind === "jumpstats") return { kind: "jumpstats", gaps: 0 };
  const game = gameOf(input);
  const { jumping } = game;
  if (jumping.kind === "held") return heldJump(game, fpsOf(input, game));
  const check = (reading?: Timing | Rate) => checkTiming(reading, input, game, jumping, context);
  const refuse = (reason: string) => {
    const offer =
      "url" in recorder
        ? `To measure your scroll, open ${recorder.url}`
        : "`/scrollcheck` on its own gives you a page that measures your scroll.";
    return new Refusal(`${reason} ${offer}`);
  };
  if (!contents) return input.hand ? check() : { kind: "unmeasured", gaps: 0 };
  switch (contents.kind) {
    case "timing":
      if (!contents.hasCoarseClock || hasCoarseFrames(input, game)) return check(contents);
      throw refuse("Those times move in steps of about 16 ms, too coarse to judge a scroll.");
    case "rate":
      return check(contents);
    case "tally":
      return checkTally(contents, input);
    case "press-counts":
      return checkPresses(contents, input);
    case "config":
    case "frames":
    case "recording":
    case "binary":
      throw new Error(`/scrollcheck does not read ${contents.kind}`);
    case "unreadable":
      throw contents.isRecognised ? new Refusal(contents.reason) : refuse(contents.reason);
  }
}

/** Gaps taken from such a game's own frames are as fine as the game itself sees them. */
function hasCoarseFrames(input: CheckInput, game: Game): boolean {
  const { slotMs, frameMs } = slotGrid(game, fpsOf(input, game));
  return game.jumping.kind === "slots" && Math.max(slotMs, frameMs) >= COARSE_FRAME_MS;
}

/** Without a reading, the scroll is the sketch in `input`. */
function checkTiming(
  reading: Timing | Rate | undefined,
  input: CheckInput,
  game: Game,
  jumping: ScrollJumping,
  { savedData }: Context,
) {
  const timing = reading?.kind === "timing" ? reading : undefined;
  const isDoubled = timing !== undefined && timing.doubledShare > 0.5;
  // Notches that arrive together act as one press.
  const flicksMs = timing && (isDoubled ? timing.flicksWithoutBounceMs : timing.flicksMs);
  const decidingMs = flicksMs && decidingGapsMs(flicksMs);
  // The sketch is what buttons and saves carry, so judging it keeps every command's figures equal.
  const hand: HandInput =
    reading?.kind === "rate"
      ? { gap: reading.gapMs }
      : { hand: decidingMs ? toSketch(decidingMs) : input.hand };
  const withSoundWheel = timing?.bounces
    ? measuredHand(decidingGapsMs(timing.flicksWithoutBounceMs))
    : undefined;
  const assessment = assessWithRule({ ...input, hand: undefined, ...hand }, game, jumping, {
    withSoundWheel,
  });
  const { model, advice, rule } = assessment;
  const asRead = timing ? measuredHand(timing.gapsMs) : assessment.hand;
  return {
    kind: "timing",
    ...advice,
    ...model.solve(assessment.hand, advice.fps),
    diagnosis: advice.fix.diagnosis,
    gaps: timing?.gapsMs.length ?? 0,
    meanGap: asRead.meanMs,
    // A rate says nothing about evenness.
    jitter: reading?.kind === "rate" ? 0 : asRead.jitter,
    decidingGaps: decidingMs?.length ?? 0,
    source: reading?.kind ?? "saved",
    takenAs: reading?.takenAs,
    wheel: timing && {
      bursts: timing.bursts,
      bounces: timing.bounces,
      pollingGridMs: timing.pollingGridMs,
      isDoubled,
    },
    rule,
    /** The same scroll, as other commands take it. */
    hand,
    canSave: savedData !== undefined && timing !== undefined,
    // Only a recording has an order to show.
    shown: flicksMs ? { flicks: latestFlicks(flicksMs) } : { sweep: paceSweep(assessment) },
  } as const;
}

function latestFlicks(flicksMs: readonly number[][]) {
  const shown = [];
  let room = MAX_SHOWN_GAPS;
  for (const gapsMs of flicksMs.toReversed()) {
    if (gapsMs.length > room && shown.length > 0) break;
    shown.unshift({ gapsMs: gapsMs.slice(-room), hasTail: hasTail(gapsMs, flicksMs) });
    room -= gapsMs.length + 1;
  }
  return shown;
}
