// A run's last error gets its status by how the run ended, whichever way it was started.

import { NotFoundException } from '@nestjs/common';
import { isSafeToRepeat, onTransientErrors, retry, RetryTemplate } from '@retrykit/core';
import { outsideRetryScope } from '@retrykit/core/scope';
import { Retryable } from '@retrykit/decorators';
import { createRetryingFetch } from '@retrykit/http';
import { startApp } from './app.js';
import { fail, HOUR, threeAttempts, watchWait } from './runs.js';

const P = { ...onTransientErrors, delay: 0 };
const PAYMENT = { ...P, includes: [isSafeToRepeat] };
const rejectWith = (fields: object) => () =>
  Promise.reject(Object.assign(new Error('secret'), fields));
const unavailable = rejectWith({ response: { status: 503 } });
const lost = rejectWith({ code: 'ECONNRESET' });
const hang = () => new Promise(() => {});
const pay = () =>
  createRetryingFetch({ fetch: async () => new Response() })('http://a.test', { method: 'POST' });

const WAYS = {
  invoke: (options, work) => new RetryTemplate(options).invoke(work),
  execute: (options, work) => new RetryTemplate(options).execute(work),
  '@Retryable'(options, work) {
    class Service {
      @Retryable(options)
      async call() {
        return work();
      }
    }
    return new Service().call();
  },
};

async function answerTo(setup) {
  const logged: unknown[] = [];
  const logger = { log() {}, warn() {}, error: (error: unknown) => void logged.push(error) };
  const app = await startApp('Express', { options: { logger: false }, logger, ...setup });
  const response = await app.request();
  return {
    status: response.status,
    leaks: (await response.text()).includes('secret'),
    logs: logged.length,
  };
}

describe.each(Object.entries(WAYS))('from %s', (_way, run) => {
  test.each([
    ['a transient error that used up its retries', 503, P, unavailable],
    ['one that left no time for a retry', 503, { ...P, delay: 50, timeout: 1 }, unavailable],
    ['one that a policy of no retries met', 500, { ...P, maxRetries: 0 }, unavailable],
    ['a payment’s lost answer', 500, PAYMENT, lost],
    ['a payment that timed out', 500, { ...PAYMENT, attemptTimeout: 1 }, hang],
    ['an outage after a payment', 500, P, () => pay().then(() => retry(unavailable, P))],
    [
      'an inner run’s outage that the outer policy does not retry',
      503,
      PAYMENT,
      () => retry(lost, P),
    ],
    [
      'an inner payment’s timeout under no retries',
      500,
      { maxRetries: 0 },
      () => retry(hang, { ...PAYMENT, attemptTimeout: 1 }),
    ],
    [
      'an outage that the next service has retried',
      503,
      { ...P, retryNested: false },
      rejectWith({ status: 503, headers: { 'x-retries-exhausted': 'true' } }),
    ],
    ['an upstream’s 401', 500, P, rejectWith({ statusCode: 401 })],
    [
      'a conflict that the policy does not retry',
      500,
      { includes: [503] },
      rejectWith({ code: '40001', severity: 'ERROR' }),
    ],
    ['thrown text', 500, { delay: 0 }, () => Promise.reject('secret')],
  ])('%s gives %d, and is logged once', async (_what, status, options, work) =>
    expect(await answerTo({ handler: () => run(options, work) })).toEqual({
      status,
      leaks: false,
      logs: 1,
    }),
  );

  test.each([
    ['an HttpException', () => Promise.reject(new NotFoundException('secret'))],
    ['an error of http-errors', rejectWith({ statusCode: 404, expose: true })],
  ])('%s is answered as it is', async (_what, work) =>
    expect(await answerTo({ handler: () => run(P, work) })).toMatchObject({
      status: 404,
      leaks: true,
    }),
  );

  test('a guard’s outage gives 503 too', async () =>
    expect(await answerTo({ guard: () => run(P, unavailable) })).toMatchObject({
      status: 503,
      logs: 1,
    }));
});

test.each([
  [P, 503],
  [PAYMENT, 500],
])('a RetryException from outside the scope is judged by itself (%#)', async (options, status) => {
  const handler = () => outsideRetryScope(() => WAYS.execute(options, lost));
  expect((await answerTo({ handler })).status).toBe(status);
});

test.each([
  [{ maxRetries: '1' }, 2],
  [{ maxRetries: 1, perRequest: () => ({ maxRetries: 0 }) }, 1],
])('the module’s maxRetries caps each run (%#)', async (options, attempts) => {
  const work = jest.fn(unavailable);
  await answerTo({ options, handler: () => retry(work, P) });
  expect(work).toHaveBeenCalledTimes(attempts);
});

test.each([
  [503, 503],
  [404, 500],
])('an error that holds the fetch’s last response, a %d, gives %d', async (status, expected) => {
  const send = async () => new Response(null, { status });
  async function handler() {
    const cause = await createRetryingFetch({ fetch: send, delay: 0 })('http://a.test');
    throw new Error('secret', { cause });
  }
  expect((await answerTo({ handler })).status).toBe(expected);
});

test('the module’s onRetry is told of a request’s retries', async () => {
  const onRetry = jest.fn();
  await answerTo({ options: { onRetry }, handler: () => retry(unavailable, P) });
  expect(onRetry).toHaveBeenCalledTimes(3);
});

test('a run that a shutdown drains says so', async () => {
  const [app, { waiting, options }] = [
    await startApp('Express', { handler: () => drained() }),
    watchWait(),
  ];
  const drained = () =>
    threeAttempts(HOUR)
      .execute(fail, options)
      .catch(({ explanation }) => explanation);
  const response = app.request();
  await waiting;
  await app.close();
  expect(await (await response).text()).toMatch(/shutting down.*outsideRetryScope/);
});
