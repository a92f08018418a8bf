// A million mixed runs on one long-lived signal. Fails if the heap or the signal keeps anything.

import { getEventListeners } from 'node:events';
import { RetryBudget, RetryPolicy, RetryTemplate, type RetryContext } from '@retrykit/core';
import { liveHeap } from './heap.js';

const RUNS = 1_000_000;
const BATCH = 2000;
const CHECKPOINTS = 10;
/** A leak of one pointer per run would come to several times this. */
const MAX_GROWTH = 2 ** 20;

const lifetime = new AbortController().signal;
const template = new RetryTemplate(RetryPolicy.from({ maxRetries: 1, delay: 1 }), {
  signal: lifetime,
  listeners: [{ onRetryableExecution() {} }],
  guards: [new RetryBudget({ ratio: 1 })],
});

const fail = (): Promise<never> => Promise.reject(new Error('down'));
const hang = ({ signal }: RetryContext): Promise<never> =>
  new Promise(() => signal.addEventListener('abort', () => {}));

function aborted(operation: typeof hang): Promise<unknown> {
  const controller = new AbortController();
  setImmediate(() => controller.abort());
  return template.invoke(operation, { signal: controller.signal });
}

const KINDS: readonly (readonly [outcome: string, run: () => Promise<unknown>])[] = [
  ['success', () => template.execute(async () => 1)],
  ['success', () => template.execute(({ retryCount }) => (retryCount === 0 ? fail() : 1))],
  ['RetryException', () => template.execute(fail)],
  ['AbortError', () => aborted(hang)],
  ['AbortError', () => aborted((context) => (context.retryCount === 0 ? fail() : hang(context)))],
  ['AttemptTimeoutError', () => template.invoke(hang, { attemptTimeout: 1 })],
];

async function runOne(index: number): Promise<void> {
  const [expected, run] = KINDS[index % KINDS.length]!;
  const outcome = await run().then(
    () => 'success',
    (error: Error) => error.name,
  );
  if (outcome !== expected) throw new Error(`Expected ${expected}, but got ${outcome}`);
}

const heaps: number[] = [];
for (let done = BATCH; done <= RUNS; done += BATCH) {
  await Promise.all(Array.from({ length: BATCH }, (_, index) => runOne(index)));
  if (done % (RUNS / CHECKPOINTS) !== 0) continue;
  heaps.push(liveHeap());
  console.log(`${String(done).padStart(7)} runs: ${(heaps.at(-1)! / 2 ** 20).toFixed(2)} MiB`);
}

const growth = heaps.at(-1)! - heaps[0]!;
const listeners = getEventListeners(lifetime, 'abort').length;
console.log(`The heap grew by ${growth} bytes, and ${listeners} listeners are left on the signal`);
if (growth > MAX_GROWTH || listeners > 0) process.exitCode = 1;
