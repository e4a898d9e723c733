import { describe, expect, it } from "vitest";
import { signedHeaders } from "../../fakes/slack.ts";
import { BOT_USER, CHANNEL, slackError, USER } from "../../fakes/slack-api.ts";
import { FAST_SCROLL } from "../../support/chat.ts";
import { startWorld } from "../../support/world.ts";

const THREAD = "1600000000.000100";

it.each([
  ["SLACK_BOT_TOKEN", "xoxb-wrong"],
  ["SLACK_APP_TOKEN", "xapp-wrong"],
])("stops start-up on a wrong %s, and says which", async (name, value) => {
  await expect(startWorld({ settings: { [name]: value } })).rejects.toThrow(
    `Slack rejected ${name} (invalid_auth)`,
  );
});

it("runs any command through /hopcoach, and suggests one for a typo", async () => {
  const { slack } = await startWorld();
  expect((await slack.slash("/hopcoach fpscap 400").answer()).text).toContain("fps_max 375");
  expect(await slack.slash("/hopcoach fpscpa 400").answer()).toMatchObject({
    isPrivate: true,
    text: expect.stringContaining("Did you mean `/fpscap`?"),
  });
});

it("does not take a typed file name for the file", async () => {
  const { slack } = await startWorld();
  expect((await slack.slash("/fpscap file:autoexec.cfg").answer()).text).toContain(
    "has to be attached",
  );
});

