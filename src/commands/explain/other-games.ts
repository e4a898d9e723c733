/** Topics about air movement, CS 1.6, the Quakes and KZ. */
import { range } from "../../core/arithmetic.ts";
import { defaultFps, GAMES, type Game } from "../../core/games.ts";
import { airStrafe } from "../../core/movement/experiments/air-strafe.ts";
import { hopLoss } from "../../core/movement/experiments/hop-loss.ts";
import { EXAMPLE_HAND, pacedHand } from "../../core/scroll/hand.ts";
import type { Odds } from "../../core/scroll/odds.ts";
import { scrollModel, slotGrid, slotModel } from "../../core/scroll-model.ts";
import { perfWithin } from "../../core/slots/rules.ts";
import { gainChart } from "../airstrafe/chart.ts";
import { lossChart, lossOf } from "../hoploss/chart.ts";
import { barChart } from "../kit/bar-chart.ts";
import { curve } from "../kit/chart.ts";
import { heldHop } from "../kit/held-jump.ts";
import { PERFS_TITLE } from "../kit/pace-chart.ts";
import { followUp } from "../kit/reply.ts";
import { FLAT_LANDING } from "../kit/scenario.ts";
import { figure, ms, percent, speedText } from "../kit/words.ts";
import { EXAMPLE, readFrom, type Topic } from "./topic.ts";

const { cs2, cs16, ckz, kzt, skz, quake: netQuake, qw, q2, q3 } = GAMES;
const CS16_CREDIT = readFrom("ReGameDLL_CS, the ReHLDS team's reconstruction of CS 1.6");
const cs16Hop = (speed: number, fog: number) => hopLoss(cs16.engine, { speed, fog });

export const airstrafe: Topic = {
  id: "airstrafe",
  name: "Air strafing",
  aliases: [
    "strafe",
    "strafing",
    "airaccelerate",
    "sv_airaccelerate",
    "wish speed",
    "deadstrafe",
    "gain speed",
  ],
  credit: readFrom("Valve's Source SDK and community reverse engineering of CS2"),
  card() {
    const strafe = { speed: FLAT_LANDING.weaponSpeed };
    const { cappedWishSpeed, best, finalSpeed } = airStrafe(cs2.engine, strafe);
    return {
      verdict: "You gain speed in the air by pushing sideways while you turn.",
      paragraphs: [
        `A movement key pushes you only while you move at under ${speedText(cappedWishSpeed)} in its direction. Holding W does nothing, since you are already faster than that. A or D points where you have no speed, so it always pushes, and each push makes you a little faster.`,
        `Hold A and turn left, or D and turn right, about ${figure(best.turnDegreesPerSecond, 0)}° a second at running speed. Done exactly, one CS2 jump takes you from ${strafe.speed} to ${speedText(finalSpeed)}. Turn too slowly and you gain less; turn too fast and you brake.`,
      ],
      chart: gainChart(cs2.engine, strafe, "tick"),
      followUps: [followUp("The numbers", "airstrafe")],
    };
  },
};

export const fog: Topic = {
  id: "fog",
  name: "Frames on ground",
  aliases: ["1 fog", "2 fog", "friction", "fuser2", "cs16", "1.6"],
  credit: CS16_CREDIT,
  card() {
    const [speed, fps] = [280, defaultFps(cs16)];
    const model = slotModel(cs16, perfWithin(1));
    const gapMs = model.safeGapMs(fps);
    const lost = (at: number) => lossOf(cs16Hop(speed, at));
    return {
      verdict: "Every frame that you spend on the ground costs speed.",
      paragraphs: [
        `FOG counts frames on ground. At 1 FOG you jump before the ground has touched your speed. Each further frame applies friction and, in CS 1.6, a slowdown left by your last jump. From ${speedText(speed)} at ${fps} fps, 2 FOG loses ${lost(2)} and 3 FOG loses ${lost(3)}.`,
        `A jump fires only if the frame before had no press, so scrolling faster adds frames. A press every second frame, ${figure(gapMs)} ms, is the ideal: even then only ${percent(model.solve(pacedHand(gapMs, 0), fps).perfect)} of hops are 1 FOG.`,
      ],
      chart: lossChart(
        "In CS 1.6, each frame on the ground adds a loss",
        range(1, 4).map((at) => ({ fog: at, hop: cs16Hop(speed, at) })),
      ),
      followUps: [
        followUp("CS 1.6 odds", "perfrate", { game: cs16.id }),
        followUp("Compare all games", "hoploss", { speed, fog: 2, game: "all" }),
      ],
    };
  },
};

