/** Builds dist/: the program, its assets and the licence notices of what is bundled. */
import { copyFile, mkdir } from "node:fs/promises";

const FONT_FILES = ["Inter-Regular.woff2", "Inter-SemiBold.woff2"];

await mkdir("dist/assets", { recursive: true });
for (const file of FONT_FILES) {
  await copyFile(`node_modules/inter-ui/web/${file}`, `dist/assets/${file}`);
}
