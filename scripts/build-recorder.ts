import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const SOURCE = new URL("../src/recorder/", import.meta.url);

/** The scroll recorder as one HTML page, whose policy lets it load nothing and send nothing. */
export async function buildRecorder(): Promise<string> {
  const [page, style, script] = await Promise.all([
    readFile(new URL("page.html", SOURCE), "utf8"),
    bundle("page.css"),
    bundle("main.ts"),
  ]);
  const policy = [
    "default-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    // For the empty icon, which stops browsers from requesting one.
    "img-src data:",
    `style-src ${hashSource(style)}`,
    `script-src ${hashSource(script)}`,
  ].join("; ");
  // Replacing with a function keeps any `$&` in the code as it is.
  return page
    .replace("<!-- policy -->", `<meta http-equiv="Content-Security-Policy" content="${policy}">`)
    .replace("<!-- style -->", () => `<style>${style}</style>`)
    .replace("<!-- script -->", () => `<script>${script}</script>`);
}

/** Not minified, so that a wary player can read what they were sent. */
async function bundle(file: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(file, SOURCE))],
    bundle: true,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

function hashSource(code: string): string {
  return `'sha256-${createHash("sha256").update(code).digest("base64")}'`;
}
