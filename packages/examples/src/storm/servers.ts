// APIs with a quota. Each says whether it takes a request that arrives now.

/** An API, on virtual time in milliseconds. */
export interface QuotaServer {
  /** 0 if it takes the request, or else the milliseconds after which it would. */
  admit(now: number): number;
  /** A request that it took has been answered. */
  release?(): void;
  /** The most requests that it could have served by this time. */
  capacityUntil(now: number): number;
}

/** Tokens come at a steady rate, which may change, and up to `burst` of them are kept. */
export function tokenBucket(perSecond: (now: number) => number, burst: number): QuotaServer {
  let [tokens, filledAt] = [burst, 0];
  return {
    admit(now) {
      tokens = Math.min(tokens + ((now - filledAt) * perSecond(now)) / 1000, burst);
      filledAt = now;
      if (tokens < 1) return ((1 - tokens) * 1000) / perSecond(now);
      tokens--;
      return 0;
    },
    capacityUntil(now) {
      let total = burst;
      for (let time = 0; time < now; time += 1000) total += perSecond(time);
      return total;
    },
  };
}

/** So many requests in each minute of its clock. */
export function fixedWindow(perMinute: number): QuotaServer {
  const counts: number[] = [];
  return {
    admit(now) {
      const minute = Math.floor(now / 60_000);
      counts[minute] = (counts[minute] ?? 0) + 1;
      return counts[minute] <= perMinute ? 0 : (minute + 1) * 60_000 - now;
    },
    capacityUntil: (now) => Math.ceil(now / 60_000) * perMinute,
  };
}

/** So many requests at once, each of which takes `meanLatency`. */
export function concurrencyCap(slots: number, meanLatency: number): QuotaServer {
  let running = 0;
  return {
    admit: () => (running < slots ? (running++, 0) : meanLatency),
    release: () => void running--,
    capacityUntil: (now) => (now * slots) / meanLatency,
  };
}
