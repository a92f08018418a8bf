import assert from 'node:assert/strict';
import { inspect } from 'node:util';
import * as retrykit from '@retrykit/core';

export const SAFE = { isTransient: true, isSafeToRepeat: true };
export const TRANSIENT = { isTransient: true, isSafeToRepeat: false };
export const NEITHER = { isTransient: false, isSafeToRepeat: false };

/** What `promise` rejects with. */
export function rejectionOf(promise) {
  return promise.then(
    () => assert.fail('The call was meant to fail'),
    (error) => error,
  );
}

/** How often a policy with 3 retries calls an operation that keeps failing. */
export async function countCalls(options, operation, defaults) {
  const policy = retrykit.RetryPolicy.from({ maxRetries: 3, delay: 0, ...options });
  let calls = 0;
  await assert.rejects(
    new retrykit.RetryTemplate(policy, defaults).invoke((context) => {
      calls++;
      return operation(context);
    }),
  );
  return calls;
}

/** Checks the verdict on `error`, its hint, and that each of `matchers` finds it. */
export async function assertVerdict(error, { verdict, retryAfter, matchers = [] }) {
  const missed = [];
  for (const matcher of matchers) {
    const calls = await countCalls({ includes: [matcher] }, () => Promise.reject(error));
    if (calls !== 4) missed.push(matcher);
  }
  const actual = {
    isTransient: retrykit.isTransient(error),
    isSafeToRepeat: retrykit.isSafeToRepeat(error),
    retryAfter: retrykit.retryAfterOf(error),
    missed,
  };
  const expected = { ...verdict, retryAfter, missed: [] };
  const show = (value) => inspect(value, { breakLength: Infinity });
  assert.deepEqual(actual, expected, `${error}\ngot  ${show(actual)}\nwant ${show(expected)}`);
}
