/** `hopcoach serve`: the server as a process, from reading .env to handling SIGTERM. */
import { once } from "node:events";
import { existsSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { isServed } from "./platforms/web/routes.ts";
import { startServer } from "./server.ts";
import { createLog } from "./service/log.ts";
import { readSettings, StartupError, secretsOf } from "./service/settings.ts";

/** Just inside the 30 s that the files in deploy/ allow before a kill. */
const SHUTDOWN_MS = 28_000;

const HOW_TO_CONNECT = `No chat is connected. Copy .env.example to .env, then set
  DISCORD_TOKEN                        for Discord (docs/discord.md)
  SLACK_BOT_TOKEN and SLACK_APP_TOKEN  for Slack (docs/slack.md)`;

/** Resolves to the exit status once a signal has stopped the server. */
export async function serve(): Promise<number> {
  if (existsSync(".env")) process.loadEnvFile();
  try {
    const settings = readSettings(process.env);
    const log = createLog(settings.LOG_LEVEL, secretsOf(settings));
    // The chat libraries reconnect in the background, and one lost promise must not cost every answer.
    process.on("unhandledRejection", (err) => log.error({ err }, "Unhandled rejection"));

    // Heard from the start, since a container's first process gets no default handling.
    const signalled = Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]).then(
      () => undefined,
    );
    const server = await Promise.race([startServer(settings, log), signalled]);
    if (!server) return 0;
    if (!server.hasChat) {
      const page = isServed("page", settings) ? `Try Hopcoach at ${server.url}\n\n` : "";
      process.stderr.write(`\n${page}${HOW_TO_CONNECT}\n\n`);
    }

    const failure = await Promise.race([signalled, server.failed]);
    if (failure) log.error({ err: failure }, "Stopping, so that a supervisor can start afresh");
    log.info("Finishing the answers in flight");
    const finished = await Promise.race([
      server.stop().then(() => true),
      setTimeout(SHUTDOWN_MS, false),
    ]);
    if (!finished) log.error("Some answers were still in flight at the deadline");
    return finished && !failure ? 0 : 1;
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    process.stderr.write(`${error.message}\n`);
    return 1;
  }
}
