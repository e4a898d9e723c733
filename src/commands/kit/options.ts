/** The options that several commands share. */
import { HIGHEST_CAP_FPS } from "../../core/cs2/caps.ts";
import { FLAT_HOP_FALL_SPEED } from "../../core/cs2/rules.ts";
import { GAME_IDS, GAMES } from "../../core/games.ts";
import { fromSketch } from "../../core/scroll/sketch.ts";
import { WEAPONS, type WeaponId } from "../../core/weapons.ts";
import { MAX_FILE_BYTES } from "../../inputs/limits.ts";
import { choiceOption, customOption, flagOption, numberOption } from "./option.ts";

/** The engines' own limit on any velocity. */
export const MAX_SPEED = 3500;
const SPEED_UNIT = { unit: "u/s", unitAliases: ["ups", "units/s"] };
const perSecond = (rate: number) => 1000 / rate;

export const gap = numberOption({
  code: "g",
  description: "Time between wheel notches in ms, or a rate such as 55/s",
  example: "18",
  aliases: ["pace"],
  min: 2,
  max: 200,
  unit: "ms",
  conversions: {
    s: (seconds) => 1000 * seconds,
    "/s": perSecond,
    "/sec": perSecond,
  },
  orElse: "a rate such as `55/s`",
});

export const jitter = numberOption({
  code: "j",
  description: "How uneven the gaps are, in percent. 0 is a metronome; try 20",
  example: "15",
  min: 0,
  max: 100,
  unit: "%",
  unitAliases: ["percent"],
  doubt: (value) =>
    value > 0 && value < 1
      ? `It could mean ${value}% or ${Math.round(100 * value)}%, so add the % sign.`
      : undefined,
});

export const hand = customOption(
  {
    code: "h",
    description: "A measured scroll",
    example: "",
    accepts: "a sketch",
    field: { kind: "internal" },
  },
  (sketch) => (fromSketch(sketch) ? sketch : undefined),
);

export const fps = numberOption({
  code: "f",
  description: "Your frame cap (fps_max). 0 is no cap",
  example: "400",
  aliases: ["fps_max", "cap", "com_maxfps", "cl_maxfps"],
  min: 0,
  max: HIGHEST_CAP_FPS,
  unit: "fps",
  words: { uncapped: 0, unlimited: 0 },
});

const FALL = { code: "v", example: "400", min: 0, max: MAX_SPEED, ...SPEED_UNIT };

export const fallSpeed = (description: string) => numberOption({ ...FALL, description });

export const fall = numberOption({
  ...FALL,
  description: `Fall speed on landing in u/s (${FLAT_HOP_FALL_SPEED} on flat ground), or ledge`,
  words: { ledge: "ledge", ledgegrab: "ledge" },
  orElse: "`ledge`",
});

export const height = numberOption({
  code: "z",
  description: "How much higher you land than you took off, in units. Negative is a drop",
  example: "24",
  min: -5000,
  max: 500,
  unit: "units",
  unitAliases: ["u", "unit"],
});

export const speed = numberOption({
  code: "s",
  description: "Your horizontal speed in u/s",
  example: "300",
  min: 0,
  max: MAX_SPEED,
  ...SPEED_UNIT,
});

export const key = numberOption({
  code: "k",
  description: "When you press or release another key, in ms after landing. Negative is before",
  example: "-5",
  min: -100,
  max: 100,
  unit: "ms",
});

export const weapon = choiceOption({
  code: "w",
  description: "What you hold (a knife unless given)",
  example: "ak",
  choices: Object.entries(WEAPONS).map(([id, rest]) => ({ id: id as WeaponId, ...rest })),
  accepts: "a weapon such as `knife`, `deagle`, `ak` or `awp`",
  open: true,
});

export const GAME_CHOICES = GAME_IDS.map((id) => GAMES[id]);

export const game = choiceOption({
  code: "m",
  description: "The game or mode (CS2 unless you or this server set another)",
  example: "ckz",
  aliases: ["mode"],
  choices: GAME_CHOICES,
});

/** The platform fetches the file; the command gets its text. */
export const file = (description: string) =>
  customOption(
    {
      description,
      example: "",
      accepts: `a text file of up to ${MAX_FILE_BYTES / 2 ** 20} MiB`,
      field: { kind: "file" },
    },
    (text) => text,
  );

/** Discord's and Slack's mentions. Slack may append a name, which is dropped. */
const MENTION = /^<@!?([A-Z\d]{2,24})(?:\|[^>]*)?>$/;

/** Every command takes these in chat. They steer the message, not the answer. */
export const AUDIENCE_OPTIONS = {
  player: customOption(
    {
      description: "Answer this player, using the scroll that they saved here",
      example: "",
      accepts: "an @mention, picked from the list that opens as you type",
      field: { kind: "user" },
      claims: (text) => MENTION.test(text),
    },
    (text) => MENTION.exec(text)?.[1],
  ),
  private: flagOption({ description: "Show the answer only to you", example: "yes" }),
};
