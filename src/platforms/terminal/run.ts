import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { assetPath } from "../../assets.ts";
import { parseLine } from "../../calls/line.ts";
import { HELP } from "../../commands/index.ts";
import { plainText } from "../../commands/kit/reply.ts";
import { readLimitedText } from "../../inputs/limits.ts";
import { Refusal } from "../../inputs/refusal.ts";
import { Answerer } from "../../service/answerer.ts";
import { Coach } from "../../service/coach.ts";
import type { Answer } from "../../service/exchange.ts";
import { createLog } from "../../service/log.ts";
import { Workshop } from "../../service/workshop.ts";
import { type Invocation, readArgv } from "./argv.ts";

const EXIT = { ok: 0, failed: 1, badInput: 2 };

const USAGE = `Usage: hopcoach <command> [options] [--file path] [--out chart.png] [--json]
       hopcoach serve`;

export interface Output {
  readonly stdout: { write(text: string): unknown };
  readonly stderr: { write(text: string): unknown };
}

/** A file that cannot be opened is the user's to fix, not a failure. */
const asRefusal = (action: string) => (error: NodeJS.ErrnoException) => {
  throw error.syscall ? new Refusal(`Could not ${action} (${error.code}). Check the path.`) : error;
};

const readFile = (path: string) =>
  readLimitedText(path === "-" ? process.stdin : createReadStream(path)).catch(
    asRefusal("read that file"),
  );

async function print(
  { command, input, reply, png }: Answer,
  { outPath, isJson }: Invocation,
  { stdout, stderr }: Output,
) {
  if (outPath && png) await writeFile(outPath, png).catch(asRefusal("write the chart"));
  if (outPath && !png) stderr.write("This answer has no chart, so no file was written.\n");
  const text = plainText(reply);
  if (isJson)
    return void stdout.write(`${JSON.stringify({ command, input, result: reply.result, text })}\n`);
  stdout.write(`${text}\n`);
  if (command === HELP.name) stdout.write(`\n${USAGE}\n`);
}

/** Answers one question, and resolves to the exit status. */
export async function runTerminal(argv: readonly string[], output: Output): Promise<number> {
  let status = EXIT.ok;
  const refuse = async (message: string, outcome = "refused") => {
    output.stderr.write(`${message}\n`);
    status = outcome === "refused" ? EXIT.badInput : EXIT.failed;
  };

  let invocation: Invocation;
  try {
    invocation = readArgv(argv);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await refuse(error.message);
    return status;
  }
  const { line, filePath, outPath } = invocation;

  const log = createLog("error", [], output.stderr);
  const recorder = { url: pathToFileURL(assetPath("recorder.html")).href };
  // Loading the canvas takes longer than any answer, so it waits until a chart is wanted.
  const workshop = new Workshop(async (chart) =>
    (await import("../../render/png.ts")).renderPng(chart),
  );
  const answerer = new Answerer({ workshop, log, store: undefined, recorderFor: () => recorder });
  await new Coach({ answerer, log, limits: { perUserPerMinute: 1, inFlight: 1 } }).handle(
    {
      platform: "terminal",
      read: () => parseLine(line),
      file: filePath === undefined ? undefined : () => readFile(filePath),
      skipsChart: outPath === undefined,
    },
    { send: (answer) => print(answer, invocation, output), refuse },
  );
  return status;
}
