// What retrykit, p-retry and cockatiel each do out of the box.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { setTimeout as wait } from 'node:timers/promises';
import { CircuitBreaker, CircuitOpenError, onTransientErrors, retry } from '@retrykit/core';
import { Retryable } from '@retrykit/decorators';
import axios from 'axios';
import * as cockatiel from 'cockatiel';
import pRetry, * as pRetryExports from 'p-retry';
import ts from 'typescript';
import { json, serve } from '../support/http-server.mjs';
import { skippedDelays } from '../support/sample.mjs';
import { rejectionOf } from '../support/verdict.mjs';
import { down, failing, hang, HOUR, outcomeOf, skippedTimers } from './helpers.mjs';

const { Aggressive, Cooperative } = cockatiel.TimeoutStrategy;
const reason = new Error('cancelled');
const retryPolicy = (backoff) => cockatiel.retry(cockatiel.handleAll, { maxAttempts: 3, backoff });
const withTimeout = (millis, strategy) =>
  cockatiel.wrap(retryPolicy(), cockatiel.timeout(millis, strategy));

/** Starts a run, and aborts it once it is stuck. */
async function aborted(start) {
  const controller = new AbortController();
  const run = start(controller.signal);
  assert.equal(await outcomeOf(run), 'pending');
  controller.abort(reason);
  return { run, outcome: await outcomeOf(run) };
}

async function httpError(t, status, headers) {
  const server = await serve(t, json(status, {}, headers));
  return rejectionOf(axios.get(server.url, { proxy: false }));
}

describe('an abort during a wait', () => {
  test('ends the run of retrykit at once', async () => {
    const { outcome } = await aborted((signal) => retry(failing(), { delay: HOUR, signal }));
    assert.equal(outcome, reason);
  });

  test('ends the run of p-retry at once', async () => {
    const { outcome } = await aborted((signal) => pRetry(failing(), { minTimeout: HOUR, signal }));
    assert.equal(outcome, reason);
  });

  test('is slept out by cockatiel, which then makes one more attempt', async (t) => {
    t.mock.timers.enable({ apis: ['setTimeout'] });
    const operation = failing();
    const policy = retryPolicy(new cockatiel.ConstantBackoff(HOUR));

    const { run, outcome } = await aborted((signal) => policy.execute(operation, signal));
    assert.equal(outcome, 'pending');
    t.mock.timers.tick(HOUR);

    assert.equal(await outcomeOf(run), down);
    assert.equal(operation.calls(), 2);
  });
});

describe('an abort during an attempt that ignores it', () => {
  test('ends the run of retrykit at once', async () => {
    assert.equal((await aborted((signal) => retry(hang, { signal }))).outcome, reason);
  });

  test('does not end the run of p-retry', async () => {
    assert.equal((await aborted((signal) => pRetry(hang, { signal }))).outcome, 'pending');
  });

  test("ends cockatiel's only under an aggressive timeout, and not with the reason", async (t) => {
    t.mock.timers.enable({ apis: ['setTimeout'] });
    const under = async (policy) =>
      (await aborted((signal) => policy.execute(hang, signal))).outcome;

    assert.equal(await under(retryPolicy()), 'pending');
    assert.equal(await under(withTimeout(HOUR, Cooperative)), 'pending');
    assert.ok((await under(withTimeout(HOUR, Aggressive))) instanceof cockatiel.TaskCancelledError);
  });
});

describe('a timeout for each attempt', () => {
  test('is an option of retrykit', async () => {
    const operation = ({ retryCount }) => (retryCount === 0 ? hang() : 'second');
    assert.equal(await retry(operation, { attemptTimeout: 20, delay: 0 }), 'second');
  });

  test('is a policy of cockatiel', async () => {
    const operation = ({ attempt }) => (attempt === 0 ? hang() : 'second');
    assert.equal(await withTimeout(20, Aggressive).execute(operation), 'second');
  });

  test("is not what p-retry's time limits are", async () => {
    assert.equal(await pRetry(() => wait(20, 'late'), { maxTimeout: 1, maxRetryTime: 1 }), 'late');
  });
});

