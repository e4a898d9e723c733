import { type Kysely, Migrator, type Selectable, sql } from "kysely";
import type { GameId, ServerDefaults, ServerRules } from "../core/games.ts";
import { DEFAULT_GAME } from "../core/games.ts";
import { MAX_SAVED_CHECKS, type SavedCheck, type SaveOutcome } from "../core/scroll/progress.ts";
import { type Database, type DatabaseLocation, type Query, StoreUnavailable } from "./database.ts";
import { postgresDatabase } from "./postgres.ts";
import type { RuleColumns } from "./schema.ts";
import { MIGRATIONS, type Tables } from "./schema.ts";
import { sqliteDatabase } from "./sqlite.ts";

export interface Saver {
  readonly scope: string;
  readonly userId: string;
}

/** A server with anything saved. */
export interface SavedScope {
  readonly scope: string;
  readonly botSeenAt: Date | undefined;
}

/** Longer than Slack goes on retrying an event. */
const EVENT_MEMORY_MS = 60 * 60 * 1000;
const SCOPED_TABLES = [
  "saved_checks",
  "server_settings",
  "slack_installations",
  "bot_sightings",
] as const;

/** Connects and migrates on first use, and again after a failure, so it outlives an outage. */
export class Store {
  private readonly database: Database;
  private migrated: Promise<void> | undefined;

  constructor(location: DatabaseLocation) {
    this.database =
      "postgresUrl" in location
        ? postgresDatabase(location.postgresUrl)
        : sqliteDatabase(location.sqlitePath);
  }

  async ping(): Promise<void> {
    await this.use("read", (tables) => sql`select 1`.execute(tables));
  }

  /** Oldest first; with `limit`, only that many of the latest. */
  async checks(player: Saver, limit?: number): Promise<SavedCheck[]> {
    const rows = await this.use("read", (tables) =>
      checksOf(tables, player)
        .selectAll()
        .orderBy("saved_at", "desc")
        .$if(limit !== undefined, (query) => query.limit(limit ?? 0))
        .execute(),
    );
    return rows.map(toCheck).reverse();
  }

  saveCheck(player: Saver, messageId: string, check: SavedCheck): Promise<SaveOutcome> {
    const { savedAt, fps = null, cooldown, window, ...rest } = check;
    const row = {
      ...rest,
      fps,
      cooldown_ms: cooldown ?? null,
      window_ms: window ?? null,
      scope: player.scope,
      user_id: player.userId,
      message_id: messageId,
      saved_at: savedAt.toISOString(),
    };
    return this.use("write", async (tables) => {
      const saved = await checksOf(tables, player).select("message_id").execute();
      if (saved.some(({ message_id }) => message_id === messageId)) return "repeated";
      if (saved.length >= MAX_SAVED_CHECKS) return "full";
      return (await insertIfNew(tables, "saved_checks", row)) ? "saved" : "repeated";
    });
  }

  async forgetPlayer({ scope, userId }: Saver): Promise<number> {
    const { numDeletedRows } = await this.use("write", (tables) =>
      tables
        .deleteFrom("saved_checks")
        .where("scope", "=", scope)
        .where("user_id", "=", userId)
        .executeTakeFirstOrThrow(),
    );
    return Number(numDeletedRows);
  }

  async serverDefaults(scope: string): Promise<ServerDefaults> {
    const row = await this.use("read", (tables) =>
      tables
        .selectFrom("server_settings")
        .selectAll()
        .where("scope", "=", scope)
        .executeTakeFirst(),
    );
    return row ? { game: row.game as GameId, ...toRules(row) } : {};
  }

  /** Changes only those given. */
  async setServerDefaults(
    scope: string,
    defaults: ServerDefaults,
    now = new Date(),
  ): Promise<void> {
    const { game, cooldown: cooldown_ms, window: window_ms } = defaults;
    // Kysely leaves out what is undefined.
    const changes = { game, cooldown_ms, window_ms, saved_at: now.toISOString() };
    await this.use("write", (tables) =>
      tables
        .insertInto("server_settings")
        .values({ ...changes, scope, game: game ?? DEFAULT_GAME.id })
        .onConflict((conflict) => conflict.column("scope").doUpdateSet(changes))
        .execute(),
    );
  }

  async installation(scope: string): Promise<string | undefined> {
    const row = await this.use("read", (tables) =>
      tables
        .selectFrom("slack_installations")
        .select("sealed")
        .where("scope", "=", scope)
        .executeTakeFirst(),
    );
    return row?.sealed;
  }

