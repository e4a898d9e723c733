import { existsSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { buildRecorder } from "../../scripts/build-page.ts";
import { timingIn } from "../inputs/scroll/readings.ts";

const PATIENTLY = { timeout: 30_000 };
const PAUSE_BETWEEN_BURSTS_MS = 700;

let browser: Browser;
let folder: string;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "hopcoach-recorder-"));
  await writeFile(join(folder, "recorder.html"), await buildRecorder());
  browser = await chromium.launch({ executablePath: findChromium() });
});

afterAll(async () => {
  await browser?.close();
  await rm(folder, { recursive: true });
});

function findChromium(): string {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, "chromium"));
  const path = process.env.CHROMIUM_PATH ?? onPath.find(existsSync);
  if (!path) throw new Error("Install Chromium, or set CHROMIUM_PATH.");
  return path;
}

async function openRecorder(width = 1280) {
  const page = await browser.newPage({ viewport: { width, height: 800 } });
  onTestFinished(() => page.close());
  const requests: string[] = [];
  const errors: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => errors.push(message.text()));
  await page.goto(pathToFileURL(join(folder, "recorder.html")).href);
  // Chromium drops input until it has drawn the page, which a screenshot waits for.
  await page.screenshot();

  const devTools = await page.context().newCDPSession(page);
  // Each event carries its own time, so a busy machine cannot change the gaps.
  let timeMs = Date.now();
  const turn = (afterMs: number, deltaY = 120) => {
    timeMs += afterMs;
    const event = { x: width / 2, y: 350, deltaX: 0, deltaY, timestamp: timeMs / 1000 };
    return devTools.send("Input.dispatchMouseEvent", { type: "mouseWheel", ...event });
  };
  /** Waits for each event to be handled, so that none merge. */
  const flick = async (gapsMs: number[], deltaY?: number) => {
    for (const gapMs of [PAUSE_BETWEEN_BURSTS_MS, ...gapsMs]) await turn(gapMs, deltaY);
  };
  const line = () => page.inputValue("#line");
  const counts = () => page.locator(".legend b").allTextContents();
  return { page, requests, errors, turn, flick, line, counts };
}

test("records a scroll from disk, copies its line, and makes no request", async () => {
  const { page, requests, errors, flick, line, counts } = await openRecorder();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await flick([20, 16, 23, 14]);
  await flick([19, 25, 18]);
  await page.fill("#fps", "400");

  const expected = "/scrollcheck scroll:20 16 23 14 500 19 25 18 fps:400";
  await expect.poll(line, PATIENTLY).toBe(expected);
  expect(await counts()).toEqual(["5", "1", "1"]);
  await page.getByRole("button", { name: "Copy" }).click();
  await page.getByRole("button", { name: "Copied" }).waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(expected);
  expect(requests).toEqual([page.url()]);
  expect(errors).toEqual([]);
});

test("a 12 ms scroll reads as too fast although Chromium merges its events", async () => {
  const { page, turn, line, counts } = await openRecorder();
  const amounts = await page.evaluateHandle(() => {
    const seen: number[] = [];
    addEventListener("wheel", (event) => seen.push(event.deltaY));
    return seen;
  });
  await turn(PAUSE_BETWEEN_BURSTS_MS);
  await Promise.all(Array.from({ length: 40 }, () => turn(12)));

  await expect.poll(counts, PATIENTLY).toEqual(["0", "0", "40"]);
  expect(Math.max(...(await amounts.jsonValue()))).toBeGreaterThan(120);
  const { gapsMs } = timingIn(await line());
  expect(gapsMs.map(Math.round)).toEqual(Array(40).fill(12));
});

test.each([
  ["a trackpad", /trackpad/, [8, 9, 8, 7, 8, 9], 4],
  ["a coarse clock", /too coarse/, [16, 15, 31, 16, 16, 31, 15, 16, 32, 15, 16, 16, 31], 120],
])(
  "names %s instead of offering a line, until started again",
  async (_, notice, gapsMs, deltaY) => {
    const { page, flick, line } = await openRecorder();
    await flick(gapsMs, deltaY);
    await expect.poll(() => page.getByRole("alert").innerText(), PATIENTLY).toMatch(notice);
    expect(await line()).toBe("");

    await page.getByRole("button", { name: "Start again" }).click();
    await flick([21, 18, 24, 19, 22]);
    await expect.poll(line, PATIENTLY).toBe("/scrollcheck scroll:21 18 24 19 22");
  },
);

test("the page's policy forbids requests, even one that needs no network", async () => {
  const { page } = await openRecorder();
  await expect(page.evaluate(() => fetch("data:,"))).rejects.toThrow("Failed to fetch");
});

test("fits a window 400 px wide", async () => {
  const { page } = await openRecorder(400);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(400);
});
