import { BackOff, RateLimiter, RetryPolicy, RetryTemplate, type RetryGuard } from '@retrykit/core';
import { install } from '@sinonjs/fake-timers';
import { seededRandom } from './random.js';
import { SCENARIO } from './scenario.js';

const CALLS = 1000;
/** Requests that the API serves in each second of its clock. */
const QUOTA = 50;
const MEAN_LATENCY_MILLIS = 40;

/** What guards the calls of a batch. */
export interface QuotaStrategy {
  readonly name: string;
  readonly createGuards: () => RetryGuard[];
}

export const QUOTA_STRATEGIES: readonly QuotaStrategy[] = [
  { name: 'plain retries', createGuards: () => [] },
  { name: 'a RateLimiter with no limit', createGuards: () => [new RateLimiter()] },
  {
    name: 'a RateLimiter at the quota',
    createGuards: () => [new RateLimiter({ limit: QUOTA, per: '1s' })],
  },
];

/** How a batch fared under one strategy. */
export interface QuotaResult {
  readonly name: string;
  /** The calls done and the 429s so far, four times a second and at the end. */
  readonly progress: readonly { second: number; done: number; refused: number }[];
}

/** Starts all the calls at once, on virtual time, and retries each until it succeeds. */
export async function simulateQuota({ name, createGuards }: QuotaStrategy): Promise<QuotaResult> {
  const clock = install({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const latency = seededRandom(SCENARIO.seed);
  Math.random = seededRandom(SCENARIO.seed + 1);

  const travel = (): Promise<void> =>
    new Promise((resolve) => setTimeout(resolve, (0.25 + latency() / 2) * MEAN_LATENCY_MILLIS));
  const requestsIn: number[] = [];
  let [done, refused, lastDoneAt] = [0, 0, 0];

  async function request(): Promise<void> {
    await travel();
    const second = Math.floor(clock.now / 1000);
    const count = (requestsIn[second] = (requestsIn[second] ?? 0) + 1);
    await travel();
    if (count > QUOTA) {
      refused++;
      throw Object.assign(new Error('busy'), { status: 429, headers: { 'retry-after': '1' } });
    }
    done++;
    lastDoneAt = clock.now;
  }

  const backOff = BackOff.exponential('1s').jitter('full');
  const policy = RetryPolicy.from({ backOff, maxRetries: 100, respectRetryAfter: true });
  const template = new RetryTemplate(policy, {
    guards: createGuards(),
  });
  for (let call = 0; call < CALLS; call++) void template.invoke(request);

  const progress = [{ second: 0, done, refused }];
  while (done < CALLS) {
    await clock.tickAsync(250);
    progress.push({ second: (done < CALLS ? clock.now : lastDoneAt) / 1000, done, refused });
  }
  clock.uninstall();
  return { name, progress };
}
