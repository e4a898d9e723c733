import { createRequire } from "node:module";

/** A file that the build puts in dist/assets, found alike from the source and from the bundle. */
export const assetPath = (name: string) =>
  createRequire(import.meta.url).resolve(`#assets/${name}`);
