/** A KZ server's report on one jump. It is full of numbers, and none of them times a scroll. */

const GLANCE_CHARACTERS = 20_000;
const SIGNS = [
  /\bjumped \d+\.\d+ units\b/i,
  /\b(?:lj|bh|mbh|wj|cj|laj|long ?jump|distance)\W{1,3}\d{3}\.\d/i,
  /\d ?strafes\b|\bstrafes: ?\d/i,
  /% ?sync\b|\bsync: ?\d/i,
  /\d pre\b|\bpre(?:strafe|speed)?: ?\d/i,
  /\bsync\W{1,20}gain\b|\bgain\W{1,20}loss\b/i,
];

export function holdsJumpstats(text: string): boolean {
  const start = text.slice(0, GLANCE_CHARACTERS);
  return SIGNS.filter((sign) => sign.test(start)).length >= 2;
}
