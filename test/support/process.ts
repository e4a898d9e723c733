import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const PROGRAM = fileURLToPath(new URL("../../dist/hopcoach.js", import.meta.url));

/** The built server in a process of its own, with only these settings and away from any real .env. */
export async function spawnServer(settings: Record<string, string>, cwd = tmpdir()) {
  const child = spawn(process.execPath, [PROGRAM, "serve"], {
    cwd,
    env: { PORT: "0", ...settings },
  });
  const exited = once(child, "close").then(([status]) => status as number | null);
  const output = { stderr: "" };
  child.stderr.on("data", (chunk) => (output.stderr += chunk));
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on("line", (line) => {
      if (line.includes("Hopcoach is ready")) resolve(JSON.parse(line).url);
    });
    exited.then((status) => reject(new Error(`Exited with ${status}: ${output.stderr}`)));
  });
  return {
    url,
    output,
    /** Resolves to the exit status. */
    kill(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
  };
}
