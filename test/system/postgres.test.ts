import { connect, createServer, type Socket } from "node:net";
import { describe, expect, it, onTestFinished } from "vitest";
import { GUILD, OTHER_GUILD } from "../fakes/discord.ts";
import { isPng } from "../fakes/server.ts";
import { CHANNEL, CLIENT } from "../fakes/slack-api.ts";
import { openStore, testStore } from "../store/contract.ts";
import { CHATS, discordChat, FAST_SCROLL, slackChat } from "../support/chat.ts";
import { startPostgres } from "../support/postgres.ts";
import { spawnServer } from "../support/process.ts";
import {
  eventually,
  freePort,
  SECRET,
  scratchFolder,
  startFakes,
  startWorld,
} from "../support/world.ts";

const postgres = await startPostgres();

describe("the store", () => testStore(postgres.newDatabase, postgres.runSql));

it("migrates from many connections at the same moment", async () => {
  for (let round = 0; round < 5; round++) {
    const url = postgres.newDatabase();
    const stores = [1, 2, 3, 4].map(() => openStore(url));
    expect(await Promise.all(stores.map((store) => store.serverDefaults("a")))).toEqual(
      stores.map(() => ({})),
    );
  }
});

async function whileDown(check: () => Promise<void>): Promise<void> {
  postgres.stop();
  await check().finally(postgres.start);
}

it.each(CHATS)(
  "answers on $platform while the database is away, and uses it when it returns",
  async ({ start }) => {
    const chat = await start({ settings: { DATABASE_URL: postgres.newDatabase() } });
    await chat.click(await chat.ask(`/scrollcheck ${FAST_SCROLL}`), "Save");
    await whileDown(async () => {
      expect((await chat.ask("/fpscap 400")).text).toMatch(
        /a typical hand.*Saved data could not be used/s,
      );
      expect((await chat.ask("/myscroll")).text).toContain("can't be reached");
    });
    expect((await chat.ask("/fpscap 400")).text).toContain("your saved scroll");
  },
);

it("gives up a connection that has gone silent", async () => {
  const url = new URL(postgres.newDatabase());
  const port = Number(url.port);
  const clients: Socket[] = [];
  const proxy = createServer((client) => {
    const server = connect(port, "127.0.0.1");
    clients.push(client.on("close", () => server.destroy()));
    client.pipe(server).pipe(client);
  });
  url.port = String(await freePort());
  proxy.listen(Number(url.port), "127.0.0.1");
  onTestFinished(() => void proxy.close());
  const store = openStore(url.href);
  await store.ping();

  for (const client of clients) client.unpipe().resume();
  await expect(store.ping()).rejects.toThrow("could not be used");
  await expect(store.ping()).resolves.toBeUndefined();
});

it("deletes a departed workspace's data once the database returns", async () => {
  const url = postgres.newDatabase();
  const world = await startWorld({ settings: { DATABASE_URL: url } });
  const chat = slackChat(world);
  await chat.click(await chat.ask(`/scrollcheck ${FAST_SCROLL}`), "Save");
  await whileDown(() => world.slack.event({ type: "app_uninstalled" }).retry());
  const store = openStore(url);
  await eventually(async () => expect(await store.scopes("slack:")).toEqual([]));
});

it("answers an OAuth workspace whose token it cannot read", async () => {
  const oauth = {
    SLACK_BOT_TOKEN: undefined,
    SLACK_CLIENT_ID: CLIENT.id,
    SLACK_CLIENT_SECRET: CLIENT.secret,
  };
  const { slack } = await startWorld({
    slackMode: "http",
    isPublic: true,
    settings: { ...oauth, DATABASE_URL: postgres.newDatabase() },
  });
  await whileDown(async () =>
    expect((await slack.slash("/fpscap 400").answer()).chart?.url).toBeDefined(),
  );
});

describe("two processes on one database", () => {
  /** Both start, and so migrate, at once. Links lead to the second. */
  async function startPair() {
    const { discord, slack } = await startFakes();
    const port = String(await freePort());
    const shared = {
      ...discord.settings,
      ...slack.settings("http"),
      DATABASE_URL: postgres.newDatabase(),
      DISCORD_SHARD_COUNT: "2",
      PUBLIC_URL: `http://127.0.0.1:${port}`,
      HOPCOACH_SECRET: SECRET,
    };
    const [first, second] = await Promise.all([
      spawnServer({ ...shared, DISCORD_SHARDS: "0" }, scratchFolder()),
      spawnServer({ ...shared, DISCORD_SHARDS: "1", PORT: port }, scratchFolder()),
    ]);
    const stop = () => Promise.all([first.kill(), second.kill()]);
    onTestFinished(async () => void (await stop()));
    return { discord, slack, first, second, stop };
  }

  it("serve different shards, register once, and answer each other's buttons", async () => {
    const { discord, first } = await startPair();
    const chat = discordChat({ discord });
    expect(discord.requests.filter((line) => line.startsWith("PUT"))).toHaveLength(1);
    const answer = await discord.slash("fpscap", { fps: 400 }, { guildId: GUILD }).answer();

    await first.kill();
    expect(
      (await discord.click(answer, "My PC holds 437", { guildId: OTHER_GUILD }).answer()).content,
    ).toContain("437 beats 400");
    expect((await chat.ask("/myscroll", { inOtherServer: true })).text).toContain(
      "no saved checks",
    );
  });

  it("draw each other's chart links and share what is saved", async () => {
    const { slack, first, second } = await startPair();
    const chat = slackChat({ slack });
    slack.appUrl = first.url;
    const { chart } = await slack.slash("/fpscap 400", { channelId: CHANNEL.private }).answer();
    expect(chart?.url?.startsWith(second.url) && isPng(chart.bytes)).toBe(true);

    const check = await chat.ask(`/scrollcheck ${FAST_SCROLL}`);
    slack.appUrl = second.url;
    await chat.click(check, "Save");
    slack.appUrl = first.url;
    expect((await chat.ask("/perfrate")).text).toContain("your saved scroll");
  });

  it("answer a retried Slack event once", async () => {
    const { slack, first, second, stop } = await startPair();
    slack.appUrl = first.url;
    const exchange = slack.mention("fpscap 400");
    slack.appUrl = second.url;
    await exchange.retry();
    await exchange.answer();
    expect(await stop()).toEqual([0, 0]);
    expect(exchange.messages).toHaveLength(1);
  });
});
