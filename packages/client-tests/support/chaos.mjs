import assert from 'node:assert/strict';
import { RetryPolicy, RetryTemplate } from '@retrykit/core';
import { freePort } from './loopback.mjs';
import { startProxy } from './proxy.mjs';

/** Gives `chance(p)`, which is true with probability `p`, in the same order for the same seed. */
export function seededChance(seed) {
  let state = seed;
  return (p) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32 < p;
  };
}

/**
 * A bad network in front of `port`. It refuses one attempt in ten, and cuts the connection at any
 * chunk, in either direction, with the chance `cutRate`. Gives a function for an attempt's port.
 */
export async function badNetwork(t, port, chance, cutRate) {
  const cut = () => chance(cutRate) && (chance(0.5) ? 'reset' : 'close');
  const proxy = await startProxy(t, port, cut);
  return async () => (chance(0.1) ? freePort() : proxy.port);
}

/** Runs `action(id)` for 1,000 ids in turn, retrying the errors that `rule` accepts. */
export async function runThousand(rule, action) {
  assert.equal(typeof rule, 'function');
  const retried = [];
  const template = new RetryTemplate(
    RetryPolicy.from({ includes: [rule], maxRetries: 20, delay: 0 }),
    {
      listeners: [{ onBackOff: ({ lastException }) => retried.push(lastException) }],
    },
  );
  const succeeded = [];
  const failed = [];
  for (let id = 0; id < 1000; id++) {
    await template
      .invoke(() => action(id))
      .then(
        () => succeeded.push(id),
        () => failed.push(id),
      );
  }
  return { succeeded, failed, retried };
}

export const duplicatesIn = (ids) => ids.filter((id, index) => ids.indexOf(id) !== index);

/** Checks that nothing was applied twice, in a run where a careless retry would have done so. */
export function assertAtMostOnce({ applied, succeeded, failed }) {
  assert.deepEqual(duplicatesIn(applied), []);
  assert.deepEqual(
    succeeded.filter((id) => !applied.includes(id)),
    [],
  );
  assert.ok(succeeded.length > 500, `only ${succeeded.length} succeeded`);
  assert.ok(
    failed.some((id) => applied.includes(id)),
    'no answer was lost',
  );
}
