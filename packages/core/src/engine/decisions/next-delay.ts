import { STOP } from '../../api/back-off.js';
import { serverGiveUpOf } from '../../nesting/give-ups.js';
import { OUTERMOST } from '../../nesting/surroundings.js';
import { decide, describeFailure } from './decide.js';
import { History } from '../history.js';
import type { Plan } from '../plan/plan.js';

/** The wait that a run would make after that many retries, if all had failed with this error. */
export function nextDelay(
  plan: Plan,
  error: unknown,
  retryCount: number,
  elapsed: number,
): number | undefined {
  // Targets and shutdown are up to the queue that does the retrying.
  const history = new History({ ...plan, targets: undefined, drains: [] }, {}, OUTERMOST);
  history.record(error);
  const failure = describeFailure(history, false, serverGiveUpOf(error));
  if (!failure.isRetryable) return undefined;
  for (let retries = 0; retries < retryCount; retries++) {
    if (history.nextDelay() === STOP) return undefined;
  }
  history.backdate(elapsed);
  const delay = decide(history, failure);
  return typeof delay === 'number' ? delay : undefined;
}
