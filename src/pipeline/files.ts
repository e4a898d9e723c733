/**
 * Reads each file in a worker with limits on time and memory. The worker is a process, because a
 * thread that outgrows its heap in one allocation takes the whole server down with it.
 */

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import PQueue from "p-queue";
import type { Contents } from "../inputs/classify.ts";
import { MAX_FILE_BYTES } from "../inputs/limits.ts";
import { Refusal } from "../reply/refusal.ts";
import { assetPath } from "../runtime/assets.ts";
import type { Request } from "./request.ts";

/** Bounds the bytes held in memory. Each platform has its own, in case its file host hangs. */
const CONCURRENT_DOWNLOADS = 4;
export const WORKER_LIMITS = { timeMs: 15_000, heapMiB: 192 };

export async function classifyInWorker(
  bytes: Uint8Array,
  { timeMs, heapMiB } = WORKER_LIMITS,
): Promise<Contents> {
  const running = promisify(execFile)(
    process.execPath,
    [`--max-old-space-size=${heapMiB}`, assetPath("file-worker.js")],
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

export class Files {
  private readonly downloads: Partial<Record<Request["platform"], PQueue>> = {};
  private readonly worker = new PQueue({ concurrency: 1 });

  read(platform: Request["platform"], download: () => Promise<Uint8Array>): Promise<Contents> {
    this.downloads[platform] ??= new PQueue({ concurrency: CONCURRENT_DOWNLOADS });
    return this.downloads[platform].add(async () => {
      const bytes = await download();
      // Small files go first, so that a config does not wait behind long logs.
      return this.worker.add(() => classifyInWorker(bytes), { priority: -bytes.length });
    });
  }
}
