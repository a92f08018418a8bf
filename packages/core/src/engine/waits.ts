import { throwIfAborted } from '../runtime/abort.js';
import type { Stop } from './decide.js';
import type { History } from './history.js';
import { sleepInFull } from './sleep.js';
import type { Steps } from './steps.js';

/** Sleeps before a retry, and gives a reason if none may follow. Throws if the run is aborted. */
export function* sleepFor(history: History, delay: number): Steps<Stop | undefined> {
  const { signals, drains, sleep = sleepInFull } = history.plan;
  const millis = history.beginWait(delay);
  const hasSlept = yield* sleep({ do: 'sleep', millis, signals: [...signals, ...drains] });
  throwIfAborted(signals);
  return hasSlept ? undefined : { reason: 'drained' };
}

/** Gives the promise's value. Throws if it rejects or the run is aborted. */
export function* awaitPromise(
  { plan: { signals } }: History,
  promise: PromiseLike<unknown>,
  what: string,
): Steps<unknown> {
  const outcome = yield { do: 'await', promise, signals, what };
  throwIfAborted(signals);
  if (outcome.kind !== 'value') throw outcome.error;
  return outcome.value;
}
