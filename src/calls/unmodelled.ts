import { Refusal } from "../inputs/refusal.ts";

/** Server settings that players name, and that no game here models. */
const UNMODELLED = [
  {
    pattern: /legacy/i,
    message:
      "`sv_legacy_jump 1` is not modelled, apart from CS2KZ's Classic mode, which is `game:ckz`.",
  },
  {
    pattern: /auto.?b(?:unny)?hop|enablebunnyhopping/i,
    message:
      "Auto-bhop servers are not modelled: there you just hold jump. See `/explain topic:autobhop`.",
  },
];

/** For a word that was not understood: says so by name, rather than offering other options. */
export function refuseUnmodelled(word: string): void {
  const setting = UNMODELLED.find(({ pattern }) => pattern.test(word));
  if (setting) throw new Refusal(setting.message);
}
