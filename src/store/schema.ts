/** The tables, and the numbered migrations that make them on both SQLite and PostgreSQL. */
import type { Migration } from "kysely";

/** Times are ISO 8601 text, which both databases sort alike. A scope is one server or workspace. */
export interface Tables {
  saved_checks: {
    scope: string;
    user_id: string;
    /** The message whose Save button was pressed, so that a second press saves nothing. */
    message_id: string;
    saved_at: string;
    sketch: string;
    gaps: number;
    fps: number | null;
    game: string;
  };
  server_settings: { scope: string; game: string };
  handled_events: { event_id: string; handled_at: string };
  slack_installations: { scope: string; sealed: string };
}

/** Never edit a released migration: add the next. SQLite runs them outside a transaction, so each step must be safe to repeat. */
export const MIGRATIONS: Record<string, Migration> = {
  "0001-initial": {
    async up({ schema }) {
      await schema
        .createTable("saved_checks")
        .ifNotExists()
        .addColumn("scope", "text", (column) => column.notNull())
        .addColumn("user_id", "text", (column) => column.notNull())
        .addColumn("message_id", "text", (column) => column.notNull())
        .addColumn("saved_at", "text", (column) => column.notNull())
        .addColumn("sketch", "text", (column) => column.notNull())
        .addColumn("gaps", "integer", (column) => column.notNull())
        .addColumn("fps", "double precision")
        .addColumn("game", "text", (column) => column.notNull())
        .addPrimaryKeyConstraint("saved_checks_key", ["scope", "user_id", "message_id"])
        .execute();
      for (const [table, key, value] of [
        ["server_settings", "scope", "game"],
        ["handled_events", "event_id", "handled_at"],
        ["slack_installations", "scope", "sealed"],
      ] as const) {
        await schema
          .createTable(table)
          .ifNotExists()
          .addColumn(key, "text", (column) => column.primaryKey())
          .addColumn(value, "text", (column) => column.notNull())
          .execute();
      }
      await schema
        .createIndex("handled_events_by_time")
        .ifNotExists()
        .on("handled_events")
        .column("handled_at")
        .execute();
    },
  },
};
