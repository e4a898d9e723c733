import Database from "libsql";
import { onTestFinished } from "vitest";

/** A connection of its own, such as a backup or an operator would have. */
export function anotherProgram(path: string) {
  const database = new Database(path, { timeout: 5000 });
  onTestFinished(() => void database.close());
  return database;
}
