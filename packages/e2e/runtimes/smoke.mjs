// One script for every runtime, so it uses web-standard globals only.

import { retryingModel } from '@retrykit/ai';
import {
  CircuitBreaker,
  ConcurrencyLimiter,
  Hedge,
  isAccountError,
  loggingListener,
  onTransientErrors,
  perTarget,
  RateLimiter,
  retry,
  retryBatch,
  RetryBudget,
  RetryPolicy,
  RetryRegistry,
  RetryTemplate,
  TargetPool,
} from '@retrykit/core';
import { disableRetries, skipDelays } from '@retrykit/core/testing';
import { Retryable } from '@retrykit/decorators';
import { createRetryingFetch } from '@retrykit/http';

const template = new RetryTemplate(RetryPolicy.from({ delay: 'PT0.005S' }), {
  guards: [new RetryBudget(), new CircuitBreaker({ minimumCalls: 100 })],
});
const hang = () => new Promise(() => {});
const slowly = (value) => new Promise((resolve) => setTimeout(resolve, 20, value));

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
    async targetPool() {
      const targets = new TargetPool(['a', 'b'], { balance: true });
      const call = () => template.invoke(({ target }) => slowly(target), { targets });
      const before = await Promise.all([call(), call()]);
      targets.update(['c']);
      return `${before} ${await call()}`;
    },
    async perTarget() {
      const guards = [perTarget(() => new ConcurrencyLimiter(1))];
      let [running, most] = [0, 0];
      async function work({ target }) {
        most = Math.max(most, ++running);
        return slowly(target).finally(() => running--);
      }
      const call = () => template.invoke(work, { guards, targets: ['a', 'b'], timeout: '5s' });
      const [first, second] = await Promise.all([call(), call(), call()]);
      return `${first},${second}, ${most} at once`;
    },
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
    async reportCost() {
      const limiter = new RateLimiter({ limit: 5, per: '1h', counts: 'cost' });
      const options = { guards: [limiter], cost: 4, signal: AbortSignal.timeout(5000) };
      async function work({ reportCost }) {
        await slowly();
        const { waiting } = limiter.snapshot();
        reportCost(1);
        return waiting;
      }
      return `waiting ${await Promise.all([1, 2].map(() => template.invoke(work, options)))}`;
    },
    async waitForBreaker() {
      const breaker = new CircuitBreaker({ minimumCalls: 1, openFor: 200, whenOpen: 'wait' });
      const options = { guards: [breaker], maxRetries: 0, timeout: '5s' };
      await retry(failingOnce(), options).catch(() => {});
      const calls = [1, 2, 3].map(() => retry(() => slowly(breaker.state), options));
      return String(await Promise.all(calls));
    },
    async drainAtBreaker() {
      const breaker = new CircuitBreaker({ whenOpen: 'wait' });
      breaker.isolate();
      const shutdown = new AbortController();
      setTimeout(() => shutdown.abort(), 20);
      const options = { guards: [breaker], drain: shutdown.signal };
      return template.execute(() => 'ran', options).catch(({ reason }) => reason);
    },
    async registry() {
      const retries = new RetryRegistry({ api: { maxRetries: 0 } });
      const named = createRetryingFetch(retries.get('api'));
      retries.configure({ API: { delay: '1ms' } }, { RETRY_API_MAX_RETRIES: '1' });
      return String((await named(`${url}busy-once/${crypto.randomUUID()}`)).status);
    },
    async disableRetries() {
      const { restore } = disableRetries();
      return template
        .invoke(failingOnce())
        .catch(({ message }) => message)
        .finally(restore);
    },
    async onRetry() {
      const seen = [];
      const onRetry = (_error, { retryCount }) => seen.push(retryCount);
      await template.invoke(failingOnce(), { onRetry, targets: [new URL('https://a.test')] });
      return String(seen);
    },
    async explanation() {
      let logged;
      const log = ({ reason }, line) => (logged = `${reason} ${line.includes('not transient')}`);
      const listeners = [loggingListener({ debug: log, warn: log, error: log }, { fields: true })];
      await retry(failingOnce(), { ...onTransientErrors, listeners }).catch(() => {});
      return logged;
    },
    isAccountError: () => String(isAccountError({ status: 402 })),
    async retryingModel() {
      const modelOf = (modelId, part) => ({
        ...{ specificationVersion: 'v3', provider: 'mock', modelId },
        doStream: async () => ({ stream: new ReadableStream({ pull: (to) => to.enqueue(part) }) }),
      });
      const models = [
        modelOf('a', { type: 'error', error: { type: 'overloaded_error' } }),
        modelOf('b', { type: 'text-delta', delta: 'tea' }),
      ];
      const reader = (await retryingModel(models).doStream({})).stream.getReader();
      const [name, text] = [(await reader.read()).value, (await reader.read()).value];
      await reader.cancel();
      return `${name.modelId} ${text.delta}`;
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
