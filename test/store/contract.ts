/** What the store promises, whichever database is behind it. */

import { readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import type { SavedCheck } from "../../src/core/scroll/progress.ts";
import { readSettings } from "../../src/runtime/settings.ts";
import { Store } from "../../src/store/store.ts";
import { discordChat, FAST_SCROLL } from "../support/chat.ts";
import { spawnServer } from "../support/process.ts";
import { scratchFolder, startFakes } from "../support/world.ts";

export const ANA = { scope: "slack:T1", userId: "U1" };
export const checkOn = (day: number, fps?: number): SavedCheck => ({
  savedAt: new Date(Date.UTC(2020, 0, day)),
  sketch: "'; drop table saved_checks; --",
  gaps: 50_000,
  fps,
  game: "ckz",
});

export function openStore(databaseUrl: string): Store {
  const store = new Store(readSettings({ DATABASE_URL: databaseUrl }).DATABASE_URL);
  onTestFinished(() => store.close());
  return store;
}

export function testStore(
  newDatabase: () => string,
  runSql: (databaseUrl: string, statements: string) => unknown,
): void {
  it("gives back whole checks in order, after reopening", async () => {
    const url = newDatabase();
    const store = openStore(url);
    await store.saveCheck(ANA, "m2", checkOn(2, 187.5));
    await store.saveCheck(ANA, "m1", checkOn(1));
    await store.saveCheck(ANA, "m3", checkOn(3, 0));
    const reopened = openStore(url);
    expect(await reopened.checks(ANA)).toEqual([checkOn(1), checkOn(2, 187.5), checkOn(3, 0)]);
    expect(await reopened.checks(ANA, 1)).toEqual([checkOn(3, 0)]);
  });

  it("saves a message once, however many presses race", async () => {
    const store = openStore(newDatabase());
    const results = await Promise.all(
      [1, 2, 3].map((day) => store.saveCheck(ANA, "m", checkOn(day))),
    );
    expect(results.sort()).toEqual(["repeated", "repeated", "saved"]);
  });

  it("opens everything that version 0.1.0 stored, and goes on from there", async () => {
    const url = newDatabase();
    await runSql(url, readFileSync(new URL("version-1.sql", import.meta.url), "utf8"));
    const store = openStore(url);
    const scope = "discord:900000000000000001:server:796917760000000000";
    expect(await store.checks({ scope, userId: "101" })).toEqual([
      {
        savedAt: new Date("2026-11-02T18:30:00Z"),
        sketch: "AAAAA_B__-D___8AP__wAAA___AAAP_wA_B-AH4PwA",
        gaps: 20,
        fps: 256,
        game: "cs2",
      },
    ]);
    expect((await store.serverDefaults(scope)).game).toBe("cs16");
    expect(await store.installation("slack:T1")).toBe("sealed");
    expect(await store.scopes("discord:")).toEqual([{ scope, botSeenAt: undefined }]);

    await store.noteBotSeen([scope], new Date(5000));
    expect(await store.scopes("discord:")).toEqual([{ scope, botSeenAt: new Date(5000) }]);
  });

  it("forgets one player, or one server, and nothing else", async () => {
    const store = openStore(newDatabase());
    const [neighbour, elsewhere] = [
      { ...ANA, userId: "U2" },
      { ...ANA, scope: "slack:T2" },
    ];
    for (const player of [ANA, neighbour, elsewhere])
      await store.saveCheck(player, "m", checkOn(1));
    await store.setServerDefaults(ANA.scope, { game: "q3" });
    await store.saveInstallation(ANA.scope, "sealed");

    expect(await store.forgetPlayer(ANA)).toBe(1);
    expect(await store.checks(neighbour)).toHaveLength(1);

    // A deletion that was held up spares what a reinstall has saved since.
    await store.forgetScope(ANA.scope, checkOn(2).savedAt);
    expect([await store.checks(neighbour), await store.installation(ANA.scope)]).toEqual([
      [],
      "sealed",
    ]);

    await store.forgetScope(ANA.scope, new Date());
    expect(await store.scopes("slack:")).toEqual([{ scope: elsewhere.scope }]);
    expect(await store.installation(ANA.scope)).toBeUndefined();
    expect(await store.checks(elsewhere)).toHaveLength(1);
  });

  it("replaces a server's default game and its installation", async () => {
    const store = openStore(newDatabase());
    for (const game of ["q3", "cs16"] as const) {
      await store.setServerDefaults("a", { game });
      await store.saveInstallation("a", game);
    }
    expect([
      (await store.serverDefaults("a")).game,
      await store.installation("a"),
      (await store.serverDefaults("b")).game,
    ]).toEqual(["cs16", "cs16", undefined]);
  });

  it("changes only the server defaults that it is given, and keeps a check's rules", async () => {
    const store = openStore(newDatabase());
    await store.setServerDefaults("a", { cooldown: 0 });
    await store.setServerDefaults("a", { game: "legacy" });
    await store.setServerDefaults("a", { window: 7.8125 });
    expect(await store.serverDefaults("a")).toEqual({
      game: "legacy",
      cooldown: 0,
      window: 7.8125,
    });

    await store.saveCheck(ANA, "m", { ...checkOn(1), cooldown: 0 });
    expect(await store.checks(ANA)).toMatchObject([{ cooldown: 0, window: undefined }]);
  });

  it("lets an event be claimed once, and drops the claim after an hour", async () => {
    const store = openStore(newDatabase());
    const claimAt = (minute: number) => store.claimEvent("e", new Date(minute * 60_000));
    expect([await claimAt(0), await claimAt(6), await claimAt(61)]).toEqual([true, false, true]);
  });

  it("keeps a confirmed save through kill -9", async () => {
    const { discord } = await startFakes();
    const chat = discordChat({ discord });
    const start = () => spawnServer({ ...discord.settings, DATABASE_URL: url }, scratchFolder());
    const url = newDatabase();
    const first = await start();
    onTestFinished(async () => void (await first.kill("SIGKILL")));
    expect(
      (await chat.click(await chat.ask(`/scrollcheck ${FAST_SCROLL}`), "Save")).text,
    ).toContain("Saved.");
    await first.kill("SIGKILL");

    const second = await start();
    onTestFinished(async () => void (await second.kill()));
    expect((await chat.ask("/myscroll")).text).toContain("over 20 gaps");
  });
}