export const cap: Topic = {
  id: "cap",
  name: "The CS 1.6 speed cap",
  aliases: ["speed cap", "299.97", "300", "mega bunny", "crop"],
  credit: CS16_CREDIT,
  card() {
    const limit = cs16Hop(0, 1).speedCap ?? 0;
    const over = Math.ceil(limit);
    const [first, second] = [cs16Hop(over, 1), cs16Hop(over, 2)];
    const speeds = [...range(250, 350, 10), limit - 0.01, limit + 0.01].sort((a, b) => a - b);
    const line = (at: number) => curve(speeds, (speed) => cs16Hop(speed, at).takeoffSpeed);
    const title = `Over ${speedText(limit, 2)}, a perfect hop drops to ${figure(first.takeoffSpeed, 0)}`;
    return {
      verdict: `In CS 1.6, land at ${speedText(limit, 2)} or less.`,
      paragraphs: [
        `Jump any faster with a knife and the game cuts you to ${speedText(first.takeoffSpeed)}, below running speed. The limit is just under ${over} because it counts a little downward speed too.`,
        `So just over the cap, a late hop beats a perfect one. At ${over}, jumping at once (1 FOG) loses ${lossOf(first)}. One frame on the ground (2 FOG) slows you to under the cap and loses only ${lossOf(second)}.`,
        "Best of all, ease off your strafes so that you arrive just under it.",
      ],
      chart: {
        title,
        alt: `Take-off speed by landing speed at 1 and 2 frames on ground. ${title}.`,
        x: { title: "Landing speed (u/s)", min: 250, max: 350 },
        y: { title: "Take-off speed (u/s)", min: 200, max: 320 },
        lines: [
          { points: line(2), tone: "second", dashed: true, label: "2 FOG" },
          { points: line(1), tone: "main", label: "1 FOG" },
        ],
        markers: [{ role: "best", at: [limit, limit], label: `best: ${figure(limit, 2)}` }],
      },
      followUps: [followUp("Split the loss", "hoploss", { speed: over, fog: 2, game: cs16.id })],
    };
  },
};

export const quake: Topic = {
  id: "quake",
  name: "Quake hopping",
  aliases: ["netquake", "quakeworld", "qw", "q1", "q2", "q3", "strafejump", "landing timer"],
  credit: readFrom("id Software's source code"),
  card() {
    const keptShare = (game: Game) => {
      const { takeoffSpeed, landingSpeed } = heldHop(game, defaultFps(game));
      return takeoffSpeed / landingSpeed;
    };
    return {
      verdict: "In Quake, hold jump from mid-air. There is nothing to time.",
      paragraphs: [
        "Every Quake needs only one release of jump since your last hop. Let go after take-off, press again before you land, and the hop fires on your first frame on the ground.",
        `QuakeWorld, Quake II and Quake III jump before friction runs, so you keep everything. NetQuake runs friction first, and each hop loses ${percent(1 - keptShare(netQuake))} at ${defaultFps(netQuake)} fps, or double near an edge.`,
        "Frame rate has quirks: some rates spoil a QuakeWorld hop or set Quake II's landing timer, and it changes Quake III's jump height. `/fpscap` checks yours.",
      ],
      chart: barChart(
        "Only NetQuake charges friction on a held hop",
        { title: "Speed kept", suffix: "%" },
        [netQuake, qw, q2, q3].map((game) => ({
          name: game.name,
          value: 100 * keptShare(game),
          label: percent(keptShare(game)),
          tone: game === netQuake ? "bad" : "main",
        })),
      ),
      followUps: [
        followUp("Quake III jump height", "fpscap", { game: q3.id }),
        followUp("Quake III strafing", "airstrafe", { game: q3.id }),
      ],
    };
  },
};

export const kz: Topic = {
  id: "kz",
  name: "KZ modes",
  aliases: [
    "ckz",
    "classic",
    "cs2kz",
    "kzt",
    "kztimer",
    "skz",
    "simplekz",
    "gokz",
    "kreedz",
    "vnl",
    "legacy",
    "sv_legacy_jump",
  ],
  credit: readFrom("the KZ Global Team's CS2KZ and GOKZ plugins, not tested in game"),
  card() {
    const odds = new Map<Game, Odds>(
      [ckz, skz, kzt, cs2].map((game) => [
        game,
        scrollModel(game, FLAT_LANDING).solve(EXAMPLE_HAND, 0),
      ]),
    );
    const perfect = (game: Game) => odds.get(game)?.perfect ?? 0;
    const slots = ({ jumping }: Game) => (jumping.kind === "slots" ? jumping.perf.slots : 0);
    const speed = 350;
    const takeoff = ({ engine }: Game) =>
      figure(hopLoss(engine, { speed, fog: 1 }).takeoffSpeed, 0);
    return {
      verdict: "KZ modes have their own rules, so default CS2 advice does not carry over.",
      paragraphs: [
        `${ckz.name} counts a jump in your first ${slots(ckz)} half ticks, each ${ms(slotGrid(ckz, 0).slotMs)}, and has no hard cooldown. ${kzt.name} allows ${slots(kzt)} tick. ${skz.name} allows up to ${slots(skz)} if you were already scrolling.`,
        `The odds, for ${EXAMPLE}, are ${percent(perfect(ckz))}, ${percent(perfect(kzt))} and ${percent(perfect(skz))}. A perfect hop from ${speedText(speed)} keeps ${takeoff(ckz)}, ${takeoff(kzt)} and ${takeoff(skz)}.`,
        "CS2KZ's Vanilla mode plays like default CS2. `sv_legacy_jump 1` outside Classic is not modelled.",
      ],
      chart: barChart(
        "The same hand perfs far more in some modes",
        { title: PERFS_TITLE, suffix: "%" },
        [...odds.keys()].map((game) => ({
          name: game.name,
          value: 100 * perfect(game),
          label: percent(perfect(game)),
        })),
      ),
      followUps: [
        followUp("Classic odds", "perfrate", { game: ckz.id }),
        followUp("KZTimer odds", "perfrate", { game: kzt.id }),
      ],
    };
  },
};
