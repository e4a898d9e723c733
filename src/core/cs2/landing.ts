/** One CS2 landing, move by move. Times are in steps, and ticks end on multiples of 64. */
import {
  groundCheckMs,
  HALF_WINDOW_STEPS,
  MIN_GAP_STEPS,
  maxSpeedAfterLanding,
  STEP_MS,
  STEPS_PER_TICK,
} from "./rules.ts";

export interface Landing {
  /** Speed at floor contact in u/s, or "ledge" for a landing made while still rising. */
  readonly fall: number | "ledge";
  /** Horizontal speed in u/s. */
  readonly speed: number;
  readonly weaponSpeed: number;
  /** Another key's press or release, in ms after floor contact. */
  readonly keyMs?: number | undefined;
}

export type Outcome = "frame perfect" | "buffered" | "restored" | "deferred" | "late" | "no jump";

export interface Touchdown {
  /** The end of the move that found the ground. */
  readonly step: number;
  /** What ended that move. */
  readonly cut: "press" | "key" | "tick";
  /** The landing time that the window is centred on. A ledge has no window. */
  readonly recordedStep: number;
}

export interface LandingRecord {
  readonly outcome: Outcome;
  readonly touchdown: Touchdown;
  /** Whether a press that counted was made in the air and then dropped. */
  readonly forgotPress: boolean;
  readonly jumpStep: number | undefined;
}

/** What stays the same wherever in the tick the landing falls. */
export interface Approach {
  /** From coming within the ground check to touching the floor. */
  readonly hoverSteps: number;
  readonly keySteps: number | undefined;
  readonly isLedge: boolean;
  /** At or below the lowered max speed, where every jump waits a tick. */
  readonly isTooSlow: boolean;
}

export function approachOf({ fall, speed, weaponSpeed, keyMs }: Landing): Approach {
  const hoverMs = fall === "ledge" ? undefined : groundCheckMs(fall);
  const isLedge = fall === "ledge" || hoverMs === undefined;
  return {
    hoverSteps: (hoverMs ?? 0) / STEP_MS,
    keySteps: keyMs === undefined ? undefined : keyMs / STEP_MS,
    isLedge,
    isTooSlow: !isLedge && speed <= maxSpeedAfterLanding(weaponSpeed, fall),
  };
}

/** Assumed: a jump later than this, unless it is the scroll's very next press, is no hop at all. */
export const NO_JUMP_STEPS = 2 * STEPS_PER_TICK;

const tickEndAfter = (step: number) => (Math.floor(step / STEPS_PER_TICK) + 1) * STEPS_PER_TICK;

/** `pressSteps` are whole and ascending. `contactStep` is when the feet would touch the floor. */
export function resolveLanding(
  approach: Approach,
  contactStep: number,
  pressSteps: readonly number[],
): LandingRecord {
  const groundCheckStep = contactStep - approach.hoverSteps;
  const keyStep = Math.round(contactStep + (approach.keySteps ?? Infinity));
  let nextPress = 0;
  let nextPressStep = pressSteps[0] ?? Infinity;
  let lastPressStep = -Infinity;
  let usablePressStep: number | undefined;
  let forgotPress = false;
  let touchdown: Touchdown | undefined;
  let giveUpStep = Infinity;

  // Each turn is one move: check jump, move to the next cut, look for ground.
  for (let now = Math.min(nextPressStep, Math.ceil(groundCheckStep) - 1); ; ) {
    while (nextPressStep === now) {
      if (now - lastPressStep >= MIN_GAP_STEPS) usablePressStep = now;
      lastPressStep = now;
      nextPressStep = pressSteps[++nextPress] ?? Infinity;
    }
    if (touchdown && usablePressStep !== undefined) {
      const outcome = judgeJump(approach, touchdown, usablePressStep);
      return {
        outcome,
        touchdown,
        forgotPress,
        jumpStep: jumpStep(approach, touchdown, outcome, now),
      };
    }

    now = Math.min(tickEndAfter(now), nextPressStep, keyStep > now ? keyStep : Infinity);

    if (touchdown) {
      if (now > giveUpStep)
        return { outcome: "no jump", touchdown, forgotPress, jumpStep: undefined };
      continue;
    }
    if (now >= groundCheckStep) {
      const cut = now === nextPressStep ? "press" : now === keyStep ? "key" : "tick";
      touchdown = { step: now, cut, recordedStep: Math.min(now, Math.round(contactStep)) };
      giveUpStep = Math.max(touchdown.recordedStep + NO_JUMP_STEPS, pressSteps[nextPress] ?? 0);
    }
    if (usablePressStep !== undefined && !survives(approach, touchdown, usablePressStep)) {
      usablePressStep = undefined;
      forgotPress = true;
    }
  }
}

/** A press in the air is held against the previous landing unless its own move records a new one. */
function survives(approach: Approach, touchdown: Touchdown | undefined, pressStep: number) {
  if (!touchdown || approach.isLedge) return false;
  return pressStep >= touchdown.recordedStep - HALF_WINDOW_STEPS;
}

function judgeJump(approach: Approach, touchdown: Touchdown, pressStep: number): Outcome {
  if (approach.isLedge) return pressStep === touchdown.step ? "frame perfect" : "late";
  if (approach.isTooSlow) return "deferred";
  if (pressStep >= touchdown.recordedStep + HALF_WINDOW_STEPS) return "late";
  if (pressStep < touchdown.step) return "buffered";
  return pressStep === touchdown.step ? "frame perfect" : "restored";
}

function jumpStep(approach: Approach, touchdown: Touchdown, outcome: Outcome, now: number) {
  const waitsATick = !approach.isLedge && !keepsSpeed(outcome);
  return waitsATick ? Math.max(now, touchdown.recordedStep + STEPS_PER_TICK) : now;
}

export const isPerfect = (outcome: Outcome) =>
  outcome === "frame perfect" || outcome === "buffered";
export const keepsSpeed = (outcome: Outcome) => isPerfect(outcome) || outcome === "restored";
