import { getEventListeners } from 'node:events';
import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { RetryPolicy, RetryTemplate } from '@retrykit/core';

export class IoError extends Error {}
export class SocketError extends IoError {}
export class ValidationError extends Error {}

export function useFakeClock() {
  beforeEach(() => jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask'] }));
  afterEach(() => jest.useRealTimers());
}

export const wait = (millis) => new Promise((resolve) => setTimeout(resolve, millis));
export const hang = () => new Promise(() => {});
export const abortListeners = (signal) => getEventListeners(signal, 'abort').length;
export const templateOf = (policy?, defaults?) =>
  new RetryTemplate(RetryPolicy.from(policy), defaults);

export function abortAfter(millis) {
  const controller = new AbortController();
  setTimeout(() => controller.abort('stop'), millis);
  return controller.signal;
}

/** Creates a guard as on Cloudflare Workers. */
export function onWorkerd(create) {
  const original = Object.getOwnPropertyDescriptor(globalThis, 'navigator');
  const navigator = { value: { userAgent: 'Cloudflare-Workers' }, configurable: true };
  Object.defineProperty(globalThis, 'navigator', navigator);
  const guard = create();
  Object.defineProperty(globalThis, 'navigator', original ?? { value: undefined });
  return guard;
}

export const readJsonLines = (path) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Runs the fake clock out, and tells how and when the promise settled. */
export async function settle(promise) {
  const outcome = promise.then(
    (value) => ({ value, at: performance.now() }),
    (error) => ({ error, at: performance.now() }),
  );
  await jest.runAllTimersAsync();
  return outcome;
}

/** An operation that throws the given values in turn and then returns 'ok'. It notes its times. */
export function flaky(...errors) {
  const operation = (_context?) => {
    const attempt = operation.times.push(performance.now()) - 1;
    if (attempt < errors.length) throw errors[attempt];
    return 'ok';
  };
  operation.times = [];
  return operation;
}

/** An operation that never succeeds. It notes its times and errors. */
export function failing() {
  const operation = (_context?) => {
    operation.times.push(performance.now());
    operation.errors.push(new IoError(`failure ${operation.times.length}`));
    throw operation.errors.at(-1);
  };
  operation.times = [];
  operation.errors = [];
  return operation;
}

/** A listener that notes each call as `method:retryCount`, and its arguments. */
export function recorder() {
  const listener = { events: [], calls: [] };
  for (const method of [
    'onBackOff',
    'beforeRetry',
    'onRetrySuccess',
    'onRetryFailure',
    'onRetryableExecution',
    'onRetryPolicyTimeout',
    'onRetryPolicyInterruption',
    'onRetryPolicyExhaustion',
  ]) {
    listener[method] = (state, ...rest) => {
      listener.events.push(`${method}:${state.retryCount}`);
      listener.calls.push({ method, state, rest });
    };
  }
  return listener;
}

export async function collect(items) {
  const collected = [];
  for await (const item of items) collected.push(item);
  return collected;
}

export function collectGarbage() {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
}

/** How many bytes the heap grows by, after collection, while `work` runs. */
export async function heapGrowth(work) {
  collectGarbage();
  const before = process.memoryUsage().heapUsed;
  await work();
  collectGarbage();
  return process.memoryUsage().heapUsed - before;
}
