import { median } from "d3-array";

/** Runs the tasks in turn, so that they share whatever else the machine is doing, and gives each one's median. */
export async function medianMs(
  tasks: readonly (() => unknown)[],
  rounds: number,
  warmUps = 5,
): Promise<number[]> {
  const samples = tasks.map((): number[] => []);
  for (let round = -warmUps; round < rounds; round++) {
    for (const [index, task] of tasks.entries()) {
      await new Promise(setImmediate);
      const startMs = performance.now();
      await task();
      if (round >= 0) samples[index]?.push(performance.now() - startMs);
    }
  }
  return samples.map((each) => median(each) ?? Number.NaN);
}

/** Prints a result against its target. A miss fails the benchmark. */
export function report(isMet: boolean, text: string): void {
  console.log(`${isMet ? "ok  " : "MISS"} ${text}`);
  if (!isMet) process.exitCode = 1;
}
