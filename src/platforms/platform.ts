import pRetry from "p-retry";
import type { ChartLinks } from "../service/chart-links.ts";
import type { Coach } from "../service/coach.ts";
import type { Log } from "../service/log.ts";
import type { Settings } from "../service/settings.ts";
import type { Store } from "../store/store.ts";

/** What a chat platform is given. */
export interface Services {
  readonly settings: Settings;
  readonly coach: Coach;
  readonly store: Store;
  readonly log: Log;
  readonly chartLinks: ChartLinks | undefined;
}

export interface Platform {
  readonly name: string;
  /** Rejects with a StartupError if a token is wrong. */
  start(): Promise<void>;
  isReady(): boolean;
  /** Resolves if the library has stopped trying to reconnect. */
  readonly failed?: Promise<Error>;
  stop(): Promise<void>;
}

/** Deletes what a server saved, and keeps trying for about a day if the database is down. */
export function forgetServer({ store, log }: Services, scope: string): Promise<void> {
  const retrying = { retries: 300, maxTimeout: 5 * 60_000, unref: true };
  const removedAt = new Date();
  return pRetry(() => store.forgetScope(scope, removedAt), retrying).then(
    () => log.info({ scope }, "Deleted the data of a server that removed the app"),
    (err) =>
      log.error({ err, scope }, "Could not delete the data of a server that removed the app"),
  );
}
