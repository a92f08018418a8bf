// What the manual tells those who come from cockatiel.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BackOff, ConcurrencyLimiter, retry } from '@retrykit/core';
import * as cockatiel from 'cockatiel';
import { skippedDelays } from '../support/sample.mjs';
import { down, failing, hang, outcomeOf, skippedTimers } from './helpers.mjs';

const theirRetry = (options) => cockatiel.retry(cockatiel.handleAll, options).execute(failing());

test('with no back-off, cockatiel retries at once and retrykit after a second', async (t) => {
  const ours = skippedDelays(t);
  await assert.rejects(retry(failing(), { maxRetries: 3 }), down);
  await assert.rejects(retry(failing(), { maxRetries: 3, delay: 0 }), down);
  assert.deepEqual(ours, [1000, 1000, 1000, 0, 0, 0]);

  const theirs = skippedTimers(t);
  await assert.rejects(theirRetry({ maxAttempts: 3 }), down);
  assert.deepEqual(theirs, [0, 0, 0]);
});

/** The first and the twentieth wait of each library's exponential back-off, for a fixed chance. */
async function exponentialWaits(t, random, backOff) {
  t.mock.method(Math, 'random', () => random);
  const ours = skippedDelays(t);
  await assert.rejects(retry(failing(), { backOff, maxRetries: 20 }), down);
  const theirs = skippedTimers(t);
  await assert.rejects(
    theirRetry({ maxAttempts: 20, backoff: new cockatiel.ExponentialBackoff() }),
  );
  const ends = (delays) => [delays[0], delays[19]].map(Math.round);
  return { ours: ends(ours), theirs: ends(theirs) };
}

for (const [random, theirs, ours] of [
  [0.25, [83, 30_000], [32, 7500]],
  [0.75, [144, 30_000], [96, 22_500]],
]) {
  test(`cockatiel jitters and then caps at 30 s, so its late waits are all 30 s (${random})`, async (t) => {
    const backOff = BackOff.exponential(128).cap('30s').jitter('full');

    assert.deepEqual(await exponentialWaits(t, random, backOff), { theirs, ours });
  });
}

test('a bulkhead has no queue by default, and a limiter has an endless one', async () => {
  /** What becomes of the last of a thousand calls that hang. */
  async function lastOutcome(limiter) {
    const calls = Array.from({ length: 1000 }, () => outcomeOf(limiter.execute(hang)));
    const outcome = await calls.at(-1);
    return outcome instanceof Error ? outcome.constructor.name : outcome;
  }

  assert.equal(await lastOutcome(cockatiel.bulkhead(999)), 'BulkheadRejectedError');
  assert.equal(await lastOutcome(new ConcurrencyLimiter(1)), 'pending');
  for (const options of [{ policy: 'reject' }, { maxQueue: 0 }]) {
    assert.equal(
      await lastOutcome(new ConcurrencyLimiter(999, options)),
      'InvocationRejectedError',
    );
  }
});
