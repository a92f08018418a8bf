// The Worker that workerd runs. All its requests share these guards.

import { ConcurrencyLimiter, RateLimiter, RetryTemplate } from '@retrykit/core';
import { smoke } from './smoke-with-scope.mjs';

const sleep = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

const guards = {
  slot: new ConcurrencyLimiter(1),
  shortQueue: new ConcurrencyLimiter(1, { maxQueue: 1 }),
  rate: new RateLimiter({ limit: 2, per: 300 }),
  // The store is slow enough for a client to leave before it answers.
  store: new RateLimiter({ store: { consume: () => sleep(300), block() {} } }),
};
const template = new RetryTemplate(undefined, { timeout: '5s' });
const states = new Map();

/** Takes this long under the guard, and gives the times at which that began and ended. */
function work(guard, millis) {
  const operation = async () => {
    const start = Date.now();
    await sleep(millis);
    return { start, end: Date.now() };
  };
  return template.invoke(operation, { guards: [guards[guard]] }).catch(({ name }) => name);
}

export default {
  async fetch(request, env, context) {
    const { pathname, searchParams } = new URL(request.url);
    const { guard, millis, id, waitUntil } = Object.fromEntries(searchParams);
    if (pathname === '/smoke') return Response.json(await smoke(env.SERVER));
    if (pathname === '/state') return Response.json(states.get(id) ?? null);

    states.set(id, 'arrived');
    const result = work(guard, Number(millis ?? 0)).finally(() => states.set(id, 'done'));
    if (waitUntil) context.waitUntil(result);
    return Response.json(await result);
  },
};
