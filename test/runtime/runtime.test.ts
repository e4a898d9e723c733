import { describe, expect, it } from "vitest";
import { rateLimiter } from "../../src/pipeline/rate-limit.ts";
import { ChartLinks } from "../../src/platforms/chart-links.ts";
import { createLog } from "../../src/runtime/log.ts";
import { deriveKey, seal, unseal } from "../../src/runtime/secret.ts";
import { readSettings } from "../../src/runtime/settings.ts";
import { SECRET } from "../support/world.ts";

describe("settings", () => {
  it.each([
    [
      { SLACK_BOT_TOKEN: "xoxb-1" },
      "SLACK_BOT_TOKEN also needs SLACK_APP_TOKEN or SLACK_SIGNING_SECRET",
    ],
    [
      { SLACK_BOT_TOKEN: "xapp-1", SLACK_APP_TOKEN: "xoxb-1" },
      /must start with xoxb-.*must start with xapp-/s,
    ],
    [{ SLACK_CLIENT_ID: "1" }, /SLACK_CLIENT_SECRET.*SLACK_SIGNING_SECRET.*PUBLIC_URL/s],
    [{ DISCORD_SHARDS: "2-4", DISCORD_SHARD_COUNT: "4" }, "must stay below DISCORD_SHARD_COUNT"],
    [{ DISCORD_SHARDS: "3-1", DISCORD_SHARD_COUNT: "4" }, "from the lower shard"],
    [{ DATABASE_URL: "mysql://user:hunter2@host" }, /^(?!.*hunter2).*DATABASE_URL must be/s],
    [
      { PUBLIC_URL: "hopcoach.example", HOPCOACH_SECRET: "short" },
      /PUBLIC_URL must.*HOPCOACH_SECRET must/s,
    ],
  ])("refuse %j", (environment, problem) => {
    expect(() => readSettings(environment)).toThrow(problem);
  });

  it("read blanks as unset, and tidy what is given", () => {
    const given = {
      PORT: " ",
      DISCORD_SHARDS: "2-3",
      DISCORD_SHARD_COUNT: "4",
      DATABASE_URL: "sqlite:///data/h.db",
      SLACK_API_URL: "http://127.0.0.1/api/",
    };
    expect(readSettings(given)).toMatchObject({
      PORT: 3000,
      DISCORD_SHARDS: [2, 3],
      DATABASE_URL: { sqlitePath: "/data/h.db" },
      SLACK_API_URL: "http://127.0.0.1/api",
    });
  });
});

it("keeps secrets and request bodies out of the log", () => {
  const lines: string[] = [];
  const log = createLog("info", ['pass"word'], { write: (line) => lines.push(line) });
  const message = 'pass"word xoxb-1-a /webhooks/12/abc.def https://hooks.slack.com/commands/T/1/z';
  log.error(
    { err: Object.assign(new Error(message), { requestBody: "a player's file" }) },
    "Failed",
  );
  expect(JSON.parse(lines.join()).err.message).toBe(
    "[secret] [secret] /webhooks/12/[secret] https://[secret]",
  );
  expect(lines.join()).not.toMatch(/word|xoxb|player/);
});

it("opens a sealed token only with its key and for its owner", () => {
  const key = deriveKey(SECRET, "slack tokens");
  const sealed = seal(key, "slack:T1", "xoxb-1");
  expect(unseal(key, "slack:T1", sealed)).toBe("xoxb-1");
  expect(() => unseal(key, "slack:T2", sealed)).toThrow();
  expect(() => unseal(deriveKey(SECRET, "chart links"), "slack:T1", sealed)).toThrow();
});

it("still reads the chart links that pinned messages hold", () => {
  const [signature, data] = [
    "TuSr4hkJ6QHynlrG55F6LA",
    "hYsxCsMwEMD-ovkGe71XdDceDPFwYF8KvSHB-O8lS9duAkmLsBgd5WXu_UBoI1AQLnT9NMI0R5Mw24XmLdz_gmHeP2hZvE_zeLAkSVVKllyrEKc_72zm7Lq_",
  ];
  expect(new ChartLinks("", SECRET).read(signature, data)).toMatchObject({
    title: "Pinned",
    lines: [
      {
        points: [
          [0, 0],
          [1, 1],
        ],
      },
    ],
  });
  expect(new ChartLinks("", "another-secret-entirely").read(signature, data)).toBeUndefined();
});

it("lets a limited user ask again the next minute", () => {
  let nowMs = 0;
  const isAllowed = rateLimiter(2, () => nowMs);
  expect(["ana", "ana", "ana", "bo"].map(isAllowed)).toEqual([true, true, false, true]);
  nowMs = 60_000;
  expect(isAllowed("ana")).toBe(true);
});
