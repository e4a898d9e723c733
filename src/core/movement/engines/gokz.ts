/** GOKZ's two modes for CS:GO, as read from the plugin's source. */
import { SIMPLE_KZ_PERF } from "../../slots/rules.ts";
import { limitSpeed, type Player, restoreLandingVelocity, speedOf } from "../player.ts";
import { KNIFE_SPEED } from "./counter-strike.ts";
import { kzEngine, kzPhysics } from "./kz-mode.ts";

const TICK_MS = 1000 / 128;
const KZTIMER_PERF_CAP = 380;

export const kzTimer = kzEngine({
  physics: (settings) => ({ ...kzPhysics(TICK_MS, settings), friction: 5 }),
  speedCap: KZTIMER_PERF_CAP,

  adjustTakeoff(player) {
    if (player.framesSinceLanding === 0) limitSpeed(player, KZTIMER_PERF_CAP, "cap");
  },
});

export const simpleKz = kzEngine({
  physics: (settings) => kzPhysics(TICK_MS, settings),
  speedCap: KNIFE_SPEED,

  adjustTakeoff(player, physics) {
    if (!isSimpleKzPerf(player)) return;
    restoreLandingVelocity(player);
    // A fifth of the excess over running speed survives.
    limitSpeed(player, KNIFE_SPEED + 0.2 * (speedOf(player) - KNIFE_SPEED), "cap");
    player.heightUnits = physics.restUnits;
  },
});

function isSimpleKzPerf(player: Player): boolean {
  // Both counts stop at the previous tick; the rule includes this one.
  return SIMPLE_KZ_PERF.isPerf({
    groundSlot: player.framesSinceLanding + 1,
    slotsSincePress: player.framesSinceJumpKey + 1,
  });
}
