import { mock } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';

export const HOUR = 3_600_000;
export const down = new Error('down');
export const hang = () => new Promise(() => {});

/** An operation that always fails. `calls()` counts its calls. */
export function failing(error = down) {
  const operation = mock.fn(() => Promise.reject(error));
  return Object.assign(() => operation(), { calls: () => operation.mock.callCount() });
}

/** What `promise` has given or thrown by the next turn of the event loop, or else `pending`. */
export const outcomeOf = (promise) =>
  Promise.race([promise.catch((error) => error), nextTurn('pending')]);

/** What `skipDelays` is to retrykit: makes every timer instant, and gives the list of their lengths. */
export function skippedTimers(t) {
  const delays = [];
  t.mock.method(globalThis, 'setTimeout', (callback, millis) => {
    delays.push(millis);
    setImmediate(callback);
  });
  return delays;
}
