/**
 * SQLite through libsql, which never resets a prepared statement that fails. That connection's
 * later writes then report success and are lost. So every query runs between an explicit BEGIN
 * and COMMIT, which take the locks and cannot fail silently, and any error ends the connection.
 */
import { constants, existsSync, mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import {
  type CompiledQuery,
  type DatabaseConnection,
  DummyDriver,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import Libsql from "libsql/promise";
import PQueue from "p-queue";
import pRetry from "p-retry";
import { type Database, type Query, TIMEOUT_MS } from "./database.ts";
import type { Tables } from "./schema.ts";

/** With a write-ahead log, readers block no save. Commits are synced, and deletions overwritten. */
const SET_UP = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON";
const BEGIN_READ = "BEGIN; SELECT 1 FROM sqlite_master LIMIT 1";
const BEGIN_WRITE = "BEGIN IMMEDIATE";

/** Waiting happens between turns, so that a save that is locked out holds up no read. */
const WHILE_LOCKED = {
  retries: Number.POSITIVE_INFINITY,
  maxRetryTime: TIMEOUT_MS,
  minTimeout: 10,
  maxTimeout: 200,
  shouldRetry: ({ error }: { error: Error }) =>
    "code" in error && String(error.code).startsWith("SQLITE_BUSY"),
};

export function sqliteDatabase(path: string): Database {
  const turns = new PQueue({ concurrency: 1 });
  let connection: Connection | undefined;

  async function disconnect(): Promise<void> {
    await connection?.close();
    connection = undefined;
  }

  function inTurn<Result>(work: (connection: Connection) => Promise<Result>): Promise<Result> {
    const attempt = async () => {
      try {
        connection ??= new Connection(path);
        return await work(connection);
      } catch (error) {
        await disconnect();
        throw error;
      }
    };
    return pRetry(() => turns.add(attempt), WHILE_LOCKED);
  }

  return {
    read: (query) => inTurn((open) => open.transact(BEGIN_READ, query)),
    write: (query) =>
      inTurn(async (open) => {
        open.checkFile();
        const result = await open.transact(BEGIN_WRITE, query);
        await open.emptyLog();
        return result;
      }),
    close: () =>
      turns.add(async () => {
        await connection?.emptyLog();
        await disconnect();
      }),
  };
}

interface Statement {
  readonly reader: boolean;
  all(parameters: readonly unknown[]): Promise<unknown[]>;
  run(parameters: readonly unknown[]): { changes: number };
}

/** libsql's `exec`, which does all the locking and syncing here, runs off the main thread. */
class Connection implements DatabaseConnection {
  private readonly libsql: Libsql;
  private readonly inode: number;
  private readonly ready: Promise<void>;
  /** Reused, since only the garbage collector can free one. */
  private readonly statements = new Map<string, Statement>();
  private readonly tables = new Kysely<Tables>({
    dialect: {
      createAdapter: () => new SqliteAdapter(),
      createIntrospector: (tables) => new SqliteIntrospector(tables),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      // The dummy starts no transactions of its own.
      createDriver: () => Object.assign(new DummyDriver(), { acquireConnection: async () => this }),
    },
  });

  constructor(private readonly path: string) {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    // SQLite would give its log files the same mode, and they would stay read-only afterwards.
    if (existsSync(path)) writableInode(path);
    this.libsql = new Libsql(path, {});
    this.inode = writableInode(path);
    this.ready = this.libsql.exec(SET_UP);
  }

  /** A write to a file that has been deleted or replaced would succeed, and be lost. */
  checkFile(): void {
    if (writableInode(this.path) !== this.inode) throw new Error("The database file was replaced");
  }

  async transact<Result>(begin: string, query: Query<Result>): Promise<Result> {
    await this.ready;
    await this.libsql.exec(begin);
    const result = await query(this.tables);
    await this.libsql.exec("COMMIT");
    return result;
  }

  /**
   * Keeps the main file whole for whoever copies it, and deleted rows out of the log. While a
   * backup is reading this does nothing, and the log is just as safe on disk.
   */
  emptyLog(): Promise<void> {
    return this.libsql.exec("PRAGMA wal_checkpoint(TRUNCATE)").catch(() => {});
  }

  async close(): Promise<void> {
    // The connection would live on, with any lock, until its statements are collected.
    await this.ready.then(() => this.libsql.exec("ROLLBACK")).catch(() => {});
    this.libsql.close();
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery) {
    const statement: Statement = this.statements.get(sql) ?? (await this.libsql.prepare(sql));
    this.statements.set(sql, statement);
    return statement.reader
      ? { rows: (await statement.all(parameters)) as Row[] }
      : { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
  }

  streamQuery(): never {
    throw new Error("The store does not stream");
  }
}

function writableInode(path: string): number {
  const { mode, ino } = statSync(path);
  if (!(mode & constants.S_IWUSR)) throw new Error("The database file is read-only");
  return ino;
}
