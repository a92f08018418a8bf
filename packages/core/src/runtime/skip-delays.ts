/// <reference lib="esnext.disposable" preserve="true" />

import { setClock, systemClock, type Clock } from './clock.js';

/** The waits skipped since {@link skipDelays} was called. */
export interface SkippedDelays extends Disposable {
  /** Each skipped wait in milliseconds, in the order they were decided. */
  readonly delays: readonly number[];
  /** Makes back-offs wait again. Leaving the scope of a `using` declaration does the same. */
  restore(): void;
}

const SKIPS_PER_TURN = 1000;

const recordings = new Set<number[]>();
let skips = 0;

const skippingClock: Clock = {
  ...systemClock,
  realDelay(millis) {
    for (const delays of recordings) delays.push(millis);
    return 0;
  },
  // Now and then timers and I/O must run, or an endless retry would block the event loop.
  sleep: () => (++skips % SKIPS_PER_TURN === 0 ? nextTask() : Promise.resolve()),
};

/**
 * For tests: makes every back-off in the process instant until restored. A run's elapsed time
 * still counts its skipped waits, so timeouts behave as they do in production.
 */
export function skipDelays(): SkippedDelays {
  const delays: number[] = [];
  const restore = (): void => {
    recordings.delete(delays);
    if (recordings.size === 0) setClock(systemClock);
  };
  recordings.add(delays);
  setClock(skippingClock);
  return { delays, restore, [Symbol.dispose]: restore };
}

/** Resolves on a later turn of the event loop. Fake timers leave a message channel alone. */
async function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(undefined);
  });
  port1.close();
}
