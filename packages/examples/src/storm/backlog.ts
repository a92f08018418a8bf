// Workers drain an endless backlog against an API whose quota they do not know.

import {
  ConcurrencyLimiter,
  onTransientErrors,
  RateLimiter,
  RetryTemplate,
  type RetryGuard,
} from '@retrykit/core';
import { install } from '@sinonjs/fake-timers';
import { DefaultRateLimiter } from '@smithy/util-retry';
import { seededRandom } from './random.js';
import { SCENARIO } from './scenario.js';
import type { QuotaServer } from './servers.js';

const WORKERS = 100;
const MAX_RETRIES = 5;
const TRAVEL_MILLIS = 10;

/** One simulation. */
export interface Backlog {
  readonly createServer: () => QuotaServer;
  readonly sendsRetryAfter: boolean;
  /** Milliseconds, on average. Default: 200. */
  readonly latency?: number;
  /** Default: 10. */
  readonly minutes?: number;
  /** Among how many processes the workers are shared out, each with its own guard. Default: 1. */
  readonly processes?: number;
}

/** How the workers fared. All but `timeline` are shares from 0 to 1. */
export interface BacklogResult {
  readonly used: number;
  readonly refused: number;
  readonly gaveUp: number;
  /** The requests that were served and refused in each ten seconds. */
  readonly timeline: readonly { served: number; refused: number }[];
}

/** The guards that are compared. */
export const LIMITERS = {
  ours: (): RetryGuard => new RateLimiter(),
  aws(): RetryGuard {
    const limiter = new DefaultRateLimiter();
    // Without a queue, all its callers would poll for each token.
    const queue = new ConcurrencyLimiter(1);
    const settle: RetryGuard.Permit['settle'] = (outcome) =>
      limiter.updateClientSendingRate(outcome === 'failure' ? { errorType: 'THROTTLING' } : {});
    return {
      admit: (step) =>
        step === 'wait'
          ? { settle() {} }
          : queue.execute(() => limiter.getSendToken()).then(() => ({ settle })),
    };
  },
};

/** Runs one simulation on virtual time. */
export async function drainBacklog(
  backlog: Backlog,
  createGuard: () => RetryGuard,
): Promise<BacklogResult> {
  const { sendsRetryAfter, latency = 200, minutes = 10, processes = 1 } = backlog;
  const clock = install({ toFake: ['setTimeout', 'clearTimeout', 'performance', 'Date'] });
  const random = seededRandom(SCENARIO.seed);
  Math.random = seededRandom(SCENARIO.seed + 1);
  const wait = (millis: number): Promise<void> =>
    new Promise((resolve) => setTimeout(resolve, millis));

  const [server, end] = [backlog.createServer(), minutes * 60_000];
  const timeline = Array.from({ length: minutes * 6 }, () => ({ served: 0, refused: 0 }));
  let [done, gaveUp] = [0, 0];

  async function request(): Promise<void> {
    const refusedFor = server.admit(clock.now);
    const counts = timeline[Math.floor(clock.now / 10_000)];
    if (counts) counts[refusedFor > 0 ? 'refused' : 'served']++;
    await wait(refusedFor > 0 ? 2 * TRAVEL_MILLIS : latency * (0.5 + random()));
    if (refusedFor === 0) return server.release?.();
    const headers = sendsRetryAfter ? { 'retry-after': Math.ceil(refusedFor / 1000) } : {};
    throw { status: 429, headers };
  }

  const templates = Array.from(
    { length: processes },
    () =>
      new RetryTemplate({ ...onTransientErrors, maxRetries: MAX_RETRIES, guards: [createGuard()] }),
  );
  async function work(template: RetryTemplate): Promise<void> {
    while (clock.now < end) {
      await template.invoke(request).then(
        () => done++,
        () => gaveUp++,
      );
    }
  }
  for (let worker = 0; worker < WORKERS; worker++) void work(templates[worker % processes]!);
  await clock.tickAsync(end);
  clock.uninstall();

  const sum = (of: 'served' | 'refused'): number =>
    timeline.reduce((total, each) => total + each[of], 0);
  return {
    used: sum('served') / server.capacityUntil(end),
    refused: sum('refused') / (sum('served') + sum('refused')),
    gaveUp: gaveUp / (done + gaveUp),
    timeline,
  };
}
