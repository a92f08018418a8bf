// What the manual tells those who come from p-retry.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { retry } from '@retrykit/core';
import pRetry from 'p-retry';
import { freePort, host } from '../support/loopback.mjs';
import { skippedDelays } from '../support/sample.mjs';
import { rejectionOf } from '../support/verdict.mjs';
import { down, failing, HOUR, skippedTimers } from './helpers.mjs';

/** How often `run` calls an operation that always fails with `error`. */
async function countCalls(run, options, error = down) {
  const operation = failing(error);
  await assert.rejects(run(operation, options), error);
  return operation.calls();
}

test('p-retry stops at a TypeError, unless it is a network error', async () => {
  const bug = new TypeError('x is not a function');
  const refused = await rejectionOf(fetch(`http://${host}:${await freePort()}`));
  const options = { retries: 3, minTimeout: 0, shouldRetry: () => true };

  assert.ok(refused instanceof TypeError);
  assert.equal(await countCalls(pRetry, options, bug), 1);
  assert.equal(await countCalls(pRetry, options, refused), 4);
  assert.equal(await countCalls(retry, { delay: 0 }, bug), 4);
});

test('a maxRetryTime of 0 allows no retry, but a timeout of 0 is no limit', async () => {
  assert.equal(await countCalls(pRetry, { minTimeout: 0, maxRetryTime: 0 }), 1);
  assert.equal(await countCalls(retry, { delay: 0, timeout: 0 }), 4);
  assert.equal(await countCalls(retry, { delay: 0, maxRetries: 0 }), 1);
});

test('p-retry shortens its last wait to fit, where retrykit gives up', async (t) => {
  const ours = skippedDelays(t);
  assert.equal(await countCalls(retry, { delay: 2 * HOUR, timeout: HOUR }), 1);
  assert.deepEqual(ours, []);

  const theirs = skippedTimers(t);
  assert.equal(
    await countCalls(pRetry, { retries: 1, minTimeout: 2 * HOUR, maxRetryTime: HOUR }),
    2,
  );
  assert.ok(theirs[0] > HOUR / 2 && theirs[0] <= HOUR, `waited ${theirs} ms`);
});

/** The timers that keep the process alive while a run waits, and after its `option` has aborted. */
async function liveTimers(run, options, option = 'signal') {
  const count = () => process.getActiveResourcesInfo().filter((type) => type === 'Timeout').length;
  const before = count();
  const controller = new AbortController();
  const ended = assert.rejects(run(failing(), { ...options, [option]: controller.signal }));
  await nextTurn();
  const waiting = count() - before;
  controller.abort();
  await ended;
  return { waiting, ended: count() - before };
}

test('there is no unref, but signal and drain let the process exit', async () => {
  const unref = true;
  assert.deepEqual(await liveTimers(pRetry, { minTimeout: HOUR, unref }), { waiting: 0, ended: 0 });

  await assert.rejects(retry(failing(), { unref }), /unref/);
  assert.deepEqual(await liveTimers(retry, { delay: HOUR }, 'signal'), { waiting: 1, ended: 0 });
  assert.deepEqual(await liveTimers(retry, { delay: HOUR }, 'drain'), { waiting: 1, ended: 0 });
});

test("an error from onFailedAttempt ends the run, but a listener's only in beforeRetry", async (t) => {
  t.mock.method(console, 'error', () => {});
  const stop = new Error('stop');
  const throwStop = () => {
    throw stop;
  };
  const listening = (method) => ({ delay: 0, listeners: [{ [method]: throwStop }] });

  await assert.rejects(pRetry(failing(), { minTimeout: 0, onFailedAttempt: throwStop }), stop);
  assert.equal(await countCalls(retry, listening('onRetryableExecution')), 4);
  await assert.rejects(retry(failing(), listening('beforeRetry')), stop);
});
