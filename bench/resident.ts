/** The memory of the server and its file workers together, from Linux's /proc. */
import { readdirSync, readFileSync } from "node:fs";
import { sum } from "d3-array";

/** Empty once the process has gone. */
function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

const statusOf = (pid: number, field: "PPid" | "VmHWM") =>
  Number(new RegExp(`^${field}:\\s+(\\d+)`, "m").exec(readProc(pid, "status"))?.[1] ?? 0);

/** The kernel's high-water mark, so that a peak between two samples still counts. */
const peakMbOf = (pid: number) => (statusOf(pid, "VmHWM") * 1024) / 1e6;

/** Keeps the server's own peak, and the most that its workers' peaks came to at one time. */
export class ResidentPeaks {
  serverMb = 0;
  workersMb = 0;
  private readonly parentPids = new Map<number, number>();

  sample(): void {
    const pids = readdirSync("/proc").map(Number).filter(Number.isInteger);
    for (const pid of pids) {
      if (!this.parentPids.has(pid)) this.parentPids.set(pid, statusOf(pid, "PPid"));
    }
    // By name as well, because a child reports its parent's memory between fork and exec.
    const childrenOf = (parentPid: number, program: string) =>
      pids.filter(
        (pid) =>
          this.parentPids.get(pid) === parentPid && readProc(pid, "cmdline").includes(program),
      );
    for (const serverPid of childrenOf(process.pid, "hopcoach.js")) {
      const workersMb = sum(childrenOf(serverPid, "file-worker.js"), peakMbOf);
      this.serverMb = Math.max(this.serverMb, peakMbOf(serverPid));
      this.workersMb = Math.max(this.workersMb, workersMb);
    }
  }
}
