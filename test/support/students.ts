import type Database from "libsql";
import { range } from "../../src/core/arithmetic.ts";
import { toSketch } from "../../src/core/scroll/sketch.ts";

const GAMES = ["cs2", "cs2", "ckz", "kzt"];

/** Fills a migrated SQLite database with students who share, each with a check a day and a review a week. */
export function enrol(
  database: Database.Database,
  scope: string,
  students: number,
  checksEach: number,
): void {
  const insertInto = (table: string, columns: number) =>
    database.prepare(`insert into ${table} values (${Array(columns).fill("?")})`);
  const [sharer, check, result] = [
    insertInto("sharers", 3),
    insertInto("saved_checks", 10),
    insertInto("saved_results", 12),
  ];
  const sketches = range(0, 96).map((pace) =>
    toSketch(range(1, 80).map((gap) => (9 + pace / 3) * (1 + 0.3 * Math.sin(gap * (pace + 1))))),
  );
  const dateOf = (day: number) => new Date(Date.UTC(2026, 0, day)).toISOString();
  database.exec("begin");
  for (const student of range(1, students)) {
    const id = String(10n ** 18n + BigInt(student));
    const game = GAMES[student % GAMES.length];
    sharer.run(scope, id, dateOf(1));
    for (const day of range(1, checksEach)) {
      const key = [scope, id, String(day), dateOf(day)];
      check.run(
        ...key,
        sketches[(31 * student + 5 * day) % sketches.length],
        80,
        250 + (student % 7),
        game,
        null,
        null,
      );
      if ((student + day) % 7 === 0)
        result.run(
          ...key,
          "review",
          120,
          15 + ((student * day) % 50),
          "split",
          null,
          game,
          null,
          null,
        );
    }
  }
  database.exec("commit");
}
