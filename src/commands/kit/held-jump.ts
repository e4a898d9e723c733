/** The Quakes, where holding jump from mid-air replaces all timing. */
import type { Game } from "../../core/games.ts";
import { type HopLoss, hopLoss } from "../../core/movement/experiments/hop-loss.ts";
import { followUp, type Reply } from "./reply.ts";
import { describeFps, footer } from "./scenario.ts";
import { figure, ms, percent, present } from "./words.ts";

/** A flat hop at running speed, with jump held into the landing. */
export function heldHop(game: Game, fps: number): HopLoss {
  return hopLoss(game.engine, { fps, fog: 1, speed: game.engine.physics({ fps }).wishSpeed });
}

/** What still goes wrong with a held jump, if anything does. */
export function heldHopCatch(hop: HopLoss, fps: number): string | undefined {
  const { outcome, approach, landingSpeed, takeoffSpeed } = hop;
  if (outcome.kind === "blocked") {
    return `At a steady ${figure(fps)} fps, though, a flat hop sets a landing timer that blocks the next jump for ${ms((outcome.fog - 1) * approach.frameMs)}.`;
  }
  if (outcome.kind === "noLift") {
    return `At a steady ${figure(fps)} fps, though, a flat hop lands just above the floor, and the next jump only cancels the fall.`;
  }
  const lostShare = 1 - takeoffSpeed / landingSpeed;
  return lostShare > 0.005
    ? `Friction runs before the jump, so every hop loses ${percent(lostShare)} of its speed at ${figure(fps)} fps.`
    : undefined;
}

export function timingDoesNotMatter(game: Game, fps: number): Reply {
  const hop = heldHop(game, fps);
  const jumps = hop.outcome.kind === "jumped";
  return {
    verdict: `Scroll timing doesn't matter in ${game.name}: hold jump from mid-air.`,
    paragraphs: present(
      "Let go of jump after take-off, then press and hold it before you land. The hop fires on your first frame on the ground, with no window to hit. A wheel only taps the key, so it is worse than holding.",
      heldHopCatch(hop, fps),
    ),
    footer: footer(game, describeFps(fps)),
    result: {
      perfect: Number(jumps),
      buffered: 0,
      kept: Number(jumps && hop.takeoffSpeed >= hop.landingSpeed - 0.01),
      ignored: 0,
    },
    followUps: [
      followUp("Why?", "explain", { topic: "quake" }),
      followUp("Air strafing", "airstrafe", { game: game.id, fps }),
    ],
  };
}
