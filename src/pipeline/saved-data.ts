/** The store as one question sees it: what it keeps for a player, and the defaults that it gives. */

import type { Command, Input, SavedData } from "../commands/command.ts";
import type { ServerDefaults } from "../core/games.ts";
import { GAMES, type GameId, gameOf } from "../core/games.ts";
import type { SavedCheck } from "../core/scroll/progress.ts";
import { Refusal } from "../reply/refusal.ts";
import { allOf, figure, present } from "../reply/words.ts";
import type { Saver, Store } from "../store/store.ts";
import type { Request } from "./request.ts";

export function savedDataFor(store: Store, player: Saver, { asker, click }: Request): SavedData {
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
    async setServerDefaults(defaults) {
      if (!(await asker?.canManageServer())) {
        throw new Refusal(
          "Only people who manage this server or workspace can set its defaults. Add `game`, `cooldown` or `window` to your own commands instead.",
        );
      }
      await store.setServerDefaults(player.scope, defaults, await stamp());
    },
  };
}

export async function recall(store: Store, player: Saver): Promise<Remembered> {
  const [[check], server] = await Promise.all([
    store.checks(player, 1),
    store.serverDefaults(player.scope),
  ]);
  return { check, server };
}

export interface Remembered {
  readonly check?: SavedCheck | undefined;
  readonly server?: ServerDefaults;
}

/** What a player typed beats what they saved, which beats the server's default. */
export function applyDefaults(
  command: Command,
  typed: Input,
  { check: ownCheck, server: { game: serverGame, ...serverRules } = {} }: Remembered,
  forSomeoneElse: boolean,
): { input: Input; notice?: string } {
  if (!command.takesSaved) return { input: typed };
  const check = command.isForEveryone ? undefined : ownCheck;
  const game =
    "game" in command.schema.shape ? (typed.game ?? check?.game ?? serverGame) : undefined;
  const unused = game === "all" ? [] : (command.unusedIn?.(gameOf({ game: game as GameId })) ?? []);
  const isOpen = (name: string) =>
    name in command.schema.shape && !(name in typed) && !unused.includes(name);
  const rules = Object.entries(serverRules).filter(
    ([name, ms]) => ms !== undefined && isOpen(name),
  );
  const input = { ...typed, ...Object.fromEntries(rules), ...(game !== undefined && { game }) };
  if (!check) return { input };

  const saved = command.takesSaved(typed, forSomeoneElse);
  const takesHand = saved.includes("hand") && isOpen("hand");
  // A cap chosen for one game says nothing about another.
  const fps = saved.includes("fps") && isOpen("fps") && game === check.game ? check.fps : undefined;
  // A config may yet overrule the saved game.
  const takesGame =
    isOpen("game") && !("configGame" in typed) && check.game !== gameOf({ game: serverGame }).id;

  const used = present(
    takesHand && "scroll",
    fps !== undefined && `cap (${figure(fps)})`,
    takesGame && `game (${GAMES[check.game].name})`,
  );
  return {
    input: {
      ...input,
      ...(takesHand && { hand: check.sketch }),
      ...(fps !== undefined && { fps }),
    },
    notice: used.length > 0 ? `This uses your saved ${allOf(used)}.` : undefined,
  };
}
