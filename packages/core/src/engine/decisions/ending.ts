import type { RetryException } from '../../api/errors.js';
import { describeError } from '../../failures/describe-error.js';
import type { GiveUpKind } from '../../nesting/give-ups.js';
import { findAborted } from '../../runtime/abort.js';
import { announceEnd } from '../events/announce.js';
import { wantedToRetry } from './decide.js';
import { explain } from './explain.js';
import { stopsByException, type Stop } from './stop.js';
import type { History } from '../history.js';
import { tellOuterRuns } from './inner-runs.js';
import { hasListeners } from '../events/notify.js';
import type { Step, Steps } from '../steps/steps.js';

/** Ends a run that gave up: with what `recover` gives, with its last response, or with an error. */
export function* giveUp(history: History, stop: Stop, inner: GiveUpKind | undefined): Steps<Step> {
  const { results } = history;
  const [{ failsWith }, { signals }] = [history.work, history.plan];
  if (history.failures.length === 0 && 'error' in stop) history.record(stop.error);
  history.returnToLastAnswer();
  const recover = wantedToRetry(history, stop) ? history.plan.recover : undefined;
  const throwsException = failsWith === 'exception' || history.failures.length === 0;
  const exception = announce(history, stop, throwsException || recover !== undefined);
  const last = history.failures.at(-1);
  const response = failsWith === 'last-outcome' ? results.rejected : undefined;

  let error = throwsException ? exception : last;
  if (recover) {
    const outcome = yield { do: 'recover', recover: () => recover(last, exception!), signals };
    if (outcome.kind === 'value') {
      results.end(outcome.value);
      return { do: 'return', value: outcome.value };
    }
    error = outcome.error;
  }
  history.endWithError(error);
  tellOuterRuns(history, stop, inner, exception, response !== undefined);
  return response ? { do: 'return', value: response.value } : { do: 'throw', error, exception };
}

/** Ends a run because of an abort, or because of a `fault` such as a predicate that threw. */
export function endOnAbortOrFault(history: History, fault: unknown): Step {
  history.results.discardRejected();
  const aborted = findAborted(history.plan.signals);
  const error: unknown = aborted ? aborted.reason : fault;
  history.endWithError(error);
  const stop: Stop = aborted
    ? { reason: 'aborted' }
    : { reason: 'not-retryable', explanation: `It was ended by ${describeError(fault)}` };
  const exception = announce(history, stop, history.work.failsWith === 'exception');
  return { do: 'throw', error, exception };
}

/** Tells listeners of the end. The exception is slow to create, so it is made only if needed. */
function announce(history: History, stop: Stop, isSeen: boolean): RetryException | undefined {
  if (!isSeen && !hasListeners(history.plan.listeners)) return undefined;
  const exception = history.toException(stop.reason, explain(history, stop));
  stopsByException.set(exception, stop);
  announceEnd(history, exception);
  return exception;
}
