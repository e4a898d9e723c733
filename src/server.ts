/** Puts the parts together, and starts whatever is configured. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { assetPath } from "./assets.ts";
import { present } from "./commands/kit/words.ts";
import { discordPlatform } from "./platforms/discord/bot.ts";
import type { Platform } from "./platforms/platform.ts";
import { slackPlatform } from "./platforms/slack/app.ts";
import { createSite, RECORDER_ROUTE } from "./platforms/web/routes.ts";
import { renderPng } from "./render/png.ts";
import { Answerer } from "./service/answerer.ts";
import { ChartLinks } from "./service/chart-links.ts";
import { Coach } from "./service/coach.ts";
import type { Request } from "./service/exchange.ts";
import type { Log } from "./service/log.ts";
import { createMetrics } from "./service/metrics.ts";
import { type Settings, StartupError } from "./service/settings.ts";
import { type Render, Workshop } from "./service/workshop.ts";
import { Store } from "./store/store.ts";

export interface RunningServer {
  /** Where it listens. */
  readonly url: string;
  readonly hasChat: boolean;
  /** Resolves if a platform is lost for good. */
  readonly failed: Promise<Error>;
  /** Finishes the answers in flight first. */
  stop(): Promise<void>;
}

export async function startServer(
  settings: Settings,
  log: Log,
  render: Render = renderPng,
): Promise<RunningServer> {
  const { PUBLIC_URL, HOPCOACH_SECRET, DISCORD_TOKEN } = settings;
  const http = createServer();
  const url = await listen(http, settings);

  const recorderHtml = readFileSync(assetPath("recorder.html"), "utf8");
  const recorderFor = (platform: Request["platform"]) => {
    const base = PUBLIC_URL ?? (platform === "web" ? url : undefined);
    return base ? { url: base + RECORDER_ROUTE } : { html: recorderHtml };
  };
  const store = new Store(settings.DATABASE_URL);
  const workshop = new Workshop(render);
  const metrics = createMetrics(() => coach.inFlight);
  const coach: Coach = new Coach({
    answerer: new Answerer({ workshop, store, log, recorderFor }),
    limits: {
      perUserPerMinute: settings.HOPCOACH_RATE_LIMIT,
      inFlight: settings.HOPCOACH_QUEUE_LIMIT,
    },
    log,
    onHandled(handled) {
      metrics.record(handled);
      log.info(handled, "Handled a request");
    },
  });

  const chartLinks =
    PUBLIC_URL && HOPCOACH_SECRET ? new ChartLinks(PUBLIC_URL, HOPCOACH_SECRET) : undefined;
  const services = { settings, coach, store, log, chartLinks };
  const slack = slackPlatform(services);
  const platforms = present<Platform>(
    DISCORD_TOKEN && discordPlatform(DISCORD_TOKEN, services),
    slack,
  );

  let phase: "start-up" | "running" | "shutdown" = "start-up";
  const waitingFor = () =>
    phase === "running"
      ? platforms.filter((platform) => !platform.isReady()).map(({ name }) => name)
      : [phase];
  http.on(
    "request",
    createSite({
      ...services,
      workshop,
      recorderHtml,
      waitingFor,
      metrics: metrics.registry,
      slackRoutes: slack?.routes,
    }),
  );

  async function stop(): Promise<void> {
    phase = "shutdown";
    await coach.finish();
    await Promise.all(platforms.map((platform) => platform.stop()));
    await once(http.close(), "close");
    await store.close();
  }

  if (platforms.length > 0) {
    await store
      .ping()
      .catch((err) =>
        log.error(
          { err },
          "The database is not available; answering without saved data until it is",
        ),
      );
  }
  const failures = (
    await Promise.allSettled(platforms.map((platform) => platform.start()))
  ).flatMap((start) => (start.status === "rejected" ? [start.reason] : []));
  if (failures.length > 0) {
    await stop();
    throw (
      failures.find((error) => !(error instanceof StartupError)) ??
      new StartupError(failures.map(({ message }) => message).join("\n"))
    );
  }
  phase = "running";
  log.info({ url }, "Hopcoach is ready");
  return {
    url,
    hasChat: platforms.length > 0,
    failed: Promise.race(platforms.flatMap(({ failed }) => failed ?? [])),
    stop,
  };
}

async function listen(http: Server, { HOST, PORT }: Settings): Promise<string> {
  await once(http.listen(PORT, HOST), "listening").catch(({ code }) => {
    throw new StartupError(
      `Could not listen on ${HOST} port ${PORT} (${code}). Set HOST or PORT to another.`,
    );
  });
  const { port } = http.address() as AddressInfo;
  return `http://${HOST.includes(":") ? `[${HOST}]` : HOST}:${port}`;
}
