import { describe, expect, it } from "vitest";
import { range } from "../../../src/core/arithmetic.ts";
import { discordError, PERMISSION } from "../../fakes/discord.ts";
import { APPLICATION_ID, OWNER_ID, ROLE, userOf } from "../../fakes/discord-gateway.ts";
import { FAST_SCROLL } from "../../support/chat.ts";
import { startWorld } from "../../support/world.ts";

const BOT = `<@${APPLICATION_ID}>`;
const IN_DM = { guildId: null };
const ANSWER = expect.stringContaining("instead of 400");
const CHART = [{ name: "fpscap.png", altText: expect.any(String) }];

it("replies to a mention once, with a chart and no ping", async () => {
  const { discord, stop } = await startWorld();
  discord.fail(/POST.*messages/, { status: 502 });
  const question = discord.say(`hey ${BOT}, fpscap 400 <:sadge:456>`);
  await question.answer();
  question.deliverAgain();
  await discord.slash("explain").answer();
  await stop();
  expect(discord.posted).toMatchObject([
    { channelId: "500", replyToId: question.id, content: ANSWER, files: CHART, pings: [] },
  ]);
});

it("answers a DM, typed or forwarded", async () => {
  const { discord } = await startWorld();
  for (const isForwarded of [false, true]) {
    const answer = await discord.say("/fpscap 400", { ...IN_DM, isForwarded }).answer();
    expect(answer).toMatchObject({ channelId: "100", content: ANSWER, files: CHART });
  }
});

it("speaks only when a person speaks to it", async () => {
  const { discord, stop } = await startWorld();
  for (const text of ["", "@everyone", "<@&7>", "<@101>", `\`${BOT}\``])
    discord.say(`${text} fpscap 400`);
  discord.say("thanks, 400 it is", { repliesTo: APPLICATION_ID });
  for (const raw of [{ author: userOf("9", true) }, { webhook_id: "9" }, { type: 6 }]) {
    discord.mention("fpscap 400", { raw });
    discord.say("fpscap 400", { ...IN_DM, raw });
  }
  const question = discord.mention("fpscap 400", { repliesTo: APPLICATION_ID });
  await question.answer();
  await stop();
  expect(discord.posted).toMatchObject([{ replyToId: question.id }]);
});

it("pings the player whom it is asked to, and nobody else", async () => {
  const { discord } = await startWorld();
  expect((await discord.mention("fpscap 400 player:<@101>").answer()).pings).toEqual(["101"]);
  expect((await discord.mention("fpscap gap:@everyone").answer()).pings).toEqual([]);
});

it("knows whose answer it is, saves where slash commands do, and pins", async () => {
  const { discord } = await startWorld();
  for (const place of [{}, IN_DM]) {
    const progress = async () => (await discord.slash("myscroll", {}, place).answer()).content;
    const before = await progress();
    const check = await discord.mention(`scrollcheck ${FAST_SCROLL}`, place).answer();
    expect((await discord.click(check, "Save", place).answer()).content).toContain("Saved.");
    expect(await progress()).not.toBe(before);
    expect((await discord.mention("myscroll", place).answer()).content).toContain(
      (await progress()).split("\n")[0],
    );
  }
  const check = await discord.mention(`scrollcheck ${FAST_SCROLL}`).answer();
  const moderator = { userId: "103", permissions: PERMISSION.pinMessages };
  expect((await discord.click(check, "Save", moderator).answer()).content).toContain("Only the");
  await discord.click(check, "Pin", moderator).answer();
  expect(check.isPinned).toBe(true);
});

describe("a private question", () => {
  it("is answered by DM, with no button that would save to the wrong place", async () => {
    const { discord, stop } = await startWorld();
    const { buttons } = await discord.mention(`scrollcheck ${FAST_SCROLL} private`).answer();
    await stop();
    expect(discord.posted).toMatchObject([{ channelId: "100" }]);
    expect(buttons).not.toEqual([]);
    expect(buttons.map(({ label }) => label).join()).not.toMatch(/Save|Pin/);
  });

  it.each(["fpscap 400", "scrollcheck hello"])(
    "%j is not revealed if DMs are closed",
    async (line) => {
      const { discord, stop } = await startWorld();
      discord.closedDms.add("100");
      await discord.mention(`${line} private`).answer();
      await stop();
      expect(discord.posted).toMatchObject([
        { channelId: "500", files: [], content: expect.stringMatching(/^\D*can't DM you\D*$/) },
      ]);
    },
  );
});

const { attachFiles, readMessageHistory, sendMessages } = PERMISSION;

it.each([
  [attachFiles, { channelId: "500", files: [] }, /375.*Attach Files/s],
  [readMessageHistory, { replyToId: undefined, files: CHART }, /^<@100> \*\*.*375/s],
  [attachFiles | readMessageHistory, { replyToId: undefined, files: [] }, /375.*Attach Files/s],
  [sendMessages, { channelId: "100", files: CHART }, /375.*can't post in that channel/s],
])("answers without the permissions %s", async (denied, expected, content) => {
  const { discord } = await startWorld();
  discord.deniedToBot = denied;
  const answer = await discord.mention("fpscap 400").answer();
  expect(answer).toMatchObject({ ...expected, content: expect.stringMatching(content) });
});

it("answers a question that has been deleted", async () => {
  const { discord } = await startWorld();
  const question = discord.mention("fpscap 400");
  discord.deletedIds.add(question.id);
  expect(await question.answer()).toMatchObject({ replyToId: undefined, files: CHART });
});

it("tells a user only once that they are asking too fast", async () => {
  const { discord, stop } = await startWorld({ settings: { HOPCOACH_RATE_LIMIT: "2" } });
  for (const _ of range(1, 20)) discord.mention("fpscap 400");
  await discord.mention("fpscap 400", { userId: "101" }).answer();
  await stop();
  expect(discord.posted).toHaveLength(4);
  expect(discord.posted.filter(({ content }) => content.includes("a lot of"))).toHaveLength(1);
});

it("changes a server's defaults only for those who manage it", async () => {
  const { discord } = await startWorld();
  const ask = async (writing: Parameters<typeof discord.say>[1]) =>
    (await discord.mention("hopcoach game:q3", writing).answer()).content;
  expect(await ask({ roles: [ROLE.regular] })).toContain("Only people who manage");
  for (const manager of [
    { roles: [ROLE.manager] },
    { roles: [ROLE.administrator] },
    { userId: OWNER_ID },
    IN_DM,
  ]) {
    expect(await ask(manager)).toContain("Quake");
  }
  discord.fail(/guilds/, discordError(403, 50001));
  expect(await ask({ roles: [ROLE.manager] })).toContain("couldn't check");
});
