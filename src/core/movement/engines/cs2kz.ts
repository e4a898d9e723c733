/** CS2KZ's Classic mode, as read from the plugin's source. It cuts every tick into two moves. */
import { TICK_MS } from "../../cs2/rules.ts";
import { limitSpeed, restoreLandingVelocity, speedOf } from "../player.ts";
import { KNIFE_SPEED } from "./counter-strike.ts";
import { kzEngine, kzPhysics } from "./kz-mode.ts";

const MOVES_PER_TICK = 2;
/** A jump after at most this long on the ground is a perf. */
export const CLASSIC_PERF_WINDOW_MS = 20;
/** Running speed with full prestrafe, which an instant perf keeps exactly. */
const FULL_PRESTRAFE_SPEED = KNIFE_SPEED + 26;
const LOG_GAIN = 51.5;
const LOG_GAIN_LOST_PER_MS = 0.075;

/** The most that a perf keeps: it grows with the logarithm of the landing speed. */
function perfLimit(landingSpeed: number, groundMs: number): number {
  const gain = LOG_GAIN - LOG_GAIN_LOST_PER_MS * groundMs;
  const offset = LOG_GAIN * Math.log(FULL_PRESTRAFE_SPEED) - FULL_PRESTRAFE_SPEED;
  return Math.max(KNIFE_SPEED, gain * Math.log(landingSpeed) - offset);
}

export const cs2kzClassic = kzEngine({
  physics: (settings) => ({
    ...kzPhysics(TICK_MS / MOVES_PER_TICK, settings),
    framesPerTick: MOVES_PER_TICK,
  }),
  speedCap: FULL_PRESTRAFE_SPEED,

  adjustTakeoff(player, physics) {
    const groundMs = player.framesSinceLanding * physics.frameMs;
    if (groundMs > CLASSIC_PERF_WINDOW_MS) return;
    restoreLandingVelocity(player);
    limitSpeed(player, perfLimit(speedOf(player), groundMs), "cap");
    player.heightUnits = physics.restUnits;
  },
});
