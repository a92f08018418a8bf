import { findAborted, offAbort, onAbort } from './abort.js';

/**
 * Settles as the work does, or rejects with the signal's reason as soon as one of the signals
 * aborts. What the work does after that is ignored.
 */
export function interruptible<T>(
  work: T | PromiseLike<T>,
  signals: readonly AbortSignal[],
): Promise<T> {
  if (signals.length === 0) return Promise.resolve(work);
  return new Promise((resolve, reject) => {
    const interrupt = (reason: unknown): void => {
      stopWatching();
      reject(reason);
    };
    const stopWatching = (): void => offAbort(signals, interrupt);
    onAbort(signals, interrupt);
    Promise.resolve(work).finally(stopWatching).then(resolve, reject);
    const aborted = findAborted(signals);
    if (aborted) interrupt(aborted.reason);
  });
}
