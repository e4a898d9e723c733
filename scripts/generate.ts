import { writeFile } from "node:fs/promises";
import { renderPng } from "../src/render/png.ts";
import { generatedFiles, README_CHART, readmeReply } from "./generated.ts";

for (const [path, text] of Object.entries(await generatedFiles())) await writeFile(path, text);

const { chart } = await readmeReply();
if (chart) await writeFile(README_CHART, await renderPng(chart));
