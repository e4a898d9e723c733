import { GAMES, type Game } from "../../core/games.ts";
import type { Habit, HabitFix } from "../../core/hops/habits.ts";
import type { HopReason } from "../../core/hops/judge.ts";
import { TYPICAL_HAND } from "../../core/scroll/hand.ts";
import { ENOUGH_HOPS } from "../../core/statistics.ts";
import type { LabelledLine, Reply } from "../../reply/reply.ts";
import {
  allOf,
  capitalised,
  count,
  figure,
  percent,
  present,
  sentences,
  speedText,
  wholeNumber,
  wholePercent,
} from "../../reply/words.ts";
import { describeUnused } from "../fpscap/config-words.ts";
import { describeFps, describePace, frameWord } from "../phrases.ts";
import { RATES_DIFFER } from "../streak/words.ts";
import type { Review, ReviewResult, ReviewRow } from "./analysis.ts";
import { closeUpChart, flicksChart } from "./chart.ts";
import { tableOf } from "./table.ts";

/** Set beside a rate this far above it, an expectation would look like evidence of something. */
const UNREMARKABLE_EXCESS = 0.1;

/** Beside a fix that gains less, luck is the larger story. */
const SMALL_GAIN = 0.05;

const HOW_TO_RECORD: Reply = {
  verdict: "Attach a recording, and I'll show which hops you missed and why.",
  paragraphs: [
    "A minute or two of hopping is enough. Names and ids in the file are never shown or kept.",
  ],
  labelled: [
    {
      label: "CS 1.6",
      text: "type `record hops`, play, then type `stop`. Send `hops.dem`, from the `cstrike` folder.",
    },
    {
      label: "CS:GO",
      text: "ask a GOKZ server's admin for your run's `.replay`.",
    },
    {
      label: "CS2",
      text: "send a CS2KZ server's `.replay`, in Classic or Vanilla. I can't read CS2's own demos, or clips; measure your scroll instead.",
    },
  ],
};

/** Follows "Your costliest habit is". */
const HABITS: Record<Habit, string> = {
  late: "starting your flick late",
  early: "ending your flick early",
  fast: "scrolling too fast",
  slow: "scrolling too slowly",
  uneven: "scrolling unevenly",
  key: "pressing jump only once a hop",
  split: "changing keys just as you land",
};

/** Follows a number of hops. */
const FAULTS: Partial<Record<HopReason, string>> = {
  "started late": "started late",
  "ended early": "ended early",
  "too fast": "came too fast",
  "key split the tick": "had another key split the tick",
  "landed too slowly": "landed too slowly for any timing to work",
};

export function word(result: ReviewResult): Reply {
  if (result.kind === "no file") return HOW_TO_RECORD;
  const game = GAMES[result.game];
  const { closeUp, hops, wantsTable, unusedFiles, hadConfig } = result;
  const reply = hops === 0 ? NO_HOPS : closeUp ? wordHop(closeUp, result) : wordReview(result);
  const notes = sentences(
    result.isFormatUnconfirmed &&
      "My CS2KZ reader has not yet been checked against a real replay, so treat this with care.",
    hadConfig && "A review doesn't use a config; send that to `/fpscap`.",
    describeUnused(unusedFiles),
  );
  return {
    ...reply,
    paragraphs: present(...reply.paragraphs, notes),
    footer: reviewFooter(result, game),
    attachment: wantsTable ? tableOf(result.rows) : undefined,
  };
}

const NO_HOPS: Reply = {
  verdict: "I found no hops in that recording.",
  paragraphs: [
    "A hop is a landing with a jump press close to it. Jumps from standing don't count, and nor do ladders, water or teleports. Record a minute of chained hops.",
  ],
};

function reviewFooter(review: Review, game: Game): string {
  const { fps, lengthSeconds, hand, formerPerfSlots, leftOut } = review;
  const facts = present(
    game.name + (formerPerfSlots ? ` as it was then, with a ${formerPerfSlots}-tick window` : ""),
    fps !== undefined && describeFps(fps),
    `${clock(lengthSeconds, 0)} of play`,
    hand && describePace(hand),
    leftOut > 0 && `${count(leftOut, "odd landing")} left out`,
  );
  return `${facts.join(", ")} · hops measured from the recording, odds simulated`;
}

/** As a player's timer shows it: 1:07.2. */
function clock(seconds: number, decimals = 1): string {
  const rounded = Number(Math.max(0, seconds).toFixed(decimals));
  const rest = (rounded % 60).toFixed(decimals).padStart(decimals ? decimals + 3 : 2, "0");
  return `${Math.floor(rounded / 60)}:${rest}`;
}

