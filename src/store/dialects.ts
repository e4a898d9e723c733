import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import {
  type Dialect,
  PostgresDialect,
  type PostgresPoolClient,
  type SqliteDatabase,
  SqliteDialect,
} from "kysely";
import Database from "libsql";
import pg from "pg";

export type DatabaseLocation = { readonly postgresUrl: string } | { readonly sqlitePath: string };

/** A database that takes longer is treated as down, and the answer goes out without it. */
const TIMEOUT_MS = 2000;

export function dialectFor(location: DatabaseLocation): Dialect {
  return "postgresUrl" in location ? postgres(location.postgresUrl) : sqlite(location.sqlitePath);
}

function postgres(connectionString: string): Dialect {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
  });
  // A lost connection also fails its query, which is reported. Unheard, the event would end the process.
  const ignore = () => {};
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  return new PostgresDialect({
    pool: { connect: () => pool.connect().then(discardedOnFault), end: () => pool.end() },
  });
}

/** The pool would reuse a connection whose query timed out, though it may never answer again. */
function discardedOnFault(client: pg.PoolClient): PostgresPoolClient {
  let isSuspect = false;
  const query = (text: string, values: unknown[]) =>
    client.query(text, values).catch((error) => {
      isSuspect ||= !(error instanceof pg.DatabaseError);
      throw error;
    });
  // Kysely's type also has cursors, which the store does not use.
  return {
    query: query as unknown as PostgresPoolClient["query"],
    release: () => client.release(isSuspect),
  };
}

function sqlite(path: string): Dialect {
  return new SqliteDialect({
    async database() {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      const database = new Database(path);
      // A confirmed save is on disk, and a deleted one is overwritten.
      database.exec(
        `PRAGMA busy_timeout = ${TIMEOUT_MS}; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON`,
      );
      return database as SqliteDatabase;
    },
  });
}
