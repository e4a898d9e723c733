/** What one player saves in one server. Who may see it is for the caller to decide. */

import type { Kysely } from "kysely";
import type { GameId } from "../core/games.ts";
import {
  MAX_SAVED_CHECKS,
  type Measurements,
  type PlayerHistory,
  type SavedCap,
  type SavedCheck,
  type SaveOutcome,
  type Student,
} from "../core/scroll/progress.ts";
import type { Database, Query } from "./database.ts";
import { fromMeasurement, insertIfNew, toCap, toCheck, toResult } from "./rows.ts";
import type { PLAYER_TABLES, Tables } from "./schema.ts";
import { studentsIn } from "./students.ts";

export interface Saver {
  readonly scope: string;
  readonly userId: string;
}

type PlayerTable = (typeof PLAYER_TABLES)[number];

const keyOf = ({ scope, userId }: Saver) => ({ scope, user_id: userId });

/** A player's rows in each table. */
function rowsOf(tables: Kysely<Tables>, player: Saver) {
  const key = keyOf(player);
  return {
    checks: tables.selectFrom("saved_checks").where((row) => row.and(key)),
    results: tables.selectFrom("saved_results").where((row) => row.and(key)),
    caps: tables.selectFrom("saved_caps").where((row) => row.and(key)),
    sharing: tables.selectFrom("sharers").where((row) => row.and(key)),
  };
}

async function deleteRows(tables: Kysely<Tables>, table: PlayerTable, player: Saver) {
  const { numDeletedRows } = await tables
    .deleteFrom(table)
    .where((row) => row.and(keyOf(player)))
    .executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}

export class Players {
  constructor(private readonly database: Database) {}

  history(player: Saver): Promise<PlayerHistory> {
    return this.database.read(async (tables) => {
      const { checks, results, caps, sharing } = rowsOf(tables, player);
      const shared = await sharing.selectAll().executeTakeFirst();
      return {
        checks: (await checks.selectAll().orderBy("saved_at").orderBy("message_id").execute()).map(
          toCheck,
        ),
        results: (
          await results.selectAll().orderBy("saved_at").orderBy("message_id").execute()
        ).map(toResult),
        caps: (await caps.selectAll().orderBy("saved_at").execute()).map(toCap),
        sharedAt: shared && new Date(shared.saved_at),
      };
    });
  }

  /** The latest check, and among `caps`, the latest cap in each game, however it was saved. */
  defaults(player: Saver): Promise<{ check: SavedCheck | undefined; caps: SavedCap[] }> {
    return this.database.read(async (tables) => {
      const { checks, caps } = rowsOf(tables, player);
      const latest = await checks
        .selectAll()
        .orderBy("saved_at", "desc")
        .limit(1)
        .executeTakeFirst();
      const withChecks = await checks
        .where("fps", "is not", null)
        .select(({ fn }) => ["scope", "user_id", "game", "fps", fn.max("saved_at").as("saved_at")])
        .groupBy(["scope", "user_id", "game", "fps"])
        .$narrowType<{ fps: number }>()
        .execute();
      const alone = await caps.selectAll().execute();
      return { check: latest && toCheck(latest), caps: [...withChecks, ...alone].map(toCap) };
    });
  }

  latestIn(player: Saver, game: GameId): Promise<Measurements> {
    return this.database.read(async (tables) => {
      const { checks, results } = rowsOf(tables, player);
      const [check] = await checks
        .selectAll()
        .where("game", "=", game)
        .orderBy("saved_at", "desc")
        .limit(1)
        .execute();
      const [result] = await results
        .selectAll()
        .where("game", "=", game)
        .orderBy("saved_at", "desc")
        .limit(1)
        .execute();
      return { check: check && toCheck(check), result: result && toResult(result) };
    });
  }

  async isSharing(player: Saver): Promise<boolean> {
    const rows = await this.database.read((tables) =>
      rowsOf(tables, player).sharing.selectAll().execute(),
    );
    return rows.length > 0;
  }

  students(scope: string): Promise<Student[]> {
    return studentsIn(this.database, scope);
  }

  /** All of it, or none. */
  save(player: Saver, messageId: string, { check, result }: Measurements): Promise<SaveOutcome> {
    const key = { ...keyOf(player), message_id: messageId };
    const rows = [
      check && (["saved_checks", { ...key, ...fromMeasurement(check) }] as const),
      result &&
        ([
          "saved_results",
          { ...key, ...fromMeasurement(result), habit: result.habit ?? null },
        ] as const),
    ].filter((row) => row !== undefined);
    return this.transact(async (tables) => {
      for (const [table] of rows) {
        const saved = await tables
          .selectFrom(table)
          .select("message_id")
          .where((row) => row.and(keyOf(player)))
          .execute();
        if (saved.some(({ message_id }) => message_id === messageId)) return "repeated";
        if (saved.length >= MAX_SAVED_CHECKS) return "full";
      }
      for (const [table, row] of rows)
        if (!(await insertIfNew(tables, table, row))) return "repeated";
      return "saved";
    });
  }

  /** In place of the one for that game. */
  async saveCap(player: Saver, { savedAt, game, fps }: SavedCap): Promise<void> {
    const changes = { fps, saved_at: savedAt.toISOString() };
    await this.database.write((tables) =>
      tables
        .insertInto("saved_caps")
        .values({ ...keyOf(player), game, ...changes })
        .onConflict((conflict) =>
          conflict.columns(["scope", "user_id", "game"]).doUpdateSet(changes),
        )
        .execute(),
    );
  }

  /** False if they have saved nothing, so that a button from before a deletion shares nothing later. */
  share(player: Saver, now: Date): Promise<boolean> {
    return this.database.write(async (tables) => {
      const { checks, results, caps } = rowsOf(tables, player);
      const saved = checks.select("game").union([results.select("game"), caps.select("game")]);
      if ((await saved.execute()).length === 0) return false;
      await insertIfNew(tables, "sharers", { ...keyOf(player), saved_at: now.toISOString() });
      return true;
    });
  }

  async stopSharing(player: Saver): Promise<void> {
    await this.database.write((tables) => deleteRows(tables, "sharers", player));
  }

  /** Resolves to how many of each there were. */
  forget(player: Saver) {
    return this.transact(async (tables) => {
      await deleteRows(tables, "sharers", player);
      return {
        checks: await deleteRows(tables, "saved_checks", player),
        results: await deleteRows(tables, "saved_results", player),
        caps: await deleteRows(tables, "saved_caps", player),
      };
    });
  }

  private transact<Result>(query: Query<Result>): Promise<Result> {
    return this.database.write((tables) => tables.transaction().execute(query));
  }
}
