import { maxBy } from "../../core/arithmetic.ts";
import { GAME_IDS, GAMES } from "../../core/games.ts";
import { Refusal } from "../../inputs/refusal.ts";
import { barChart } from "../kit/bar-chart.ts";
import { followUp, type Reply } from "../kit/reply.ts";
import { allOf, count, figure, speedText } from "../kit/words.ts";
import { type HopInput, scrolledHop } from "./one-game.ts";

export function compareGames({ speed, fog, ...settings }: HopInput): Reply {
  const [unused] = Object.keys(settings);
  if (unused) {
    throw new Refusal(
      `\`${unused}\` does not apply to \`game:all\`, which uses each game's defaults. Leave it out.`,
    );
  }
  const hops = GAME_IDS.map((id) => {
    const { takeoffSpeed, outcome } = scrolledHop(GAMES[id], { speed, fog });
    return {
      id,
      name: GAMES[id].name,
      takeoffSpeed,
      jumps: outcome.kind === "jumped" || outcome.kind === "deferred",
    };
  }).sort((a, b) => b.takeoffSpeed - a.takeoffSpeed);
  const most = maxBy(hops, ({ takeoffSpeed }) => takeoffSpeed);
  const leaders = hops.filter(
    ({ takeoffSpeed }) => figure(takeoffSpeed, 0) === figure(most.takeoffSpeed, 0),
  );
  const labelOf = ({ takeoffSpeed, jumps }: (typeof hops)[number]) =>
    figure(takeoffSpeed, 0) + (jumps ? "" : " (no jump)");
  const title = `Take-off speed from ${speedText(speed)} at ${fog} FOG`;
  return {
    verdict:
      leaders.length > 3
        ? `${leaders.length} games keep ${figure(most.takeoffSpeed, 0)} of ${speedText(speed)}.`
        : `${allOf(leaders.map(({ name }) => name))} ${leaders.length > 1 ? "keep" : "keeps"} the most: ${figure(most.takeoffSpeed, 0)} of ${speedText(speed)}.`,
    paragraphs: [
      `${fog} FOG (frames on ground) is ${fog === 1 ? "a perfect hop" : `a jump that is late by ${count(fog - 1, "frame or tick", "frames or ticks")}, whose length differs by game`}. Take-off speeds in u/s:`,
      `${hops.map((hop) => `${hop.name}: ${labelOf(hop)}`).join(" · ")}`,
    ],
    footer: "Every game at its default frame rate, knife · simulated",
    result: {
      takeoffSpeed: Object.fromEntries(hops.map(({ id, takeoffSpeed }) => [id, takeoffSpeed])),
    },
    chart: barChart(
      title,
      { title: "Take-off speed (u/s)" },
      hops.map((hop) => ({
        name: hop.name,
        value: hop.takeoffSpeed,
        label: labelOf(hop),
        tone: hop.jumps ? "main" : "bad",
      })),
    ),
    followUps: [followUp("Why?", "explain", { topic: "fog" })],
  };
}
