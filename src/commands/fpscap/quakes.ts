/** Caps in the Quakes: no cooldown to round, but frame times change the jump itself. */
import { maxBy, range } from "../../core/arithmetic.ts";
import { defaultFps, GAMES, type Game } from "../../core/games.ts";
import { flatJump } from "../../core/movement/experiments/flat-jump.ts";
import type { Chart, Marker } from "../kit/chart.ts";
import { heldHop, heldHopCatch } from "../kit/held-jump.ts";
import { followUp, type Reply } from "../kit/reply.ts";
import { footer, fpsOf, LOWEST_FPS } from "../kit/scenario.ts";
import { figure, present, sentences } from "../kit/words.ts";
import { CAP_TITLE, type CapQuestion } from "./question.ts";

const apexUnits = (game: Game, fps: number) => flatJump(game.engine, { fps }).apexUnits;

/** The highest cap that gives each whole-millisecond frame, from `toFps` down. */
const capsUpTo = (toFps: number) =>
  range(Math.floor(1000 / toFps), 1000 / LOWEST_FPS).map((frameMs) =>
    frameMs === Math.floor(1000 / toFps) ? toFps : Math.floor(1000 / frameMs),
  );

export function quakeCap(question: CapQuestion): Reply {
  const { game, max } = question;
  const fps = fpsOf(question, game);
  // Servers differ on anything above a game's usual rate, so that is never advised.
  const ceilingFps = Math.min(defaultFps(game), max ?? Infinity);
  const { recommended, verdict, ...wording } =
    game === GAMES.q3
      ? byJumpHeight(game, fps, ceilingFps, fps <= (max ?? fps))
      : byLanding(game, fps, max ?? fps);
  return {
    ...wording,
    verdict,
    footer: footer(game),
    result: {
      fps,
      verdict: recommended === fps ? "good" : "worse",
      frames: null,
      gapMs: null,
      recommended,
      jumpHeight: apexUnits(game, fps),
    },
    followUps: [
      followUp("Why?", "explain", { topic: "quake" }),
      followUp("Air strafing", "airstrafe", { game: game.id, fps: recommended }),
    ],
  };
}

function byLanding(game: Game, fps: number, ceilingFps: number) {
  const hops = (cap: number) => heldHop(game, cap).outcome.kind === "jumped";
  const recommended = capsUpTo(Math.min(fps, ceilingFps)).find(hops) ?? fps;
  return {
    recommended,
    verdict:
      recommended === fps
        ? `Keep ${figure(fps)} fps: no cap helps your timing in ${game.name}.`
        : `Use ${recommended} fps instead of ${figure(fps)} in ${game.name}.`,
    paragraphs: present(
      `${game.name} has no jump cooldown for a cap to round. Hold jump from mid-air and the hop fires on landing.`,
      sentences(
        heldHopCatch(heldHop(game, fps), fps),
        fps > ceilingFps && `Your PC doesn't hold ${figure(fps)}.`,
        recommended !== fps && `At ${recommended} fps a hop lands cleanly.`,
      ),
    ),
  };
}

function byJumpHeight(game: Game, fps: number, ceilingFps: number, isHeld: boolean) {
  const best = maxBy(capsUpTo(ceilingFps), (cap) => apexUnits(game, cap));
  const [own, atBest] = [apexUnits(game, fps), apexUnits(game, best)];
  const recommended = isHeld && own >= atBest - 0.05 ? fps : best;
  return {
    recommended,
    verdict:
      recommended === fps
        ? `At ${figure(fps)} fps you jump ${figure(own)} units high${fps > defaultFps(game) ? "" : ": keep it"}.`
        : `Use \`com_maxfps ${best}\`: you jump ${figure(atBest)} units${isHeld ? ` instead of ${figure(own)}` : `, and your PC doesn't hold ${figure(fps)}`}.`,
    paragraphs: present(
      `${game.name} rounds your velocity to whole numbers every frame. At some frame rates that rounds gravity down, so you jump higher and stay in the air longer.`,
      fps > defaultFps(game) &&
        recommended === fps &&
        `${best} fps gives ${figure(atBest)} units. Check that your server allows more before you rely on it.`,
      "Scroll timing doesn't matter here: hold jump from mid-air.",
    ),
    chart: jumpHeightChart(game, fps, recommended),
  };
}

function jumpHeightChart(game: Game, fps: number, recommended = fps): Chart {
  const toFps = Math.max(360, Math.min(1000, 1.1 * fps));
  // Every cap that gives the same whole-millisecond frame jumps alike, so the line is a staircase.
  const points = range(Math.floor(1000 / toFps), 1000 / LOWEST_FPS).flatMap((frameMs) => {
    const units = Number(figure(apexUnits(game, 1000 / frameMs)));
    return [Math.min(toFps, 1000 / frameMs), 1000 / (frameMs + 1)].map(
      (cap) => [Number(figure(cap)), units] as const,
    );
  });
  const heights = points.map(([, units]) => units);
  const mark = (role: Marker["role"], name: string, cap: number): Marker => ({
    role,
    at: [cap, apexUnits(game, cap)],
    label: `${name}: ${figure(apexUnits(game, cap))} at ${figure(cap)}`,
  });
  return {
    title: `In ${game.name}, frame rate sets jump height`,
    alt: `Jump height across frame caps, from ${Math.min(...heights)} to ${Math.max(...heights)} units. At ${figure(fps)} fps it is ${figure(apexUnits(game, fps))}.`,
    x: { title: CAP_TITLE, min: 0, max: toFps },
    y: {
      title: "Jump height (units)",
      min: Math.min(...heights) - 3,
      max: Math.max(...heights) + 3,
    },
    lines: [{ points, tone: "main" }],
    markers: present(
      mark("you", "you", fps),
      recommended !== fps && mark("best", "best pick", recommended),
    ),
  };
}
