/** The store as one question may see it. No player's data reaches anyone else except through here. */

import type { SavedData } from "../commands/command.ts";
import type { PlayerHistory } from "../core/scroll/progress.ts";
import { Refusal } from "../reply/refusal.ts";
import type { Store } from "../store/store.ts";
import type { Remembered } from "./defaults.ts";
import type { Request } from "./request.ts";

const NO_HISTORY: PlayerHistory = { checks: [], results: [], caps: [], sharedAt: undefined };

/** Undefined where nothing can be kept. `playerId` is whom the answer is for, if not the asker. */
export function savedDataFor(
  store: Store | undefined,
  { asker, click }: Request,
  playerId: string | undefined,
): (SavedData & { recall(): Promise<Remembered> }) | undefined {
  if (!store || !asker?.scope) return undefined;
  const { players } = store;
  const { scope } = asker;
  const own = { scope, userId: asker.id };
  const player = { scope, userId: playerId ?? asker.id };

  const isShared = () => players.isSharing(player);
  const ifVisible = async <Value>(read: () => Promise<Value>) =>
    player.userId === asker.id || (await isShared()) ? read() : undefined;

  /** A sighting of the bot must cover the time that anything is saved under. */
  const afterSighting = async <Value>(write: (now: Date) => Promise<Value>) => {
    const now = new Date();
    if (asker.isBotInServer) await store.noteBotSeen([scope], now);
    return write(now);
  };

  return {
    canShare: !asker.isAlone,
    isShared,
    history: async () => (await ifVisible(() => players.history(player))) ?? NO_HISTORY,
    latestIn: async (game) => (await ifVisible(() => players.latestIn(player, game))) ?? {},
    students: () => players.students(scope),
    async recall() {
      const [saved, server] = await Promise.all([
        ifVisible(() => players.defaults(player)),
        store.serverDefaults(scope),
      ]);
      return { ...saved, server };
    },
    save: (measurements) =>
      afterSighting(() => players.save(own, click?.messageId ?? "", measurements)),
    saveCap: (cap) => afterSighting(() => players.saveCap(own, cap)),
    share: () => afterSighting((now) => players.share(own, now)),
    stopSharing: () => players.stopSharing(own),
    forget: () => players.forget(own),
    async setServerDefaults(defaults) {
      if (!(await asker.canManageServer())) {
        throw new Refusal(
          "Only people who manage this server or workspace can set its defaults. Add `game`, `cooldown` or `window` to your own commands instead.",
        );
      }
      await afterSighting((now) => store.setServerDefaults(scope, defaults, now));
    },
  };
}

/** `savedBy` is the player whose saved scroll a pressed button holds. */
export async function refuseUnshared(
  store: Store | undefined,
  request: Request,
  savedBy: string | undefined,
): Promise<void> {
  if (!savedBy || savedBy === request.asker?.id) return;
  if (await savedDataFor(store, request, savedBy)?.isShared()) return;
  throw new Refusal(
    "That button uses someone else's scroll, which is not shared. Ask me yourself to get your own figures.",
  );
}
