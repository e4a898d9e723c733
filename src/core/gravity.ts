/** The same in every game modelled, in u/s². */
export const GRAVITY = 800;

/** Speed after falling a further `dropUnits`; undefined if that height is above the jump's peak. */
export function speedAfterDrop(fallSpeed: number, dropUnits: number): number | undefined {
  const squared = fallSpeed ** 2 + 2 * GRAVITY * dropUnits;
  return squared < 0 ? undefined : Math.sqrt(squared);
}

/** The height that a jump at `verticalSpeed` reaches, and that a fall at that speed came from. */
export const peakUnits = (verticalSpeed: number) => verticalSpeed ** 2 / (2 * GRAVITY);

/** How long gravity takes to add `speedGain`. */
export const msToGain = (speedGain: number) => (1000 * speedGain) / GRAVITY;
