// One script for every runtime, so it uses web-standard globals only.

import {
  CircuitBreaker,
  Hedge,
  RateLimiter,
  retry,
  retryBatch,
  RetryBudget,
  RetryPolicy,
  RetryTemplate,
} from '@retrykit/core';
import { skipDelays } from '@retrykit/core/testing';
import { Retryable } from '@retrykit/decorators';
import { createRetryingFetch } from '@retrykit/http';

const template = new RetryTemplate(RetryPolicy.from({ delay: 'PT0.005S' }), {
  guards: [new RetryBudget(), new CircuitBreaker({ minimumCalls: 100 })],
});
const hang = () => new Promise(() => {});

function failingOnce() {
  let calls = 0;
  return () => {
    if (calls++ === 0) throw new Error('down');
    return 'ok';
  };
}

const streamOf = (text) => new Blob([text]).stream();
const readText = (response) => response.text();

async function readStream({ body }) {
  const reader = body.getReader();
  while (!(await reader.read()).done);
}

/** Runs every check against the server at this URL, and returns what each gave. */
export async function smoke(url) {
  const fetch = createRetryingFetch({ initialInterval: 1 });
  const echo = async (init, wrap = (...args) => args) => {
    const response = await fetch(...wrap(`${url}busy-once/${crypto.randomUUID()}`, init));
    return `${response.status} ${await response.text()}`;
  };
  const inRequest = (...args) => [new Request(...args)];
  const redirected = async (status, wrap = (...args) => args) => {
    const response = await fetch(
      ...wrap(`${url}redirect/${status}`, { method: 'POST', body: 'tea' }),
    );
    return `${response.redirected} ${await response.text()}`;
  };
  /** How often a run sends an unkeyed POST whose 200 is cut. The first `await` hides it from the run. */
  const countCutPosts = async (send, read) => {
    const orders = `${url}cuts-posts/${crypto.randomUUID()}`;
    async function order() {
      await Promise.resolve();
      return read(await send(orders, { method: 'POST', body: 'tea' }));
    }
    return retry(order, { maxRetries: 2, delay: 1 }).then(
      () => 'not cut',
      async () => (await fetch(orders)).text(),
    );
  };

  const checks = {
    template: () => template.execute(failingOnce()),
    attemptTimeout: () =>
      template.execute(({ retryCount }) => (retryCount ? 'ok' : hang()), { attemptTimeout: 20 }),
    abort() {
      const controller = new AbortController();
      setTimeout(() => controller.abort(), 5);
      return template.execute(hang, { signal: controller.signal }).catch(({ name }) => name);
    },
    async stream() {
      const work = failingOnce();
      return (await template.stream(() => [work()]).next()).value;
    },
    async skipDelays() {
      const waits = skipDelays();
      await template.execute(failingOnce()).finally(waits.restore);
      return String(waits.delays);
    },
    decorator() {
      const work = failingOnce();
      class Client {
        async load() {
          return work();
        }
      }
      Retryable({ delay: 1 })(Client);
      return new Client().load();
    },
    keyedPost: () => echo({ method: 'POST', body: 'tea', idempotencyKey: 'k' }),
    keylessPost: () => echo({ method: 'POST', body: 'tea' }),
    redirectedPost: () => redirected(307),
    redirectedRequest: () => redirected(307, inRequest),
    seeOther: () => redirected(303),
    requestBody: () => echo({ method: 'PUT', body: 'tea' }, inRequest),
    streamBody: () => echo({ method: 'PUT', body: streamOf('tea'), duplex: 'half' }),
    async streamInRequestPastLimit() {
      const request = new Request(`${url}busy-once/${crypto.randomUUID()}`, {
        method: 'PUT',
        body: streamOf('tea'),
        duplex: 'half',
      });
      return String((await fetch(request, { retry: { maxReplayBytes: 1 } })).status);
    },
    failover: () =>
      template.execute(
        ({ target }) => (target === 'a' ? Promise.reject(new Error('down')) : target),
        { targets: ['a', 'b'] },
      ),
    hedge: () =>
      template.execute(({ target }) => (target === 'a' ? hang() : target), {
        targets: ['a', 'b'],
        hedge: new Hedge({ after: 5 }),
      }),
    async batch() {
      const sent = [];
      await retryBatch([1, 2, 3], ([first, ...rest]) => sent.push(first) && rest, {
        delay: 1,
        maxRetries: 1,
      });
      return String(sent);
    },
    async cost() {
      const guards = [new RateLimiter({ limit: 5, per: '1s', counts: 'cost' })];
      return template.invoke(() => 'ok', { guards, cost: 6 }).catch(({ name }) => name);
    },
    nextDelay: () => String(template.nextDelay(new Error('down'), 0)),
    async resume() {
      const retry = { resume: true, attemptTimeout: 300 };
      return (await fetch(`${url}stalls`, { retry, cache: 'no-store' })).text();
    },
    cutPostAsStream: () => countCutPosts(fetch, readStream),
    cutPostAsText: () => countCutPosts(fetch, readText),
    cutPostThroughPlainFetch: () => countCutPosts(globalThis.fetch, readText),
    sync: () => template.invokeSync(failingOnce()),
  };

  const results = {};
  for (const [name, check] of Object.entries(checks)) {
    try {
      results[name] = await check();
    } catch (error) {
      results[name] = error.message.split(':')[0];
    }
  }
  return results;
}
