const WINDOW_MS = 60_000;

/** Counts each user's requests in the current minute, and keeps nothing from earlier ones. */
export function rateLimiter(perMinute: number, nowMs = () => performance.now()) {
  const counts = new Map<string, number>();
  let windowEndMs = -Infinity;
  return (userKey: string): boolean => {
    if (nowMs() >= windowEndMs) {
      counts.clear();
      windowEndMs = nowMs() + WINDOW_MS;
    }
    const count = (counts.get(userKey) ?? 0) + 1;
    counts.set(userKey, count);
    return count <= perMinute;
  };
}
