import { STOP } from '../api/back-off.js';
import { serverGiveUpOf } from '../nesting/give-ups.js';
import { OUTERMOST } from '../nesting/surroundings.js';
import { decide, describeFailure } from './decide.js';
import { History } from './history.js';
import type { Plan } from './plan.js';

/** The wait that a run would make if its first attempt and that many retries had all failed so. */
export function nextDelay(
  plan: Plan,
  error: unknown,
  retryCount: number,
  elapsed: number,
): number | undefined {
  // Whoever does the retrying has its own way to choose a target and to shut down.
  const history = new History({ ...plan, targets: undefined, drains: [] }, {}, OUTERMOST);
  history.record(error);
  const failure = describeFailure(history, false, serverGiveUpOf(error));
  if (!failure.isRetryable) return undefined;
  for (let retries = 0; retries < retryCount; retries++) {
    if (history.nextDelay() === STOP) return undefined;
  }
  history.elapsed = elapsed;
  const delay = decide(history, failure);
  return typeof delay === 'number' ? delay : undefined;
}
