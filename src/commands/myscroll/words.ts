import { GAMES } from "../../core/games.ts";
import { type Box, type Chart, percentAxis, rowAxis } from "../../reply/chart.ts";
import type { Reply } from "../../reply/reply.ts";
import {
  count,
  differs,
  percent,
  sentences,
  wholeNumber,
  wholePercent,
} from "../../reply/words.ts";
import { describeFps, describePace, describeServerRules, footer, PERFS_TITLE } from "../phrases.ts";
import type { SavedHistory } from "./command.ts";

type Progress = Extract<SavedHistory, { kind: "show" }>;

const day = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });

export function word(history: SavedHistory): Reply {
  const { checks } = history;
  switch (history.kind) {
    case "show":
      return wordProgress(history);
    case "export": {
      const { skipped, sent, json } = history;
      const isWhole = sent - skipped === checks;
      return {
        verdict: isWhole
          ? `Here is everything saved about you here: ${count(checks, "check")}.`
          : `Here are checks ${wholeNumber(skipped + 1)} to ${wholeNumber(sent)} of your ${wholeNumber(checks)}, which don't fit in one file.`,
        paragraphs: ["Each holds a sorted summary of your gaps, not the recording itself."],
        attachment: {
          name: `hopcoach-checks${isWhole ? "" : `-from-${skipped + 1}`}.json`,
          text: json,
        },
      };
    }
    case "delete":
      return {
        verdict: `Delete your ${count(checks, "saved check")} here?`,
        paragraphs: ["This cannot be undone. Checks that you saved in other servers stay."],
      };
    case "empty":
      return {
        verdict: "You have no saved checks here.",
        paragraphs: [
          history.canSave
            ? "Run `/scrollcheck` with your own gaps, then press Save under the answer. Nothing about you is stored until you do."
            : "Checks are saved in a Discord server or Slack workspace that has added Hopcoach, or in a DM with it.",
        ],
      };
  }
}

function wordProgress(progress: Progress): Reply {
  const { perfect, moreThanNoise, first, latest, estimates } = progress;
  const direction = progress.change > 0 ? "You have improved" : "You have slipped";
  const trend = moreThanNoise ? direction : "No clear change";
  const isAlone = estimates.length === 1;
  return {
    verdict: isAlone
      ? `Your saved scroll gives ${percent(perfect)} perfect hops.`
      : `${trend}: from ${percent(first.perfect)} to ${percent(perfect)} perfect hops.`,
    paragraphs: [
      `Your latest check, on ${day.format(latest.savedAt)}, is ${describePace(latest)}, over ${count(latest.gaps, "gap")}, ${progress.fps ? "at" : "with"} ${describeFps(progress.fps)}.`,
      isAlone
        ? "Save another check later to see whether you are improving."
        : explainChange(progress),
    ],
    footer: footer(
      GAMES[progress.game],
      ...describeServerRules(progress.serverRules),
      "each check at its own cap",
    ),
    chart: progressChart(
      isAlone ? "Your first saved check" : `${trend} over ${estimates.length} checks`,
      progress,
    ),
  };
}

function explainChange({ first, fps, setupChange, isHandChanged, noise }: Progress): string {
  const points = (share: number) => count(wholePercent(Math.abs(share)), "point");
  const cause =
    first.fps === fps
      ? "The server's new rules"
      : `Going from ${describeFps(first.fps)} to ${describeFps(fps)}`;
  return sentences(
    differs(0, setupChange) &&
      `${cause} ${setupChange > 0 ? "gained" : "cost"} you ${points(setupChange)}.`,
    `Since ${day.format(first.savedAt)}, your scroll itself has changed by ${isHandChanged ? "more" : "less"} than the ${points(noise)} that chance alone could explain.`,
    !isHandChanged && "Record more flicks each time, and I can confirm a smaller gain.",
  );
}

function progressChart(title: string, { estimates, perfect }: Progress): Chart {
  const last = estimates.length - 1;
  const boxes = estimates.map(({ perfect, margin }, index): Box => {
    const [low, high] = [Math.max(0, perfect - margin), Math.min(1, perfect + margin)];
    return [index - 0.15, index + 0.15, 100 * low, 100 * high];
  });
  return {
    title,
    alt: `${title}. Perfect hops at each: ${estimates.map(({ perfect }) => percent(perfect)).join(", ")}.`,
    x: {
      ...rowAxis(estimates.map(({ number }) => String(number))),
      title: "Saved check (bars show the likely range)",
    },
    y: percentAxis(PERFS_TITLE, Math.max(...boxes.map((box) => box[3]))),
    areas: [{ boxes, tone: "muted" }],
    lines: [
      { points: estimates.map(({ perfect }, index) => [index, 100 * perfect]), tone: "main" },
    ],
    markers: [{ role: "you", at: [last, 100 * perfect], label: `now: ${percent(perfect)}` }],
  };
}
