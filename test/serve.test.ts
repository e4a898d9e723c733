import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { DAILY_IDENTIFIES } from "./fakes/discord-gateway.ts";
import { spawnProgram, spawnServer } from "./support/process.ts";
import { eventually, freePort, scratchFolder, startFakes } from "./support/world.ts";

async function start(settings: Record<string, string>, folder = scratchFolder()) {
  const server = await spawnServer({ HOME: folder, ...settings }, folder);
  onTestFinished(async () => void (await server.kill("SIGKILL")));
  return server;
}

it("with no tokens, serves the page on loopback and says how to connect", async () => {
  const server = await start({});
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await (await fetch(`${server.url}/?q=fpscap+400`)).text()).toContain(
    "data:image/png;base64,iVBOR",
  );
  await eventually(() =>
    expect(server.output.stderr).toMatch(/Try Hopcoach at .*DISCORD_TOKEN.*SLACK_BOT_TOKEN/s),
  );
  expect(await server.kill()).toBe(0);
});

it("lists every problem with its settings at once, .env included", async () => {
  const folder = scratchFolder();
  writeFileSync(
    join(folder, ".env"),
    "DISCORD_TOKEN=\r\nLOG_LEVEL=loud\r\nPUBLIC_URL=https://hopcoach.example\r\n",
  );
  await expect(start({ PORT: "many" }, folder)).rejects.toThrow(
    /Exited with 78.*PORT must.*LOG_LEVEL must.*PUBLIC_URL also needs HOPCOACH_SECRET/s,
  );
});

it("exits on a wrong Slack token before it spends a Discord identify", async () => {
  const { discord, slack } = await startFakes();
  const settings = { ...discord.settings, ...slack.settings("socket"), SLACK_APP_TOKEN: "xapp-no" };
  await expect(start(settings)).rejects.toThrow(/Exited with 78: Slack rejected SLACK_APP_TOKEN/);
  expect(discord.gateway.identifiesLeft).toBe(DAILY_IDENTIFIES);
});

it("can wait instead of exiting on wrong settings, alive and unready", async () => {
  const port = String(await freePort());
  const args = ["serve", "--wait-on-wrong-settings"];
  const server = spawnProgram(args, { PORT: port, LOG_LEVEL: "loud" }, scratchFolder());
  onTestFinished(async () => void (await server.kill("SIGKILL")));
  const statusOf = async (path: string) => (await fetch(`http://127.0.0.1:${port}${path}`)).status;
  await eventually(async () => expect(await statusOf("/healthz")).toBe(200));
  expect(await statusOf("/readyz")).toBe(503);
  expect(server.output.stderr).toContain("LOG_LEVEL must");
  expect(await server.kill()).toBe(78);
});

it("uploads to both platforms from one process, and finishes its answers on SIGTERM", async () => {
  const { discord, slack } = await startFakes();
  const folder = scratchFolder();
  const server = await start({ ...discord.settings, ...slack.settings("socket") }, folder);
  const held = Promise.all([discord.hold(/callback/), slack.hold(/getUploadURL/)]);
  const answers = Promise.all([
    discord.slash("fpscap", { fps: 400 }).answer(),
    slack.slash("/fpscap 400").answer(),
  ]);
  const releases = await held;

  const exited = server.kill();
  await eventually(async () => expect((await fetch(`${server.url}/readyz`)).status).toBe(503));
  for (const release of releases) release();
  expect(await exited).toBe(0);
  expect(await answers).toMatchObject([
    { files: [{ name: "fpscap.png" }] },
    { chart: { name: "fpscap.png" } },
  ]);
  const dataFolders = [".local/share/hopcoach", "Library/Application Support/hopcoach"];
  expect(dataFolders.some((data) => existsSync(join(folder, data, "hopcoach.db")))).toBe(true);
});
