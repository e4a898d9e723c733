/** A throwaway PostgreSQL on loopback, from POSTGRES_BIN or Debian's package. */
import { execFileSync } from "node:child_process";
import { chownSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { freePort } from "./world.ts";

const DEBIAN_ROOT = "/usr/lib/postgresql";

export async function startPostgres() {
  const bin =
    process.env.POSTGRES_BIN ??
    join(DEBIAN_ROOT, readdirSync(DEBIAN_ROOT).sort().at(-1) ?? "", "bin");
  const folder = mkdtempSync(join(tmpdir(), "hopcoach-postgres-"));
  const port = String(await freePort());

  // PostgreSQL refuses to run as root.
  const idOf = (flag: string) => Number(execFileSync("id", [flag, "postgres"]));
  const user = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...args: string[]) =>
    void execFileSync(join(bin, program), args, { ...user, cwd: folder, stdio: "ignore" });

  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
  const start = () => run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options);
  const stop = () => run("pg_ctl", "stop", "-D", "data", "-m", "immediate");
  run("initdb", "-D", "data", "-U", "hopcoach", "-A", "trust", "--no-sync");
  start();
  afterAll(() => {
    stop();
    rmSync(folder, { recursive: true });
  });

  let databases = 0;
  return {
    start,
    stop,
    runSql: (url: string, statements: string) =>
      run("psql", url, "-v", "ON_ERROR_STOP=1", "-c", statements),
    /** The URL of a new, empty database. */
    newDatabase(): string {
      const name = `test${++databases}`;
      run("createdb", "-h", "127.0.0.1", "-p", port, "-U", "hopcoach", name);
      return `postgres://hopcoach@127.0.0.1:${port}/${name}`;
    },
  };
}
