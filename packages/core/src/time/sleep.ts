import { onAbort } from './abort.js';
import { startTimer } from './timer.js';

/** Resolves after the time has passed, or as soon as one of the signals aborts. */
export function sleep(millis: number, signals: readonly AbortSignal[]): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      cancelTimer();
      stopWatching();
      resolve();
    };
    const cancelTimer = startTimer(millis, wake);
    const stopWatching = onAbort(signals, wake);
  });
}

/** Blocks the thread. Throws where that is forbidden, as on a browser's main thread. */
export function sleepSync(millis: number): void {
  if (millis > 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, millis);
}
