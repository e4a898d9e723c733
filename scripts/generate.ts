import { writeFile } from "node:fs/promises";
import { renderPng } from "../src/render/png.ts";
import { gokzVersion1 } from "../test/inputs/recordings/writers.ts";
import { playRun, realHops } from "../test/simulators/runs.ts";
import { reviewed } from "../test/support/review.ts";
import { generatedFiles, README_CHART, readmeReply } from "./generated.ts";

for (const [path, text] of Object.entries(await generatedFiles())) await writeFile(path, text);

const pictured = {
  [README_CHART]: await readmeReply(),
  "docs/images/review.png": reviewed(gokzVersion1(playRun("kzt", realHops("gokz1-reach-kzt"))))
    .reply,
};
for (const [path, { chart }] of Object.entries(pictured))
  if (chart) await writeFile(path, await renderPng(chart));
