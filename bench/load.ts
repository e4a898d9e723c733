/** The built server in its own process, through the real libraries, against the fakes in this one. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { max, mean } from "d3-array";
import { range } from "../src/core/arithmetic.ts";
import { FakeDiscord, GUILD } from "../test/fakes/discord.ts";
import { FakeSlack } from "../test/fakes/slack.ts";
import { spawnServer } from "../test/support/process.ts";
import { chartFor, drawByDefault } from "./answers.ts";
import { report } from "./timing.ts";

const BURST = 500;
const DEADLINE_MS = 3000;
const TARGET_BURST_RATIO = 0.55;
const SERVERS = 2500;
const RUN = 10_000;
const SAMPLE_EVERY = 100;
const MAX_RESIDENT_MB = 300;
/** Resident memory saws up and down with garbage collection, so means of quarters are compared. */
const MAX_GROWTH_MB = 5;

/** A different question for every index, so that no cache helps. */
function question(index: number): [command: string, options: Record<string, string | number>] {
  const gap = 14 + index / 1000;
  const fps = 125 + (index % 400);
  const questions: ReturnType<typeof question>[] = [
    ["fpscap", { fps, gap, jitter: 15 }],
    ["perfrate", { gap, jitter: 20, fps }],
    [
      "scrollcheck",
      {
        scroll: range(0, 39)
          .map((notch) => (gap + ((notch * 7) % 9)).toFixed(4))
          .join(" "),
        fps,
      },
    ],
    ["perfwindow", { fall: 200 + index / 20 }],
    ["airstrafe", { speed: 200 + index / 20 }],
  ];
  return questions[index % questions.length] ?? ["hopcoach", {}];
}

function lineOf(index: number): string {
  const [command, options] = question(index);
  const typed = Object.entries(options).map(([name, value]) => `${name}:${value}`);
  return `/${command} ${typed.join(" ")}`;
}

const guildIdOf = (index: number) => String(BigInt(GUILD) + (BigInt(index % SERVERS) << 22n));

async function withServer(
  slackMode: "socket" | "http",
  run: (rig: Rig) => Promise<void>,
): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "hopcoach-bench-"));
  const [discord, slack] = await Promise.all([new FakeDiscord().start(), new FakeSlack().start()]);
  for (const index of range(0, SERVERS - 1)) discord.gateway.guildIds.add(guildIdOf(index));
  const settings = {
    ...discord.settings,
    ...slack.settings(slackMode),
    DATABASE_URL: `sqlite:${folder}/bench.db`,
    HOPCOACH_EXPOSE: "metrics",
  };
  const server = await spawnServer(settings, folder);
  if (slackMode === "http") slack.appUrl = server.url;

  async function ask(index: number) {
    const [userId, guildId] = [String(1000 + index), guildIdOf(Math.floor(index / 2))];
    const exchange =
      index % 2 === 0
        ? discord.slash(...question(index), { userId, guildId })
        : slack.slash(lineOf(index), { userId: `U${userId}` });
    const message = await exchange.answer();
    return {
      acknowledgedMs: (exchange.acknowledgedAtMs ?? Infinity) - exchange.sentAtMs,
      hasChart: "files" in message ? message.files.length > 0 : message.chart !== undefined,
    };
  }

  async function residentMb() {
    const metrics = await (await fetch(`${server.url}/metrics`)).text();
    return Number(/^process_resident_memory_bytes (\d+)/m.exec(metrics)?.[1]) / 1e6;
  }

  try {
    await run({ ask, residentMb });
    const violations = [...discord.violations, ...slack.violations];
    if (violations.length > 0)
      report(false, `${violations.length} platform rules broken, first: ${violations[0]}`);
  } finally {
    await server.kill();
    await Promise.all([discord.stop(), slack.stop()]);
    rmSync(folder, { recursive: true });
  }
}

interface Rig {
  ask(index: number): Promise<{ acknowledgedMs: number; hasChart: boolean }>;
  residentMb(): Promise<number>;
}

/** The burst's own charts, one after another, as chartjs-node-canvas makes them by default. */
async function stockSeconds(): Promise<number> {
  const charts = await Promise.all(range(0, BURST - 1).map((index) => chartFor(lineOf(index))));
  const startMs = performance.now();
  for (const chart of charts) if (chart) await drawByDefault(chart);
  return (performance.now() - startMs) / 1000;
}

export async function benchBurst(): Promise<void> {
  const stock = await stockSeconds();
  for (const slackMode of ["socket", "http"] as const) {
    await withServer(slackMode, async ({ ask, residentMb }) => {
      const startMs = performance.now();
      const results = await Promise.all(range(0, BURST - 1).map(ask));
      const seconds = (performance.now() - startMs) / 1000;
      const slowestMs = max(results, ({ acknowledgedMs }) => acknowledgedMs) ?? Infinity;
      const charts = results.filter(({ hasChart }) => hasChart).length;
      report(
        slowestMs < DEADLINE_MS && charts === BURST && seconds / stock <= TARGET_BURST_RATIO,
        `cold, Slack by ${slackMode}: slowest acknowledgement ${slowestMs.toFixed(0)} ms; ${charts} of ${BURST} answered with a chart in ${seconds.toFixed(1)} s, ${(seconds / stock).toFixed(2)} of the stock charts' ${stock.toFixed(1)} s; ${(await residentMb()).toFixed(0)} MB`,
      );
    });
  }
}

export async function benchMemory(): Promise<void> {
  await withServer("socket", async ({ ask, residentMb }) => {
    const samplesMb: number[] = [];
    let charts = 0;
    for (let index = 1; index <= RUN; index++) {
      if ((await ask(index)).hasChart) charts++;
      if (index % SAMPLE_EVERY === 0) samplesMb.push(await residentMb());
    }
    const quarter = samplesMb.length / 4;
    const quartersMb = range(0, 3).map(
      (index) => mean(samplesMb.slice(index * quarter, (index + 1) * quarter)) ?? 0,
    );
    const [, , thirdMb = 0, lastMb = 0] = quartersMb;
    const peakMb = max(samplesMb) ?? Infinity;
    report(
      charts === RUN && peakMb < MAX_RESIDENT_MB && lastMb - thirdMb < MAX_GROWTH_MB,
      `${charts} answers: peak ${peakMb.toFixed(0)} MB; means by quarter ${quartersMb.map((mb) => mb.toFixed(0)).join(", ")} MB`,
    );
  });
}
