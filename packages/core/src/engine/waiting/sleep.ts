import { throwIfAborted } from '../../runtime/abort.js';
import type { Stop } from '../decisions/stop.js';
import type { History } from '../history.js';
import type { Outcome } from '../steps/outcome.js';
import type { Sleep } from '../steps/sleep-step.js';
import type { Steps } from '../steps/steps.js';

/** Counts the wait before a retry, and gives its step. */
export function beginSleep(history: History, delay: number): Sleep {
  const { signals, drains } = history.plan;
  const all = drains.length > 0 ? [...signals, ...drains] : signals;
  return { do: 'sleep', millis: history.countWait(delay), signals: all };
}

/** Gives a reason if no retry may follow. Throws after an abort, or if the driver cannot sleep. */
export function endSleep(history: History, outcome: Outcome | undefined): Stop | undefined {
  if (outcome && outcome.kind !== 'value') throw outcome.error;
  throwIfAborted(history.plan.signals);
  return outcome ? undefined : { reason: 'drained' };
}

/** Sleeps, and gives a reason if no retry may follow. */
export function* sleepFor(history: History, delay: number): Steps<Stop | undefined> {
  const [step, { sleep }] = [beginSleep(history, delay), history.plan];
  return endSleep(history, sleep ? yield* sleep(step) : yield step);
}
