// A crawler of many hosts, each with a few broken URLs, and one host that is dead.

import { CircuitBreaker, ConcurrencyLimiter, perKey } from '@retrykit/core';
import { createRetryingFetch } from '@retrykit/http';
import { install } from '@sinonjs/fake-timers';
import { wait } from './outages.js';
import { seededRandom } from './random.js';

const [HOSTS, PAGES, BROKEN_SHARE] = [20, 100, 0.05];

/** How the crawl went. */
export interface Crawl {
  readonly goodPages: number;
  /** Seconds until the last of them. */
  readonly seconds: number;
  readonly requestsToDeadHost: number;
}

/** Fetches all pages, with this many calls for each host at a time. */
export async function crawl(
  whenOpen: 'wait' | 'reject' | 'no breaker',
  callsPerHost: number,
): Promise<Crawl> {
  const clock = install({ toFake: ['setTimeout', 'clearTimeout', 'performance', 'Date'] });
  const random = seededRandom(1);
  Math.random = seededRandom(2);
  const result = { goodPages: 0, seconds: 0, requestsToDeadHost: 0 };

  async function serve(url: string): Promise<Response> {
    await wait(50);
    const isDead = url.startsWith('http://0.');
    if (isDead) result.requestsToDeadHost++;
    if (isDead || url.endsWith('broken')) return new Response(null, { status: 500 });
    [result.goodPages, result.seconds] = [result.goodPages + 1, clock.now / 1000];
    return new Response(null);
  }
  const breakers =
    whenOpen === 'no breaker' ? [] : [perKey(() => new CircuitBreaker({ whenOpen }))];
  const fetch = createRetryingFetch({
    fetch: serve,
    guards: [...breakers, new ConcurrencyLimiter(50)],
  });

  async function work(urls: string[]): Promise<void> {
    for (let url; (url = urls.shift());) await fetch(url).catch(() => {});
  }
  for (let host = 0; host <= HOSTS; host++) {
    const urls = Array.from(
      { length: PAGES },
      () => `http://${host}.test/${random() < BROKEN_SHARE ? 'broken' : ''}`,
    );
    for (let call = 0; call < callsPerHost; call++) void work(urls);
  }
  await clock.tickAsync(3 * 3_600_000);
  clock.uninstall();
  return result;
}
