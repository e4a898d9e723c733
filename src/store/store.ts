import { Kysely, Migrator, type Selectable, sql } from "kysely";
import type { SavedCheck } from "../commands/kit/command.ts";
import type { GameId } from "../core/games.ts";
import { type DatabaseLocation, dialectFor } from "./dialects.ts";
import { StoreUnavailable } from "./errors.ts";
import { MIGRATIONS, type Tables } from "./schema.ts";

export interface Player {
  readonly scope: string;
  readonly userId: string;
}

/** Longer than Slack goes on retrying an event. */
const EVENT_MEMORY_MS = 60 * 60 * 1000;

/** Connects and migrates on first use, and again after a failure, so it outlives an outage. */
export class Store {
  private readonly database: Kysely<Tables>;
  private migrated: Promise<void> | undefined;

  constructor(location: DatabaseLocation) {
    this.database = new Kysely<Tables>({ dialect: dialectFor(location) });
  }

  async ping(): Promise<void> {
    await this.use((database) => sql`select 1`.execute(database));
  }

  /** Oldest first; with `limit`, only that many of the latest. */
  async checks({ scope, userId }: Player, limit?: number): Promise<SavedCheck[]> {
    const rows = await this.use((database) =>
      database
        .selectFrom("saved_checks")
        .selectAll()
        .where("scope", "=", scope)
        .where("user_id", "=", userId)
        .orderBy("saved_at", "desc")
        .$if(limit !== undefined, (query) => query.limit(limit ?? 0))
        .execute(),
    );
    return rows.map(toCheck).reverse();
  }

  /** False if this message was saved before. */
  async saveCheck(
    { scope, userId }: Player,
    messageId: string,
    check: SavedCheck,
  ): Promise<boolean> {
    const { savedAt, fps = null, ...rest } = check;
    const row = {
      ...rest,
      scope,
      fps,
      user_id: userId,
      message_id: messageId,
      saved_at: savedAt.toISOString(),
    };
    return this.insertIfNew("saved_checks", row);
  }

  async forgetPlayer({ scope, userId }: Player): Promise<number> {
    const { numDeletedRows } = await this.use((database) =>
      database
        .deleteFrom("saved_checks")
        .where("scope", "=", scope)
        .where("user_id", "=", userId)
        .executeTakeFirstOrThrow(),
    );
    return Number(numDeletedRows);
  }

  async defaultGame(scope: string): Promise<GameId | undefined> {
    const row = await this.use((database) =>
      database
        .selectFrom("server_settings")
        .select("game")
        .where("scope", "=", scope)
        .executeTakeFirst(),
    );
    return row?.game as GameId | undefined;
  }

  async setDefaultGame(scope: string, game: GameId): Promise<void> {
    await this.upsert("server_settings", { scope, game, saved_at: new Date().toISOString() });
  }

  async installation(scope: string): Promise<string | undefined> {
    const row = await this.use((database) =>
      database
        .selectFrom("slack_installations")
        .select("sealed")
        .where("scope", "=", scope)
        .executeTakeFirst(),
    );
    return row?.sealed;
  }

  async saveInstallation(scope: string, sealed: string): Promise<void> {
    await this.upsert("slack_installations", { scope, sealed, saved_at: new Date().toISOString() });
  }

  async forgetInstallation(scope: string): Promise<void> {
    await this.use((database) =>
      database.deleteFrom("slack_installations").where("scope", "=", scope).execute(),
    );
  }

  /** The scopes with anything saved whose names begin with `prefix`. */
  async scopes(prefix: string): Promise<string[]> {
    const rows = await this.use((database) => {
      const from = (table: "saved_checks" | "server_settings") =>
        database.selectFrom(table).select("scope").where("scope", "like", `${prefix}%`);
      return from("saved_checks").union(from("server_settings")).execute();
    });
    return rows.map(({ scope }) => scope);
  }

  /** Everything from before a server removed the app. It may have added it again since. */
  async forgetScope(scope: string, removedAt: Date): Promise<void> {
    await this.use((database) =>
      database.transaction().execute(async (transaction) => {
        for (const table of ["saved_checks", "server_settings", "slack_installations"] as const) {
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
  async claimEvent(eventId: string, now = new Date()): Promise<boolean> {
    const expiry = new Date(now.getTime() - EVENT_MEMORY_MS).toISOString();
    await this.use((database) =>
      database.deleteFrom("handled_events").where("handled_at", "<", expiry).execute(),
    );
    return this.insertIfNew("handled_events", { event_id: eventId, handled_at: now.toISOString() });
  }

  close(): Promise<void> {
    return this.database.destroy();
  }

  private async insertIfNew(
    table: "saved_checks" | "handled_events",
    row: Tables[typeof table],
  ): Promise<boolean> {
    const { numInsertedOrUpdatedRows } = await this.use((database) =>
      database
        .insertInto(table)
        .values(row)
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow(),
    );
    return numInsertedOrUpdatedRows === 1n;
  }

  private async upsert(
    table: "server_settings" | "slack_installations",
    row: Tables[typeof table],
  ): Promise<void> {
    await this.use((database) =>
      database
        .insertInto(table)
        .values(row)
        .onConflict((conflict) => conflict.column("scope").doUpdateSet(row))
        .execute(),
    );
  }

  private async use<Result>(query: (database: Kysely<Tables>) => Promise<Result>): Promise<Result> {
    try {
      this.migrated ??= this.migrate();
      await this.migrated;
      return await query(this.database);
    } catch (cause) {
      throw new StoreUnavailable("The database could not be used", { cause });
    }
  }

  private async migrate(): Promise<void> {
    const provider = { getMigrations: async () => MIGRATIONS };
    const { error } = await new Migrator({ db: this.database, provider }).migrateToLatest();
    if (!error) return;
    this.migrated = undefined;
    throw error;
  }
}

function toCheck({
  saved_at,
  sketch,
  gaps,
  fps,
  game,
}: Selectable<Tables["saved_checks"]>): SavedCheck {
  return { savedAt: new Date(saved_at), sketch, gaps, fps: fps ?? undefined, game: game as GameId };
}
