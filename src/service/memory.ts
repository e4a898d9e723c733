/** The store as one question sees it: one server, one player. */
import type { Remembered } from "../calls/defaults.ts";
import type { Memory } from "../commands/kit/command.ts";
import { Refusal } from "../inputs/refusal.ts";
import type { Player, Store } from "../store/store.ts";
import type { Request } from "./exchange.ts";

export function memoryFor(store: Store, player: Player, { asker, click }: Request): Memory {
  /** The time to save under, which a sighting of the bot must cover. */
  async function stamp(): Promise<Date> {
    const now = new Date();
    if (asker?.isBotInServer) await store.noteBotSeen([player.scope], now);
    return now;
  }

  return {
    checks: () => store.checks(player),
    save: async (check) =>
      store.saveCheck(player, click?.messageId ?? "", { ...check, savedAt: await stamp() }),
    forget: () => store.forgetPlayer(player),
    async setDefaultGame(game) {
      if (!(await asker?.canManageServer())) {
        throw new Refusal(
          "Only people who manage this server or workspace can set its default game. Add `game` to your own commands instead.",
        );
      }
      await store.setDefaultGame(player.scope, game, await stamp());
    },
  };
}

export async function recall(store: Store, player: Player): Promise<Remembered> {
  const [[check], serverGame] = await Promise.all([
    store.checks(player, 1),
    store.defaultGame(player.scope),
  ]);
  return { check, serverGame };
}
