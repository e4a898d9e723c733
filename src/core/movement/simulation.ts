import type { Engine, EngineSettings, Keys, Physics } from "./engine.ts";
import { type Player, standingPlayer } from "./player.ts";

export const NO_KEYS: Keys = { jump: false };
export const JUMP: Keys = { jump: true };

/** One player in one engine, stepped frame by frame. */
export class Simulation {
  readonly engine: Engine;
  readonly physics: Physics;
  readonly player: Player;

  /** The player stands at rest, apart from whatever `start` says. */
  constructor(engine: Engine, settings: EngineSettings, start: Partial<Player> = {}) {
    this.engine = engine;
    this.physics = engine.physics(settings);
    this.player = Object.assign(standingPlayer(this.physics.restUnits), start);
  }

  step(input: Keys = NO_KEYS): void {
    const { player } = this;
    const { onGround: wasOnGround, vz: vzBefore } = player;
    player.jumped = false;
    this.engine.step(player, input, this.physics);

    player.framesSinceJumpKey = input.jump ? 0 : player.framesSinceJumpKey + 1;
    player.framesSinceLanding += 1;
    if (player.onGround && !wasOnGround) {
      player.landing = { vx: player.vx, vy: player.vy, fallSpeed: -vzBefore };
      player.framesSinceLanding = 0;
    }
  }

  /** Steps until the player is on the ground, and returns how many frames that took. */
  land(nextInput: () => Keys = () => NO_KEYS): number {
    let frames = 0;
    for (; !this.player.onGround; frames++) this.step(nextInput());
    return frames;
  }
}
