import type { RetryException } from '../api/errors.js';
import { describeError } from '../failures/describe-error.js';
import { findAborted } from '../runtime/abort.js';
import { announceEnd } from './announce.js';
import { ranOutOfRetries, type Stop } from './decide.js';
import { addMark, type Mark } from './give-up-marks.js';
import type { History } from './history.js';
import { reportToParents } from './nesting.js';
import { hasListeners } from './notify.js';
import type { Step } from './steps.js';

/** The last step of a run that gave up. `result` is what its last attempt had turned down. */
export function giveUp(
  history: History,
  stop: Stop,
  children: Mark | undefined,
  result: { readonly value: unknown } | undefined,
): Step {
  const { plan, failures } = history;
  const recover = ranOutOfRetries(stop) ? plan.recover : undefined;
  const throwsException = plan.failsWith === 'exception' || failures.length === 0;
  const exception = announce(history, stop, throwsException || recover !== undefined);
  reportToParents(history, stop, children, exception);

  const last = failures.at(-1);
  if (recover) {
    return { do: 'recover', recover: () => recover(last, exception!), signals: plan.signals };
  }
  if (result && plan.failsWith === 'last-outcome') return { do: 'return', value: result.value };
  return { do: 'throw', error: throwsException ? exception : last, exception };
}

/** The last step of a run that is aborted, or else that a `fault` in its setup has ended. */
export function interrupt(history: History, fault: unknown, children: Mark | undefined): Step {
  const aborted = findAborted(history.plan.signals);
  const error: unknown = aborted ? aborted.reason : fault;
  const stop: Stop = aborted
    ? { reason: 'aborted' }
    : { reason: 'not-retryable', explanation: `It was ended by ${describeError(fault)}` };
  if (children?.ban) addMark(children, error);
  const exception = announce(history, stop, history.plan.failsWith === 'exception');
  return { do: 'throw', error, exception };
}

/** An exception costs more than all the rest of a run, so it is made only if somebody sees it. */
function announce(history: History, stop: Stop, isSeen: boolean): RetryException | undefined {
  if (!isSeen && !hasListeners(history.plan.listeners)) return undefined;
  const exception = history.toException(stop.reason, stop.explanation);
  announceEnd(history, exception);
  return exception;
}
