import { AttemptTimeoutError } from '../api/errors.js';
import { findAborted, offAbort, onAbort } from './abort.js';
import { ignore, promiseOf } from './promises.js';
import { startTimer } from './timer.js';

/**
 * Settles as the work does, or rejects as soon as one of the signals aborts or the timeout passes.
 * Then `onInterrupt` is told the reason, and what the work does afterwards is ignored.
 */
export function race<T>(
  start: () => T | PromiseLike<T>,
  signals: readonly AbortSignal[],
  timeout = Infinity,
  onInterrupt: (reason: unknown) => void = ignore,
): Promise<T> {
  if (signals.length === 0 && timeout === Infinity) return promiseOf(start);
  return new Promise((resolve, reject) => {
    const stop = onAbortOrTimeout(signals, timeout, () => {
      const aborted = findAborted(signals);
      const reason: unknown = aborted ? aborted.reason : new AttemptTimeoutError(timeout);
      reject(reason);
      onInterrupt(reason);
    });
    // V8 follows only a bare `resolve` to the caller when it builds an async stack trace.
    promiseOf(start)
      .then(
        (value) => (stop(), value),
        (error: unknown) => (stop(), reject(error)) as T,
      )
      .then(resolve);
  });
}

/** {@link race} for work that has already started. */
export function interruptible<T>(
  work: T | PromiseLike<T>,
  signals: readonly AbortSignal[],
): Promise<T> {
  return race(() => work, signals);
}

/** Calls back once, at an abort (also a past one) or after the time. Returns the way to cancel. */
export function onAbortOrTimeout(
  signals: readonly AbortSignal[],
  millis: number,
  callback: () => void,
): () => void {
  const fire = (): void => {
    cancel();
    callback();
  };
  const cancel = (): void => {
    offAbort(signals, fire);
    cancelTimer();
  };
  const cancelTimer = millis === Infinity ? ignore : startTimer(millis, fire);
  if (findAborted(signals)) fire();
  else onAbort(signals, fire);
  return cancel;
}
