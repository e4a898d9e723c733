import { LRUCache } from "lru-cache";

const WINDOW_MS = 60_000;
const MAX_TRACKED_USERS = 20_000;

/** Counts each user's requests in the minute that began with their first. */
export function rateLimiter(perMinute: number): (userKey: string) => boolean {
  const counts = new LRUCache<string, number>({
    max: MAX_TRACKED_USERS,
    ttl: WINDOW_MS,
    noUpdateTTL: true,
  });
  return (userKey) => {
    const count = (counts.get(userKey) ?? 0) + 1;
    if (count === 1) counts.delete(userKey);
    counts.set(userKey, count);
    return count <= perMinute;
  };
}
