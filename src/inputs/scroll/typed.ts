import { MIN_MEAN_GAP_MS, PAUSE_MS, type Rate, type Tally } from "./reading.ts";
import { tallyOf } from "./tally.ts";
import { unreadable } from "./unreadable.ts";

/** Only words that cannot change the meaning: "missed 9/20" is not a tally of perfs. */
const FILLER =
  /(?<![a-z])(?:i|hit|got|about|around|perfs?|perfect|b?hops?|jumps?|notch(?:es)?|scrolls?|clicks?)\b|[~:!?"'“”()[\]]|\.$/g;
const RATE = /^(\d{1,9}(?:[.,]\d{1,9})?) ?(?:hz|(?:\/|per|a) ?s(?:ec(?:ond)?)?)$/;
const TALLY = /^(\d{1,9}) ?(?:\/|(?:out )?of|in) ?(\d{1,9})(?: [\d.,]{1,6} ?%)?$/;
const PERCENTAGE = /^[\d.,]{1,6} ?%$/;

/** A rate or a tally in the player's own words. Takes lower-case text with single spaces. */
export function readTyped(flatText: string): Rate | Tally | undefined {
  const phrase = flatText.replace(FILLER, " ").replace(/ +/g, " ").trim();
  if (PERCENTAGE.test(phrase)) {
    throw unreadable("A percentage does not say how many hops it comes from, so give both counts.");
  }
  const [, perSecond] = RATE.exec(phrase) ?? [];
  if (perSecond) return rateOf(Number(perSecond.replace(",", ".")));

  const [, perfs, hops] = TALLY.exec(phrase) ?? [];
  if (!perfs) return undefined;
  const takenAs = "perfs out of hops";
  return tallyOf({ takenAs, source: "typed", perfs: Number(perfs), hops: Number(hops) });
}

function rateOf(notchesPerSecond: number): Rate {
  const gapMs = 1000 / notchesPerSecond;
  if (gapMs < MIN_MEAN_GAP_MS || gapMs > PAUSE_MS) {
    throw unreadable(
      `A scroll has from ${1000 / PAUSE_MS} to ${1000 / MIN_MEAN_GAP_MS} notches a second, and that rate is outside it.`,
    );
  }
  return { kind: "rate", takenAs: "notches a second", gapMs };
}
