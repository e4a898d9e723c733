import type { Kysely } from "kysely";
import type { Tables } from "./schema.ts";

export type DatabaseLocation = { readonly postgresUrl: string } | { readonly sqlitePath: string };

/** A database that takes longer is treated as down, and the answer goes out without it. */
export const TIMEOUT_MS = 2000;

export type Query<Result> = (tables: Kysely<Tables>) => Promise<Result>;

/** What the store needs of SQLite or PostgreSQL. Neither waits for a lock on the main thread. */
export interface Database {
  read<Result>(query: Query<Result>): Promise<Result>;
  /** Resolves only once the change is on disk. */
  write<Result>(query: Query<Result>): Promise<Result>;
  close(): Promise<void>;
}

export class StoreUnavailable extends Error {
  override readonly name = "StoreUnavailable";
}
