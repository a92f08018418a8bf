import { perKey, RateLimiter, RetryTemplate } from '@retrykit/core';
import Bottleneck from 'bottleneck';
import pThrottle from 'p-throttle';
import { medianMillis } from './workloads.js';

type Call = () => Promise<unknown>;

const succeed: Call = async () => 1;
/** A limit a second that no loop reaches. */
const ROOM = 1e9;

/** Ours comes first. */
export const THROTTLES = {
  retrykit(): Call {
    const limiter = new RateLimiter({ limit: ROOM, per: 1000 });
    return () => limiter.execute(succeed);
  },
  'p-throttle': (): Call => pThrottle({ limit: ROOM, interval: 1000 })(succeed),
  'p-throttle, strict': (): Call =>
    pThrottle({ limit: ROOM, interval: 1000, strict: true })(succeed),
  bottleneck(): Call {
    const limiter = new Bottleneck({
      reservoir: ROOM,
      reservoirRefreshAmount: ROOM,
      reservoirRefreshInterval: 1000,
    });
    return () => limiter.schedule(succeed);
  },
};

export type ThrottleName = keyof typeof THROTTLES;

/** Each gives one figure, in a process of its own. */
export const RATE_WORKLOADS = {
  /** Nanoseconds per call that need not wait. */
  async withRoom(name: ThrottleName) {
    // Bottleneck sets timers for each call, so a full batch would take seconds.
    const batch = name === 'bottleneck' ? 10 : 2000;
    return (await medianMillis(THROTTLES[name](), { batch, time: 700 })) * 1e6;
  },

  /** Milliseconds of CPU time to queue this many calls and serve them, in 100 windows. */
  async waiters(count: number) {
    const limiter = new RateLimiter({ limit: count / 100, per: 10 });
    // The first window stays full until all have queued, however long that takes.
    const now = performance.now();
    const before = process.cpuUsage();
    performance.now = () => now;
    const calls = Array.from({ length: count }, () => limiter.execute(succeed));
    Reflect.deleteProperty(performance, 'now');
    await Promise.all(calls);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  },

  /** Milliseconds for one call with each of this many keys. Each limiter is kept for a second. */
  async keys(count: number) {
    const limiters = perKey(() => new RateLimiter({ limit: 10, per: '1s' }), { maxKeys: 1000 });
    const template = new RetryTemplate(undefined, { guards: [limiters] });
    const start = performance.now();
    for (let key = 0; key < count; key++) await template.invoke(succeed, { key: String(key) });
    return performance.now() - start;
  },
};
