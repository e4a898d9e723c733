/** Samples whole landings. Replies never wait for this; it is what the solver is checked against. */
import { randomLcg } from "d3-random";
import { cappedFrameMs } from "../scroll/gaps.ts";
import type { Hand } from "../scroll/hand.ts";
import { samplePresses } from "../scroll/notches.ts";
import {
  approachOf,
  type Landing,
  NO_JUMP_STEPS,
  type Outcome,
  resolveLanding,
} from "./landing.ts";
import { HALF_WINDOW_STEPS, STEP_MS, STEPS_PER_TICK } from "./rules.ts";

export interface Simulation {
  readonly shares: Readonly<Record<Outcome, number>>;
  readonly perfect: number;
  readonly buffered: number;
  readonly kept: number;
}

export function simulate(
  hand: Hand,
  fps: number,
  landing: Landing,
  { landings, seed }: { landings: number; seed: number },
): Simulation {
  const random = randomLcg(seed);
  const gaps = hand.sampler(random);
  const approach = approachOf(landing);
  const shares = {
    "frame perfect": 0,
    buffered: 0,
    restored: 0,
    deferred: 0,
    late: 0,
    "no jump": 0,
  };

  for (let index = 0; index < landings; index++) {
    const contactStep = random() * STEPS_PER_TICK;
    const span = {
      fromMs: (contactStep - approach.hoverSteps - HALF_WINDOW_STEPS - 1) * STEP_MS,
      toMs: (contactStep + NO_JUMP_STEPS + 1) * STEP_MS,
    };
    const pressSteps = samplePresses(gaps, cappedFrameMs(fps), span, random).map((pressMs) =>
      Math.round(pressMs / STEP_MS),
    );
    shares[resolveLanding(approach, contactStep, pressSteps).outcome] += 1 / landings;
  }

  const perfect = shares["frame perfect"] + shares.buffered;
  return { shares, perfect, buffered: shares.buffered, kept: perfect + shares.restored };
}
