import { expect, it } from "vitest";
import { discordError, GUILD, OTHER_GUILD, PERMISSION } from "../../fakes/discord.ts";
import { discordChat, FAST_SCROLL } from "../../support/chat.ts";
import { eventually, startWorld } from "../../support/world.ts";

it("registers typed commands for servers, DMs and user installs, and logs an invite", async () => {
  const { discord, logLines } = await startWorld();
  expect(discord.commands.find(({ name }) => name === "fpscap")).toMatchObject({
    integration_types: [0, 1],
    contexts: [0, 1, 2],
    options: expect.arrayContaining([
      expect.objectContaining({ name: "fps", type: 10, min_value: 0, max_value: 1000 }),
      expect.objectContaining({ name: "file", type: 11 }),
      expect.objectContaining({
        name: "game",
        choices: expect.arrayContaining([{ name: "CS 1.6", value: "cs16" }]),
      }),
    ]),
  });
  expect(logLines.join()).toMatch(
    /oauth2\/authorize\?client_id=\d+&scope=bot\+applications\.commands&permissions=\d+/,
  );
});

it("stops start-up on a wrong token, and says which", async () => {
  await expect(startWorld({ settings: { DISCORD_TOKEN: "wrong" } })).rejects.toThrow(
    /^Discord rejected DISCORD_TOKEN/,
  );
});

it("acknowledges before it downloads or computes", async () => {
  const { discord } = await startWorld();
  await discord.slash("fpscap", { file: { name: "a.cfg", content: "fps_max 400" } }).answer();
  expect(discord.requests.slice(-3).map((line) => line.replace(/\d{5,}/g, "N"))).toEqual([
    "POST /api/v10/interactions/N/tokenN/callback",
    "GET /attachments/N",
    "PATCH /api/v10/webhooks/N/tokenN/messages/@original",
  ]);
});

it.each([
  ["lockout", "cooldown"],
  ["fps_m", "fps_max"],
  ["why is my perf", "perf"],
  ["", "start"],
])("completes the topic %j to %s", async (typed, first) => {
  const { discord } = await startWorld();
  const exchange = discord.autocomplete("explain", "topic", typed);
  expect((await discord.until(() => exchange.suggestions))[0]?.value).toBe(first);
});

it("saves in a DM, but not in a server where it is only a guest", async () => {
  const { discord } = await startWorld();
  const labels = async (setting: Parameters<typeof discord.slash>[2]) =>
    (await discord.slash("scrollcheck", { scroll: FAST_SCROLL }, setting).answer()).buttons
      .map(({ label }) => label)
      .slice(3);
  expect(await labels({})).toEqual(["Save", "Pin"]);
  expect(await labels({ guildId: null })).toEqual(["Save"]);
  expect(await labels({ guildId: "700000000000000000", isUserInstall: true })).toEqual([]);
});

it("leaves no public trace of a refusal found after acknowledging", async () => {
  const { discord, stop } = await startWorld();
  const exchange = discord.slash("scrollcheck", { scroll: "hello" });
  await exchange.answer();
  await stop();
  expect(exchange.messages).toMatchObject([{ isPrivate: true }]);
});

it("never leaves a ping from nowhere, or a placeholder for ever", async () => {
  const { discord } = await startWorld();
  const pinged = discord.slash("scrollcheck", { scroll: "hello", player: "101" });
  await discord.until(() => pinged.messages.length === 2);
  expect(pinged.messages).toMatchObject([
    { content: "<@101> I couldn't answer that." },
    { isPrivate: true },
  ]);

  discord.fail(/DELETE/, discordError(403, 50013));
  expect((await discord.slash("scrollcheck", { scroll: "hello" }).answer()).content).toContain(
    "I can read",
  );
});

it("does not run a relayed message with a moderator's rights", async () => {
  const { discord } = await startWorld();
  const post = { authorId: "200", isBot: true, content: "hopcoach game:q3" };
  expect(
    (await discord.messageCommand(post, { permissions: PERMISSION.manageGuild }).answer()).content,
  ).toContain("holds no scroll");
});

it("keeps a server's data through an outage, and deletes it if removed while offline", async () => {
  const world = await startWorld();
  const chat = discordChat(world);
  for (const where of [{}, { inOtherServer: true }])
    await chat.click(await chat.ask(`/scrollcheck ${FAST_SCROLL}`, where), "Save", where);
  world.discord.removeBot(OTHER_GUILD, true);
  world.discord.gateway.guildIds.delete(GUILD);
  await world.restart();
  expect((await chat.ask("/myscroll")).text).toContain("no saved checks");
  expect((await chat.ask("/myscroll", { inOtherServer: true })).text).toContain(
    "Your saved scroll",
  );
});

it.each([
  [30003, "Unpin one"],
  [50013, "I need the Pin Messages permission"],
  [50083, "archived"],
  [10008, "no longer exists"],
  [50021, "wouldn't pin this"],
])("says what to do when a pin fails with %i", async (code, advice) => {
  const { discord } = await startWorld();
  const card = await discord.slash("explain").answer();
  discord.fail(/pins/, discordError(400, code));
  const shown = await discord.click(card, "Pin", { permissions: PERMISSION.pinMessages }).answer();
  expect(shown).toMatchObject({ isPrivate: true, content: expect.stringContaining(advice) });
});

it("does not try a pin that it has no permission for", async () => {
  const { discord } = await startWorld();
  const card = await discord.slash("explain").answer();
  const shown = await discord
    .click(card, "Pin", { permissions: PERMISSION.pinMessages, botPermissions: 0n })
    .answer();
  expect(shown.content).toContain("I need the Pin Messages permission");
  expect(discord.requests.join()).not.toContain("pins");
});

it.each([
  ["a rate limit", /PATCH/, { status: 429, headers: { "retry-after": "0.1" }, body: {} }, 2],
  ["a lost connection", /callback/, { isReset: true }, 1],
  ["a server error on the acknowledgement", /callback/, { status: 502 }, 1],
  ["server errors that outlast the library's retries", /PATCH/, { status: 503 }, 5],
])("answers exactly once through %s", async (_, route, response, times) => {
  const { discord, stop } = await startWorld();
  discord.fail(route, response, times);
  const exchange = discord.slash("fpscap", { fps: 400 });
  await exchange.answer();
  await stop();
  expect([...exchange.messages, ...discord.posted]).toMatchObject([
    { files: [{ name: "fpscap.png" }] },
  ]);
});

it("sends the text when it may not attach files", async () => {
  const { discord } = await startWorld();
  discord.fail(/PATCH/, discordError(403, 50013));
  expect(await discord.slash("fpscap", { fps: 400 }).answer()).toMatchObject({
    files: [],
    content: expect.stringMatching(/375.*Attach Files/s),
  });
});

it.each([
  ["a public answer to the channel", { fps: 400 }, "500", "fps_max 375"],
  ["a private answer by DM", { fps: 400, private: true }, "100", "fps_max 375"],
  ["a refusal by DM", { gap: "nope" }, "100", "`gap` can't be"],
])("with the interaction expired, sends %s", async (_, options, channelId, content) => {
  const { discord, stop } = await startWorld();
  const exchange = discord.slash("fpscap", options, { isExpired: true });
  await eventually(() => expect(discord.posted).not.toEqual([]));
  await stop();
  expect([...exchange.messages, ...discord.posted]).toMatchObject([
    { channelId, content: expect.stringContaining(content) },
  ]);
});
