// The `explanation` of a give-up. It is written only if somebody will see it.

import { describeVerdict } from '../../failures/classify.js';
import { retryAfterOf } from '../../failures/retry-after.js';
import { earliestLimitOf } from '../../nesting/link.js';
import { linksBySignal, signalsOfScopes } from '../../nesting/surroundings.js';
import { findAborted } from '../../runtime/abort.js';
import { areRetriesDisabled } from '../../runtime/disable-retries.js';
import type { History } from '../history.js';
import type { Stop } from './stop.js';

const WAY_OUT = 'To be free of that, start the run in outsideRetryScope';

/** Says why the run has stopped, unless that is its own limit or a guard, as its `reason` tells. */
export function explain(history: History, stop: Stop): string | undefined {
  const { signals, drains } = history.plan;
  if (stop.by === 'policy')
    {return `${stop.explanation}. ${describeVerdict(history.failures.at(-1))}`;}
  if (stop.by === 'cap') return explainCap(history.retryCap);
  if (stop.reason === 'timeout') return explainTimeout(history, stop.wait);
  if (stop.reason === 'aborted') return explainSignal(findAborted(signals), 'signal');
  if (stop.reason === 'drained') return explainSignal(findAborted(drains), 'drain');
  return stop.explanation;
}

function explainCap(cap: number): string {
  if (areRetriesDisabled()) return 'disableRetries() is in force';
  return `A scope has maxRetries: ${cap}. ${WAY_OUT}`;
}

function explainTimeout(history: History, wait: number | undefined): string | undefined {
  const { plan, surroundings, failures, deadline, timeLeft } = history;
  const hint = wait && retryAfterOf(failures.at(-1));
  const isHintTooLong = hint && hint >= (timeLeft === Infinity ? plan.maxHint : timeLeft);
  const asked = isHintTooLong && `The server asked for a wait of ${Math.ceil(hint)} ms`;
  const outer = earliestLimitOf(surroundings.parents);
  if (outer.deadline < deadline) {
    const limit =
      outer.owner === 'scope' ? 'A scope’s timeout' : 'An outer run’s timeout or attemptTimeout';
    return `${asked ? `${asked}. ` : ''}${limit} leaves no time for another attempt. ${WAY_OUT}`;
  }
  if (timeLeft < Infinity) return asked ? `${asked}, past the run’s own timeout` : undefined;
  const wanted = asked || `A server asked for a wait of ${Math.ceil(wait ?? 0)} ms`;
  return `${wanted}, and a run with no timeout waits at most ${plan.maxHint} ms`;
}

function explainSignal(
  signal: AbortSignal | undefined,
  option: 'signal' | 'drain',
): string | undefined {
  if (!signal) return `A scope is shutting down before the next retry is due. ${WAY_OUT}`;
  if (signalsOfScopes.has(signal)) return `A scope’s ${option} has aborted. ${WAY_OUT}`;
  return linksBySignal.has(signal)
    ? 'An outer run has ended the attempt that this run is in'
    : undefined;
}
