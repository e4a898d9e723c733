import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, it } from "vitest";

/** What each layer of src may import besides itself. */
const MAY_IMPORT: Record<string, string[]> = {
  core: [],
  inputs: ["core"],
  recorder: ["core", "inputs"],
  commands: ["core", "inputs"],
  calls: ["core", "inputs", "commands"],
  render: ["core", "commands", "assets.ts"],
  store: ["core", "commands"],
  service: ["core", "inputs", "commands", "calls", "store"],
};

const OWNERS: [RegExp, string][] = [
  [/^(chart\.js|chartjs-node-canvas|canvas)$/, "render"],
  [/^discord\.js$/, "platforms/discord"],
  [/^@slack\//, "platforms/slack"],
  [/^(kysely|libsql|pg)$/, "store"],
];

const imports = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".ts"))
  .flatMap((file) =>
    [...readFileSync(join("src", file), "utf8").matchAll(/(?:from |import\()"([^"]+)"/g)].map(
      ([, target = ""]) => ({
        file: file.replaceAll(sep, "/"),
        target,
      }),
    ),
  );
const layerOf = (path: string) => path.split(/[\\/]/)[0] ?? "";

it.each(Object.entries(MAY_IMPORT))("%s imports only %j", (layer, allowed) => {
  const reached = imports
    .filter(({ file, target }) => layerOf(file) === layer && target.startsWith("."))
    .map(({ file, target }) => layerOf(relative("src", join("src", dirname(file), target))));
  expect(reached).not.toEqual([]);
  expect(reached.filter((other) => other !== layer && !allowed.includes(other))).toEqual([]);
});

it.each(OWNERS)("only one folder knows %s", (library, owner) => {
  const users = imports.filter(({ target }) => library.test(target)).map(({ file }) => file);
  expect(users).not.toEqual([]);
  expect(users.filter((file) => !file.startsWith(owner))).toEqual([]);
});

it("keeps I/O out of the core, the readers and the commands", () => {
  const pure = imports.filter(({ file }) => ["core", "inputs", "commands"].includes(layerOf(file)));
  expect(pure.filter(({ target }) => target.startsWith("node:"))).toEqual([]);
});
