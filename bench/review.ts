/** A whole review, with its worker and its chart, at 1 and at 10 MiB. */

import { gokzVersion1, gokzVersion2, goldSrcDemo } from "../test/inputs/recordings/writers.ts";
import { flicks, playRun } from "../test/simulators/runs.ts";
import { answer, chartFor, drawByDefault } from "./answers.ts";
import { medianMs, report } from "./timing.ts";

const SIZES_MIB = [1, 10];
const MOST_STOCK_CHARTS = 10;
const MOST_GROWTH = 12;
const SAMPLE_HOPS = 50;

const STARTS = [-9, -4, -7, 2, -5, -2, -8, -3, -6, -14, -4];
const FORMATS: Record<string, (hops: number) => Uint8Array> = {
  "GOKZ 1": (hops) => gokzVersion1(playRun("kzt", flicks(hops, STARTS))),
  "GOKZ 2": (hops) => gokzVersion2(playRun("kzt", flicks(hops, STARTS))),
  "CS 1.6": (hops) => goldSrcDemo(playRun("cs16", flicks(hops, STARTS))),
};

export async function benchReview(): Promise<void> {
  const stock = await chartFor("/fpscap 400");
  if (!stock) throw new Error("There is no chart to compare with");
  for (const [name, write] of Object.entries(FORMATS)) {
    const hopsPerMiB = (SAMPLE_HOPS * 2 ** 20) / write(SAMPLE_HOPS).length;
    const hops = SIZES_MIB.map((sizeMiB) => Math.round(sizeMiB * hopsPerMiB));
    const reviews = hops.map(write).map((file) => () => answer("/review", { file }));
    const tasks = [() => drawByDefault(stock), ...reviews];
    const [stockMs = 0, shortMs = 0, longMs = 0] = await medianMs(tasks, 7, 2);
    report(
      longMs <= MOST_STOCK_CHARTS * stockMs && longMs <= MOST_GROWTH * shortMs,
      `${name}, ${hops.join(" → ")} hops: ${shortMs.toFixed(0)} → ${longMs.toFixed(0)} ms, ${(longMs / stockMs).toFixed(1)} stock charts of ${stockMs.toFixed(0)} ms`,
    );
  }
}
