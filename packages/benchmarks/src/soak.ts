// A million mixed runs on one long-lived signal, then a run and a stream that never end. Fails if
// the heap or the signal keeps anything.

import { getEventListeners } from 'node:events';
import { RetryBudget, RetryPolicy, RetryTemplate, type RetryContext } from '@retrykit/core';
import { skipDelays } from '@retrykit/core/testing';
import { liveHeap } from './heap.js';

const STEPS = 1_000_000;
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

const endless = new RetryTemplate(RetryPolicy.from({ maxRetries: Infinity }), { signal: lifetime });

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

/** Each calls `check` before every step, and goes on for as long as that answers true. */
const SOAKS: Record<string, (check: () => boolean) => Promise<unknown>> = {
  async 'mixed runs'(check) {
    for (let batch: Promise<void>[] = []; ; batch = []) {
      while (batch.length < BATCH) {
        if (!check()) return Promise.all(batch);
        batch.push(runOne(batch.length));
      }
      await Promise.all(batch);
    }
  },
  'retries of one run': (check) =>
    endless.execute(() => {
      if (check()) throw new Error('down');
    }),
  async 'resumes of one stream'(check) {
    async function* open(): AsyncGenerator<number[]> {
      yield Array(100).fill(0);
      if (check()) throw new Error('cut');
    }
    for await (const item of endless.stream(open, { resume: open })) item.pop();
  },
};

for (const [name, soak] of Object.entries(SOAKS)) {
  const waits = name === 'mixed runs' ? undefined : skipDelays();
  const heaps: number[] = [];
  let steps = 0;
  await soak(() => {
    // The record of skipped waits would itself grow.
    if (waits && waits.delays.length > BATCH) (waits.delays as number[]).length = 0;
    if (steps > 0 && steps % (STEPS / CHECKPOINTS) === 0) heaps.push(liveHeap());
    return steps++ < STEPS;
  });
  waits?.restore();
  const [first, last] = [heaps[0]!, heaps.at(-1)!].map((bytes) => (bytes / 2 ** 20).toFixed(2));
  console.log(`${STEPS} ${name}: ${first} MiB after a tenth, ${last} MiB at the end`);
  if (heaps.at(-1)! - heaps[0]! > MAX_GROWTH) process.exitCode = 1;
}

const listeners = getEventListeners(lifetime, 'abort').length;
console.log(`${listeners} listeners are left on the signal`);
if (listeners > 0) process.exitCode = 1;
