import { Migrator } from "kysely";
import { type Database, type Query, StoreUnavailable } from "./database.ts";
import { MIGRATIONS } from "./schema.ts";

/** Connects and migrates on first use, and again after a failure, so it outlives an outage. */
export function migrated(database: Database): Database {
  let migration: Promise<void> | undefined;

  async function use<Result>(access: "read" | "write", query: Query<Result>): Promise<Result> {
    try {
      migration ??= migrate(database);
      await migration;
      return await database[access](query);
    } catch (cause) {
      // What comes back may be an empty database, or an older backup.
      migration = undefined;
      throw new StoreUnavailable("The database could not be used", { cause });
    }
  }

  return {
    read: (query) => use("read", query),
    write: (query) => use("write", query),
    close: () => database.close(),
  };
}

/** It looks first, since even a migration with nothing to do needs the write lock. */
async function migrate(database: Database): Promise<void> {
  const provider = { getMigrations: async () => MIGRATIONS };
  const known = await database.read((db) => new Migrator({ db, provider }).getMigrations());
  if (known.every(({ executedAt }) => executedAt)) return;
  await database.write(async (db) => {
    const { error } = await new Migrator({ db, provider }).migrateToLatest();
    if (error) throw error;
  });
}
