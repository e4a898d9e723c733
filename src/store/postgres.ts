import { Kysely, PostgresDialect, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { type Database, TIMEOUT_MS } from "./database.ts";
import type { Tables } from "./schema.ts";

export function postgresDatabase(connectionString: string): Database {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
  });
  // A lost connection also fails its query, which is reported. Unheard, the event would end the process.
  const ignore = () => {};
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  const tables = new Kysely<Tables>({
    dialect: new PostgresDialect({
      pool: { connect: () => pool.connect().then(discardedOnFault), end: () => pool.end() },
    }),
  });
  return {
    read: (query) => query(tables),
    write: (query) => query(tables),
    close: () => tables.destroy(),
  };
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