function wordReview(review: Review): Reply {
  const { hops, fix, costliest } = review;
  const { verdict, title } = judge(review);
  return {
    verdict,
    paragraphs: present(
      sentences(describeRate(review), describeMisses(review)),
      fix ? describeFix(fix, review) : hops >= ENOUGH_HOPS && describeNoFix(review),
    ),
    labelled: present<LabelledLine>(
      { label: "Speed", text: describeSpeed(review) },
      costliest.length > 0 && { label: "Costliest", text: describeCostliest(review) },
    ),
    chart: flicksChart(title, review),
  };
}

function judge({ hops, perfs, fix, reasons }: Review) {
  const isMostly = (reason: HopReason) => reasons[reason] > (hops - perfs) / 2;
  const isLuck = isMostly("between notches");
  if (fix) {
    const habit = HABITS[fix.habit];
    const opening = isLuck && fix.gain < SMALL_GAIN ? "Most misses are luck, but your" : "Your";
    return {
      verdict: `${opening} costliest habit is ${habit}.`,
      title: `Costliest habit: ${habit}`,
    };
  }
  if (hops < ENOUGH_HOPS) {
    return {
      verdict: `That is too few hops to tell habit from luck: send ${ENOUGH_HOPS} or more.`,
      title: `${count(hops, "hop")}: too few to tell habit from luck`,
    };
  }
  const title = isMostly("landed too slowly")
    ? "You land too slowly for perfect hops"
    : isLuck
      ? "No habit stands out: most misses are luck"
      : "No habit is costing you much";
  return { verdict: `${title}.`, title };
}

function describeRate({ hops, perfs, rate, low, high, expected, hand }: Review): string {
  if (hops === 1) return `The only hop was ${perfs ? "perfect" : "missed"}.`;
  const tally = `${wholeNumber(perfs)} of ${count(hops, "hop")} ${perfs === 1 ? "was" : "were"} perfect`;
  if (hops < 5) return `${tally}.`;
  const expectation = `${hand ? "This hand should get" : "A typical scroll gets"} ${percent(expected)}.`;
  return sentences(
    `${tally}: ${percent(rate)}, or ${wholePercent(low)} to ${percent(high)} allowing for luck.`,
    low > expected + UNREMARKABLE_EXCESS ? RATES_DIFFER : expectation,
  );
}

function describeMisses({ reasons }: Review): string | undefined {
  const luck = reasons["between notches"];
  const faults = Object.entries(FAULTS)
    .map(([reason, fault]) => ({ hops: reasons[reason as HopReason], fault }))
    .filter(({ hops }) => hops > 0)
    .sort((a, b) => b.hops - a.hops)
    .map(({ hops, fault }) => `${wholeNumber(hops)} ${fault}`);
  const parts = present(
    faults.length > 0 && allOf(faults),
    luck > 0 && `${wholeNumber(luck)} fell between notches, which is luck`,
  );
  return parts.length > 0 ? `Of the misses, ${parts.join("; ")}.` : undefined;
}

function describeFix(fix: HabitFix, { hops, frameMs = 0, game }: Review): string {
  const points = count(wholePercent(fix.gain), "point");
  const perfs = count(Math.max(1, Math.round(fix.gain * hops)), "more perf");
  if (fix.habit !== "key")
    return `${adviceFor(fix)} Replaying your own flicks that way adds ${points}: about ${perfs} here.`;
  return sentences(
    `Bind jump to the wheel, with \`bind mwheeldown ${GAMES[game].console.jump}\`, and flick through each landing. That would add about ${points}.`,
    frameMs > TYPICAL_HAND.meanMs / 2 &&
      "If you do scroll, slow down: your notches run together into one press.",
  );
}

function adviceFor({ habit, shiftMs, notches = 0, gapMs }: HabitFix): string {
  const pace = `a notch every ${gapMs} ms`;
  const more = count(notches, "notch", "notches");
  switch (habit) {
    case "late":
      return shiftMs
        ? `Start each flick about ${shiftMs} ms sooner, so that you land in the middle of it.`
        : `Start each flick ${more} sooner, and end it as you do now.`;
    case "early":
      return shiftMs
        ? `Start each flick about ${shiftMs} ms later, so that you land in the middle of it.`
        : `Start each flick as you do now, and carry it on for another ${more}.`;
    case "fast":
      return `Slow down to ${pace}.`;
    case "slow":
      return `Speed up to ${pace}.`;
    case "uneven":
      return `Keep the notches of each flick more even${gapMs ? `, at ${pace}` : ""}.`;
    default:
      return "Switch strafe keys in mid-air, and hold them steady through the landing.";
  }
}