describe("a chart", () => {
  it.each([
    ["member", false, "upload"],
    ["public", false, "upload"],
    ["botDm", false, "upload"],
    ["private", false, "hint"],
    ["othersDm", false, "hint"],
    ["member", true, "upload"],
    ["private", true, "link"],
    ["othersDm", true, "link"],
  ] as const)(
    "in a %s channel, with a public address %s, comes by %s",
    async (kind, isPublic, route) => {
      const { slack, stop } = await startWorld({ isPublic });
      const exchange = slack.slash("/fpscap 400", { channelId: CHANNEL[kind] });
      const { chart, text } = await exchange.answer();
      expect(chart?.url ? "link" : chart ? "upload" : "hint").toBe(route);
      expect(text.includes("/invite @Hopcoach")).toBe(route === "hint");
      await stop();
      expect(exchange.messages).toMatchObject([
        { isPrivate: false, text: expect.stringContaining("7 frames, 17.5 ms") },
      ]);
    },
  );

  it("waits for Slack to process the upload", async () => {
    const { slack } = await startWorld();
    slack.rejectionsPerUpload = 2;
    expect((await slack.slash("/fpscap 400").answer()).chart?.name).toBe("fpscap.png");
  });

  it("gives way to the text, once, if the upload is never ready", async () => {
    const { slack, stop } = await startWorld();
    slack.rejectionsPerUpload = Infinity;
    const exchange = slack.mention("fpscap 400");
    await exchange.answer();
    await stop();
    expect(exchange.messages).toMatchObject([
      { chart: undefined, text: expect.stringMatching(/375.*didn't accept the chart/s) },
    ]);
  });

  it("has a link that outlives a restart, and that nobody can alter", async () => {
    const { slack, restart } = await startWorld({ isPublic: true });
    const { chart } = await slack.slash("/perfwindow", { channelId: CHANNEL.private }).answer();
    const url = chart?.url ?? "";
    await restart();
    expect(Buffer.from(await (await fetch(url)).arrayBuffer())).toEqual(chart?.bytes);
    for (const tampered of [
      url.replace(".png", "A.png"),
      url.replace(/1\/.(?=[\w-]{21}\/)/, "1/é"),
      url.replace(/\/[\w-]{22}\//, "/x/"),
    ]) {
      expect((await fetch(tampered)).status).toBe(404);
    }
  });
});

describe.each(["socket", "http"] as const)("over %s", (slackMode) => {
  it("answers a mention in its thread, once however often Slack retries", async () => {
    const { slack, stop } = await startWorld({ slackMode });
    const exchange = slack.mention("fpscap 400", { threadTs: THREAD });
    await exchange.retry();
    const answer = await exchange.answer();
    await exchange.retry();
    await stop();
    expect(exchange.messages).toEqual([answer]);
    expect(answer).toMatchObject({
      threadTs: THREAD,
      text: expect.stringContaining("fps_max 375"),
    });
  });

  it("keeps refusals, clicks and files in the thread", async () => {
    const { slack } = await startWorld({ slackMode });
    const inThread = { threadTs: THREAD };
    expect(await slack.mention("perfrate gap=x", inThread).answer()).toMatchObject({
      ...inThread,
      isPrivate: true,
    });
    const answer = await slack.mention("fpscap 400", inThread).answer();
    expect(await slack.click(answer, "Why?").answer()).toMatchObject(inThread);
    await slack.click(answer, "Measure my scroll").answer();
    expect(slack.sharedFiles).toMatchObject([{ ...inThread, name: "hopcoach-recorder.html" }]);
  });
});

it("reads a DM as a command, a paste or a file, and greets an empty mention", async () => {
  const { slack } = await startWorld();
  expect((await slack.dm("fpscap 400").answer()).text).toContain("fps_max 375");
  expect((await slack.dm(FAST_SCROLL).answer()).text).toContain("too fast");
  expect(
    (await slack.dm("", {}, { name: "autoexec.cfg", content: "fps_max 250" }).answer()).text,
  ).toContain("Keep `fps_max 250`");
  expect((await slack.mention("").answer()).text).toContain("answers bunnyhop questions");
});

it("reads what follows a mention, and the options beside a file", async () => {
  const { slack } = await startWorld();
  const log = { name: "log.txt", content: FAST_SCROLL };
  expect(await slack.mention("is this ok? fps:144 private", {}, log).answer()).toMatchObject({
    isPrivate: true,
    text: expect.stringContaining("144 fps"),
  });
  const greeting = {
    type: "app_mention",
    text: `hey <@${BOT_USER}> fpscap 400`,
    user: "U1",
    channel: CHANNEL.member,
    ts: "1.1",
  };
  expect((await slack.event(greeting, undefined, CHANNEL.member).answer()).text).toContain(
    "fps_max 375",
  );
});

it("says who asked when it pings someone, without pinging anyone else", async () => {
  const { slack } = await startWorld();
  expect(await slack.slash("/fpscap player:<@U7>").answer()).toMatchObject({
    pings: ["U7"],
    text: expect.stringContaining("Asked by `??channel?`"),
  });
});

it("reconnects after an outage that outlasts a few tries", async () => {
  const { slack } = await startWorld();
  slack.fail(/connections.open/, { status: 503 }, 4);
  slack.dropSockets();
  await slack.until(() => slack.connections === 2);
  expect((await slack.slash("/fpscap 400").answer()).text).toContain("375");
});

it("does not post again when Slack is slow to confirm a post", async () => {
  const { slack, stop } = await startWorld();
  const held = slack.hold(/postMessage/);
  const exchange = slack.slash("/fpscap 400");
  const release = await held;
  expect(await exchange.answer()).toMatchObject({
    isPrivate: true,
    text: expect.stringContaining("slow to take my answer"),
  });
  release();
  await slack.until(() => exchange.messages.length === 2);
  await stop();
  expect(exchange.messages.filter(({ isPrivate }) => !isPrivate)).toHaveLength(1);
});

it("does not answer bots or edits", async () => {
  const { slack, stop } = await startWorld();
  const post = {
    type: "message",
    channel_type: "im",
    channel: CHANNEL.botDm,
    user: "U1",
    text: "fpscap 400",
  };
  await slack.event({ ...post, ts: "1.1", bot_id: "B2" }).retry();
  await slack.event({ ...post, ts: "1.2", subtype: "message_changed" }).retry();
  await stop();
  expect(slack.messagesIn(CHANNEL.botDm)).toEqual([]);
});

it("sends a file by DM where it cannot or must not share it", async () => {
  const { slack } = await startWorld();
  for (const [line, channelId] of [
    ["/scrollcheck", CHANNEL.private],
    ["/scrollcheck private", CHANNEL.member],
  ] as const) {
    expect((await slack.slash(line, { channelId }).answer()).text).toContain(
      "I sent you the file in a DM",
    );
    expect(slack.sharedFiles.at(-1)?.channelId).toBe(`${CHANNEL.botDm}U100`);
  }
});

it.each([
  ["a rate limit", /postMessage/, { status: 429, headers: { "retry-after": "1" } }, true],
  [
    "a long rate limit on uploads",
    /getUploadURL/,
    { status: 429, headers: { "retry-after": "3600" } },
    false,
  ],
  ["a lost connection", /postMessage/, { isReset: true }, true],
  ["a server error", /postMessage/, { status: 500 }, true],
  ["a failed upload", /getUploadURL/, slackError("internal_error"), false],
])("answers exactly once through %s", async (_, route, response, hasChart) => {
  const { slack, stop } = await startWorld();
  slack.fail(route, response);
  slack.fail(/respond/, { status: 503 });
  const exchange = slack.slash("/fpscap 400");
  await exchange.answer();
  await stop();
  expect(exchange.messages.map(({ chart }) => chart !== undefined)).toEqual([hasChart]);
});

it("rejects a forged or stale signature", async () => {
  const { url, slack } = await startWorld({ slackMode: "http" });
  const body = JSON.stringify({ type: "url_verification", challenge: "c" });
  const statusWith = async (signature: object) =>
    (
      await fetch(`${url}/slack/events`, {
        method: "POST",
        body,
        headers: { ...signature, "content-type": "application/json" },
      })
    ).status;
  expect(await statusWith(signedHeaders(body))).toBe(200);
  expect(await statusWith(signedHeaders(body, "forged"))).toBe(401);
  expect(await statusWith(signedHeaders(body, undefined, Date.now() - 6 * 60_000))).toBe(401);
  expect(await statusWith({})).toBe(401);
  expect((await slack.slash("/fpscap 400").answer()).text).toContain("375");
});

describe("pinning", () => {
  it.each([
    [USER.owner, undefined, true],
    [USER.foreignAdmin, undefined, false],
    ["U100", "U200", false],
    ["U100", "U200, U100", true],
    ["U100", "everyone", true],
  ])("by %s with SLACK_PINNERS=%s: %s", async (userId, pinners, isPinned) => {
    const { slack } = await startWorld({ settings: { SLACK_PINNERS: pinners } });
    const card = await slack.slash("/explain").answer();
    await slack.click(card, "Pin", { userId }).answer();
    expect(card.isPinned).toBe(isPinned);
  });

  it.each([
    ["too_many_pins", "Unpin one"],
    ["not_pinnable", "can't pin this message"],
    ["not_in_channel", "Invite me"],
    ["fatal_error", "wouldn't pin this"],
  ])("says what to do about %s", async (error, advice) => {
    const { slack } = await startWorld();
    const card = await slack.slash("/explain").answer();
    slack.fail(/pins.add/, slackError(error));
    expect(await slack.click(card, "Pin", { userId: USER.admin }).answer()).toMatchObject({
      isPrivate: true,
      text: expect.stringContaining(advice),
    });
  });
});
