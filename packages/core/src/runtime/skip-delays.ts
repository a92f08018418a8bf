/// <reference lib="esnext.disposable" preserve="true" />

import { nextTask } from './timer.js';

/** The waits skipped since {@link skipDelays} was called. */
export interface SkippedDelays extends Disposable {
  /** Each skipped wait in milliseconds, in the order they were decided. */
  readonly delays: readonly number[];
  /** Makes back-offs wait again. Leaving the scope of a `using` declaration does the same. */
  restore(): void;
}

const SKIPS_PER_TURN = 1000;

const recordings = new Set<number[]>();

/**
 * For tests: makes every back-off in the process instant until restored. A run's elapsed time
 * still counts its skipped waits, so timeouts behave as they do in production.
 */
export function skipDelays(): SkippedDelays {
  const delays: number[] = [];
  const restore = (): void => void recordings.delete(delays);
  recordings.add(delays);
  return { delays, restore, [Symbol.dispose]: restore };
}

/** Records the wait and returns true if waits are being skipped. */
export function skipsWait(millis: number): boolean {
  for (const delays of recordings) delays.push(millis);
  return recordings.size > 0;
}

/**
 * Stands in for a skipped wait. Now and then it lets timers and I/O run, or an endless retry
 * would starve what it is waiting for.
 */
export async function skipTurn(): Promise<void> {
  const [delays] = recordings;
  if (delays && delays.length % SKIPS_PER_TURN === 0) await nextTask();
}
