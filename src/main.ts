#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";

// Each side is loaded on demand, so that a question in the terminal does not wait for the chat libraries.
const argv = process.argv.slice(2);
if (argv[0] === "serve") {
  // On a large machine V8 lets garbage, and the PNGs that it holds, pile up to twice the memory
  // that the server needs. This makes it collect sooner; it must be set before much is loaded.
  setFlagsFromString("--heap-growing-percent=26");
  const { serve } = await import("./serve.ts");
  // The chat libraries leave timers behind.
  process.exit(await serve(argv.slice(1)));
} else {
  const { runTerminal } = await import("./platforms/terminal/run.ts");
  process.exitCode = await runTerminal(argv, process);
}