  saveInstallation(scope: string, sealed: string): Promise<void> {
    const saved_at = new Date().toISOString();
    return this.upsert("slack_installations", [{ scope, sealed, saved_at }]);
  }

  async forgetInstallation(scope: string): Promise<void> {
    await this.use("write", (tables) =>
      tables.deleteFrom("slack_installations").where("scope", "=", scope).execute(),
    );
  }

  /** If the bot is later missing from one of these servers, it must have been removed. */
  noteBotSeen(scopes: readonly string[], seenAt: Date): Promise<void> {
    const saved_at = seenAt.toISOString();
    return this.upsert(
      "bot_sightings",
      scopes.map((scope) => ({ scope, saved_at })),
    );
  }

  /** Those whose names begin with `prefix`. */
  async scopes(prefix: string): Promise<SavedScope[]> {
    const rows = await this.use("read", (tables) => {
      const from = (table: (typeof SCOPED_TABLES)[number]) =>
        tables.selectFrom(table).select("scope").where("scope", "like", `${prefix}%`);
      const saved = from("saved_checks")
        .union(from("server_settings"))
        .union(from("bot_sightings"));
      return tables
        .selectFrom(saved.as("saved"))
        .leftJoin("bot_sightings", "bot_sightings.scope", "saved.scope")
        .select(["saved.scope", "bot_sightings.saved_at"])
        .execute();
    });
    return rows.map(({ scope, saved_at }) => ({
      scope,
      botSeenAt: saved_at ? new Date(saved_at) : undefined,
    }));
  }

  /** Everything from before a server removed the app. It may have added it again since. */
  forgetScope(scope: string, removedAt: Date): Promise<void> {
    return this.use("write", (tables) =>
      tables.transaction().execute(async (transaction) => {
        for (const table of SCOPED_TABLES) {
          await transaction
            .deleteFrom(table)
            .where("scope", "=", scope)
            .where("saved_at", "<=", removedAt.toISOString())
            .execute();
        }
      }),
    );
  }

  /** True for exactly one caller, however many processes ask. */
  claimEvent(eventId: string, now = new Date()): Promise<boolean> {
    const expiry = new Date(now.getTime() - EVENT_MEMORY_MS).toISOString();
    const row = { event_id: eventId, handled_at: now.toISOString() };
    return this.use("write", async (tables) => {
      await tables.deleteFrom("handled_events").where("handled_at", "<", expiry).execute();
      return insertIfNew(tables, "handled_events", row);
    });
  }

  close(): Promise<void> {
    return this.database.close();
  }

  private upsert(
    table: "slack_installations" | "bot_sightings",
    rows: readonly Tables[typeof table][],
  ): Promise<void> {
    return this.use("write", async (tables) => {
      for (const row of rows) {
        await tables
          .insertInto(table)
          .values(row)
          .onConflict((conflict) => conflict.column("scope").doUpdateSet(row))
          .execute();
      }
    });
  }

  private async use<Result>(access: "read" | "write", query: Query<Result>): Promise<Result> {
    try {
      this.migrated ??= this.migrate();
      await this.migrated;
      return await this.database[access](query);
    } catch (cause) {
      // What comes back may be an empty database, or an older backup.
      this.migrated = undefined;
      throw new StoreUnavailable("The database could not be used", { cause });
    }
  }

  /** It looks first, since even a migration with nothing to do needs the write lock. */
  private async migrate(): Promise<void> {
    const provider = { getMigrations: async () => MIGRATIONS };
    const known = await this.database.read((db) => new Migrator({ db, provider }).getMigrations());
    if (known.every(({ executedAt }) => executedAt)) return;
    await this.database.write(async (db) => {
      const { error } = await new Migrator({ db, provider }).migrateToLatest();
      if (error) throw error;
    });
  }
}

const checksOf = (tables: Kysely<Tables>, { scope, userId }: Saver) =>
  tables.selectFrom("saved_checks").where("scope", "=", scope).where("user_id", "=", userId);

async function insertIfNew(
  tables: Kysely<Tables>,
  table: "saved_checks" | "handled_events",
  row: Tables[typeof table],
): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await tables
    .insertInto(table)
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

function toCheck(row: Selectable<Tables["saved_checks"]>): SavedCheck {
  const { saved_at, sketch, gaps, fps, game } = row;
  const setup = { fps: fps ?? undefined, game: game as GameId, ...toRules(row) };
  return { savedAt: new Date(saved_at), sketch, gaps, ...setup };
}

const toRules = ({ cooldown_ms, window_ms }: RuleColumns): ServerRules => ({
  cooldown: cooldown_ms ?? undefined,
  window: window_ms ?? undefined,
});
