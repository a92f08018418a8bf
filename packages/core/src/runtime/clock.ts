import { offAbort, onAbort } from './abort.js';
import { startTimer } from './timer.js';

/** Resolves after the time has passed, or as soon as one of the signals aborts. */
export function sleep(millis: number, signals: readonly AbortSignal[]): Promise<void> {
  // Many runs may wait at once, so each holds no more than it needs.
  if (signals.length === 0) return new Promise((resolve) => startTimer(millis, resolve));
  return new Promise((resolve) => {
    const wake = (): void => {
      cancelTimer();
      offAbort(signals, wake);
      resolve();
    };
    const cancelTimer = startTimer(millis, wake);
    onAbort(signals, wake);
  });
}

/** Blocks the thread. Throws where that is forbidden, as on a browser's main thread. */
export function sleepSync(millis: number): void {
  if (millis > 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, millis);
}