describe('telling a 503 from a 404', () => {
  async function callsFor(t, run) {
    const calls = {};
    for (const status of [503, 404]) {
      const operation = failing(await httpError(t, status));
      await assert.rejects(run(operation), { status });
      calls[status] = operation.calls();
    }
    return calls;
  }

  test('is built into retrykit, but not its default', async (t) => {
    skippedDelays(t);
    assert.deepEqual(await callsFor(t, (fn) => retry(fn, onTransientErrors)), { 503: 4, 404: 1 });
    assert.deepEqual(await callsFor(t, retry), { 503: 4, 404: 4 });
  });

  test('is left to the caller by p-retry and cockatiel', async (t) => {
    const options = { retries: 3, minTimeout: 0 };
    assert.deepEqual(await callsFor(t, (fn) => pRetry(fn, options)), { 503: 4, 404: 4 });
    assert.deepEqual(await callsFor(t, (fn) => retryPolicy().execute(fn)), { 503: 4, 404: 4 });
  });
});

describe('Retry-After', () => {
  const limited = async (t) => failing(await httpError(t, 429, { 'retry-after': '7' }));

  test('is obeyed by retrykit on request', async (t) => {
    const operation = await limited(t);
    const delays = skippedDelays(t);

    await assert.rejects(retry(operation, { maxRetries: 1 }));
    await assert.rejects(retry(operation, { maxRetries: 1, respectRetryAfter: true }));

    assert.equal(delays[0], 1000);
    assert.ok(delays[1] >= 7000 && delays[1] < 9000, `waited ${delays} ms`);
  });

  test('is not read by p-retry', async (t) => {
    const operation = await limited(t);
    const delays = skippedTimers(t);

    await assert.rejects(pRetry(operation, { retries: 2 }));

    assert.deepEqual(delays, [1000, 2000]);
  });

  test("is read by cockatiel only in a back-off of the caller's", async (t) => {
    const operation = await limited(t);
    const delays = skippedTimers(t);
    const fromHeader = ({ result }) => result.error.response.headers['retry-after'] * 1000;

    await assert.rejects(retryPolicy().execute(operation));
    await assert.rejects(retryPolicy(new cockatiel.DelegateBackoff(fromHeader)).execute(operation));

    assert.deepEqual(delays, [0, 0, 0, 7000, 7000, 7000]);
  });
});

test('retrykit and cockatiel have a circuit breaker', async () => {
  const ours = new CircuitBreaker({ minimumCalls: 1, openFor: HOUR });
  await assert.rejects(ours.execute(failing()), down);
  await assert.rejects(ours.execute(failing()), CircuitOpenError);

  const breaker = new cockatiel.ConsecutiveBreaker(1);
  const theirs = cockatiel.circuitBreaker(cockatiel.handleAll, { breaker, halfOpenAfter: HOUR });
  await assert.rejects(theirs.execute(failing()), down);
  await assert.rejects(theirs.execute(failing()), cockatiel.BrokenCircuitError);
});

test('p-retry has no breaker, concurrency limit or decorator', () => {
  assert.deepEqual(Object.keys(pRetryExports), ['AbortError', 'default', 'makeRetriable']);
});

describe('a method decorator', () => {
  async function countCalls(decorator, experimentalDecorators) {
    const { outputText } = ts.transpileModule(
      'class Users { @decorator async find() { return operation(); } }',
      { compilerOptions: { target: ts.ScriptTarget.ES2022, experimentalDecorators } },
    );
    const operation = failing();
    const define = new Function('decorator', 'operation', `${outputText} return Users;`);
    const Users = define(decorator, operation);
    await assert.rejects(new Users().find(), down);
    return operation.calls();
  }

  test('of retrykit works as an experimental and as a standard one', async () => {
    assert.equal(await countCalls(Retryable({ delay: 0 }), true), 4);
    assert.equal(await countCalls(Retryable({ delay: 0 }), false), 4);
  });

  test('of cockatiel works only as an experimental one', async () => {
    assert.equal(await countCalls(cockatiel.usePolicy(retryPolicy()), true), 4);
    await assert.rejects(countCalls(cockatiel.usePolicy(retryPolicy()), false), TypeError);
  });
});
