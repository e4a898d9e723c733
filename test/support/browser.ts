import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { chromium, type Page } from "playwright-core";

export function launchChromium() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, "chromium"));
  const executablePath = process.env.CHROMIUM_PATH ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("Install Chromium, or set CHROMIUM_PATH.");
  return chromium.launch({ executablePath });
}

/** What axe finds wrong with a page as it stands. The page needs a context of its own. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
