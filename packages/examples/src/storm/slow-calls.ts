import { Hedge, RetryTemplate } from '@retrykit/core';
import { install } from '@sinonjs/fake-timers';
import { seededRandom } from './random.js';

const CALLS = 20_000;
const MILLIS_BETWEEN_CALLS = 10;
const SLOWDOWN = 40;

/** The share of requests that are slow, at a time in milliseconds. */
export const SLOW_SHARES: Record<string, (now: number) => number> = {
  '2% of calls': () => 0.02,
  '3% of calls': () => 0.03,
  'every call, after 20 s': (now) => (now < 20_000 ? 0 : 1),
};

/** How the calls fared. */
export interface Latency {
  /** Milliseconds within which that share of the calls ended. */
  readonly percentile: (share: number) => number;
  /** Requests beyond one for each call, as a share of the calls. */
  readonly extraLoad: number;
}

/** The same service, called without and with `new Hedge()`. */
export async function compareHedging(
  slowShare: (now: number) => number,
): Promise<{ plain: Latency; hedged: Latency }> {
  return { plain: await call(slowShare, false), hedged: await call(slowShare, new Hedge()) };
}

async function call(slowShare: (now: number) => number, hedge: Hedge | false): Promise<Latency> {
  const clock = install({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const [random, template] = [seededRandom(1), new RetryTemplate({ hedge })];
  const times: number[] = [];
  let requests = 0;

  function request(): Promise<void> {
    requests++;
    const millis = (10 + 20 * random()) * (random() < slowShare(clock.now) ? SLOWDOWN : 1);
    return new Promise((resolve) => setTimeout(resolve, millis));
  }

  for (let count = 0; count < CALLS; count++) {
    const start = clock.now;
    void template.invoke(request).then(() => times.push(clock.now - start));
    await clock.tickAsync(MILLIS_BETWEEN_CALLS);
  }
  await clock.runAllAsync();
  clock.uninstall();
  times.sort((a, b) => a - b);
  return {
    percentile: (share) => times[Math.ceil(share * CALLS) - 1]!,
    extraLoad: requests / CALLS - 1,
  };
}
