/**
 * Reads each file in a worker with limits on time and memory. The worker is a process, because a
 * thread that outgrows its heap in one allocation takes the whole server down with it.
 */

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import PQueue from "p-queue";
import type { Contents } from "../inputs/classify.ts";
import { combine } from "../inputs/combine.ts";
import { checkSize, MAX_FILE_BYTES, MAX_FILES } from "../inputs/limits.ts";
import { Refusal } from "../reply/refusal.ts";
import { assetPath } from "../runtime/assets.ts";
import type { AttachedFile, Request } from "./request.ts";

/** Each platform has its own, in case its file host hangs. */
const CONCURRENT_DOWNLOADS = 4;
const LARGE_FILE_BYTES = 2 * 2 ** 20;
/** The worker's garbage is short-lived, and V8's default would hold 48 MiB of it. */
const SEMI_SPACE_MIB = 2;
export const WORKER_LIMITS = { timeMs: 15_000, heapMiB: 192 };

export async function classifyInWorker(
  bytes: Uint8Array,
  { timeMs, heapMiB } = WORKER_LIMITS,
): Promise<Contents> {
  const running = promisify(execFile)(
    process.execPath,
    [
      `--max-old-space-size=${heapMiB}`,
      `--max-semi-space-size=${SEMI_SPACE_MIB}`,
      // It runs beside the server, so its peak matters more than its speed.
      "--optimize-for-size",
      "--single-threaded",
      assetPath("file-worker.js"),
    ],
    { env: {}, timeout: timeMs, killSignal: "SIGKILL", maxBuffer: MAX_FILE_BYTES },
  );
  // A worker that dies early closes its input. Its exit says why.
  running.child.stdin?.on("error", () => {}).end(bytes);
  try {
    return JSON.parse((await running).stdout);
  } catch (error) {
    const { signalCode, killed } = running.child;
    if (!killed && signalCode !== "SIGABRT") throw error;
    throw new Refusal("That file is too much for me to work through. Send a shorter one.");
  }
}

const largeFileTurns = new Map<string, PQueue>();
const releases = new WeakMap<Uint8Array, () => void>();

/** Resolves to the function that ends the turn. */
function takeTurn(host: string): Promise<() => void> {
  const turns = largeFileTurns.get(host) ?? new PQueue({ concurrency: 1 });
  largeFileTurns.set(host, turns);
  return new Promise((begin) => turns.add(() => new Promise<void>(begin)));
}

/**
 * Collects a download for `Files.read`, which releases it. The worker reads one file at a time,
 * so large ones wait at their host, not in memory.
 */
export async function holdFile(
  host: string,
  reportedBytes: number,
  open: () => Promise<AsyncIterable<Uint8Array>>,
): Promise<Uint8Array> {
  // It grows without a copy, and shrinking it frees the memory without waiting for a collection.
  const memory = new ArrayBuffer(0, { maxByteLength: MAX_FILE_BYTES });
  const bytes = new Uint8Array(memory);
  const endTurn = reportedBytes > LARGE_FILE_BYTES ? await takeTurn(host) : undefined;
  const release = () => {
    memory.resize(0);
    endTurn?.();
  };
  try {
    for await (const chunk of await open()) {
      const offset = bytes.length;
      checkSize(offset + chunk.length);
      memory.resize(offset + chunk.length);
      bytes.set(chunk, offset);
    }
  } catch (error) {
    release();
    throw error;
  }
  releases.set(bytes, release);
  return bytes;
}

/** One file that is too large should not cost the others their answer. */
function asUnreadable(error: unknown): Contents {
  if (!(error instanceof Refusal) || error.cause) throw error;
  return { kind: "unreadable", reason: error.message, isRecognised: true };
}

export class Files {
  private readonly downloads: Partial<Record<Request["platform"], PQueue>> = {};
  private readonly worker = new PQueue({ concurrency: 1 });

  async readAll(platform: Request["platform"], files: readonly AttachedFile[]): Promise<Contents> {
    if (files.length > MAX_FILES)
      throw new Refusal(`I read up to ${MAX_FILES} files at once. Send the ones that matter.`);
    const contents: Contents[] = [];
    // Each is released before the next is fetched, so no message waits for a turn that it holds.
    for (const file of files) {
      const reading = this.read(platform, file);
      contents.push(await (files.length > 1 ? reading.catch(asUnreadable) : reading));
    }
    return combine(contents);
  }

  private read(
    platform: Request["platform"],
    download: () => Promise<Uint8Array>,
  ): Promise<Contents> {
    this.downloads[platform] ??= new PQueue({ concurrency: CONCURRENT_DOWNLOADS });
    return this.downloads[platform].add(async () => {
      const bytes = await download();
      // Small files go first, so that a config does not wait behind long logs.
      return this.worker
        .add(() => classifyInWorker(bytes), { priority: -bytes.length })
        .finally(releases.get(bytes));
    });
  }
}