function describeNoFix({ reasons, hops, perfs, hand }: Review): string | undefined {
  if (reasons["landed too slowly"] > (hops - perfs) / 2)
    return "Build speed first, by running or air strafing into the hop; `/explain slow` says how much you need.";
  if (!hand || perfs === hops) return undefined;
  return "Replaying your flicks sooner, later or at another pace gains little, so keep scrolling as you do.";
}

function describeSpeed({ speed, sync, penaltyAbove }: Review): string {
  const { misses, lostToMisses, capped, lostToCap } = speed;
  const losses = present(
    misses > 0 &&
      `${misses === 1 ? "the" : "your average"} miss cost ${speedText(lostToMisses / misses)}`,
    capped > 0
      ? `the speed cap took ${capped === 1 ? "" : "about "}${speedText(lostToCap / capped)} from ${capped === 1 ? "" : "each of "}${count(capped, "hop")}`
      : "the speed cap took nothing",
  );
  return sentences(
    `${losses.join(", and ")}.`,
    capped > 0 && !!penaltyAbove && `Land at ${penaltyAbove} or less to avoid it.`,
    `Strafe sync (air time spent gaining speed) was ${percent(sync)}.`,
  );
}

function describeCostliest({ costliest, wantsTable }: Review): string {
  const hops = costliest.map(
    ({ hop, seconds, lostToMiss }) => `hop ${hop} at ${clock(seconds)} (−${speedText(lostToMiss)})`,
  );
  return `${allOf(hops)}. With the file, \`/review hop:${costliest[0]?.hop}\` zooms in${wantsTable ? "" : " and `/review csv:yes` lists all"}.`;
}

function wordHop(row: ReviewRow, review: Review): Reply {
  const { outcome, explanation } = explainHop(row);
  const title = `Hop ${row.hop} ${outcome}`;
  return {
    verdict: `Hop ${row.hop} of ${wholeNumber(review.hops)}, at ${clock(row.seconds)}, ${outcome}.`,
    paragraphs: [explanation, describeTakeoff(row, GAMES[review.game])],
    chart: closeUpChart(title, row, review),
  };
}

function explainHop({ reason, presses, window: [fromMs, toMs] }: ReviewRow) {
  const apart = (gapMs = 0) => `${figure(gapMs, 0)} ms`;
  const before = presses.findLast(({ atMs }) => atMs < fromMs)?.atMs ?? 0;
  const after = presses.find(({ atMs }) => atMs >= fromMs)?.atMs ?? 0;
  const said = (outcome: string, explanation: string) => ({ outcome, explanation });
  switch (reason) {
    case "perfect":
      return said("was perfect", "A notch fell in the window, and the game counted it.");
    case "started late":
      return said(
        "started late",
        `Your first notch came about ${apart(after - toMs)} too late. Start scrolling while you are still falling.`,
      );
    case "ended early":
      return said(
        "ended early",
        `Your last notch came about ${apart(fromMs - before)} too soon. Keep scrolling until you are back in the air.`,
      );
    case "too fast":
      return said(
        "was scrolled too fast",
        "A notch fell in the window, but so soon after the one before that the game ignored it.",
      );
    case "between notches":
      return said(
        "fell between notches",
        `The window came between two notches ${apart(after - before)} apart. That is luck: nobody can aim a single notch.`,
      );
    case "key split the tick":
      return said(
        "was lost to another key",
        "You pressed or released another key just before touching down. That split the tick and moved the landing; without it, these same notches were perfect.",
      );
    case "landed too slowly":
      return said(
        "landed too slowly",
        "At this speed CS2 holds every jump back for a tick, however well you time it.",
      );
  }
}

function describeTakeoff(row: ReviewRow, game: Game): string {
  const { fog, landingSpeed, takeoffSpeed, lostToMiss, lostToCap, keptSpeed, reason, sync } = row;
  const landed = `you landed at ${speedText(landingSpeed)}`;
  const ground =
    !!fog && !keptSpeed && `after ${count(Math.max(1, fog - 1), frameWord(game))} on the ground`;
  return sentences(
    capitalised(
      takeoffSpeed === null
        ? `${landed}, and no jump came.`
        : `${sentences(`${landed} and left at ${figure(takeoffSpeed, 0)}`, ground)}.`,
    ),
    keptSpeed && reason !== "perfect" && "The jump was close enough to get its speed back.",
    lostToMiss >= 1 && `The miss cost ${speedText(lostToMiss)} against a perfect hop.`,
    lostToCap >= 1 && `The speed cap took ${speedText(lostToCap)}.`,
    `Strafe sync on the way in was ${percent(sync)}.`,
  );
}
