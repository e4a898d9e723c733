import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const PROGRAM = fileURLToPath(new URL("../../dist/hopcoach.js", import.meta.url));

/** The built program in a process of its own, with only these settings and away from any real .env. */
export function spawnProgram(args: string[], settings: Record<string, string>, cwd = tmpdir()) {
  const child = spawn(process.execPath, [PROGRAM, ...args], { cwd, env: settings });
  const exited = once(child, "close").then(([status]) => status as number | null);
  const output = { stderr: "" };
  child.stderr.on("data", (chunk) => (output.stderr += chunk));
  return {
    output,
    exited,
    lines: createInterface(child.stdout),
    /** Resolves to the exit status. */
    kill(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
  };
}

export async function spawnServer(settings: Record<string, string>, cwd?: string) {
  const program = spawnProgram(["serve"], { PORT: "0", ...settings }, cwd);
  const { lines, exited, output } = program;
  const url = await new Promise<string>((resolve, reject) => {
    lines.on("line", (line) => {
      if (line.includes("Hopcoach is ready")) resolve(JSON.parse(line).url);
    });
    exited.then((status) => reject(new Error(`Exited with ${status}: ${output.stderr}`)));
  });
  return { ...program, url };
}
