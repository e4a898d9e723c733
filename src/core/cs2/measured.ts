/** The best rate that zer0k-z measured in game on flat ground, over 8,000 bot landings. */
export const MEASURED_CEILING = { gapMs: 16, perfect: 0.492 };
