// The `explanation` of a give-up. It is written only if somebody will see it.

import { retryAfterOf } from '../../failures/retry-after.js';
import { earliestLimitOf } from '../../nesting/link.js';
import { linksBySignal, signalsOfScopes } from '../../nesting/surroundings.js';
import { findAborted } from '../../runtime/abort.js';
import { areRetriesDisabled } from '../../runtime/disable-retries.js';
import type { History } from '../history.js';
import type { Stop } from './stop.js';

const NO_TIME = 'leaves no time for another attempt';
const OWN_LIMIT = 'the run’s own timeout or maxDuration';
const WAY_OUT = 'To be free of that, start the run in outsideRetryScope';

/** Says why the run has stopped, unless that is its own limit or a guard, as its `reason` tells. */
export function explain(history: History, stop: Stop): string | undefined {
  const { signals, drains, sleep } = history.plan;
  if (stop.by === 'policy') return explainRefusal(history, stop.explanation!);
  if (stop.by === 'cap') return explainCap(history.retryCap);
  if (stop.reason === 'timeout') return explainTimeout(history, stop.wait);
  if (stop.reason === 'aborted') return explainSignal(findAborted(signals), 'signal');
  if (stop.reason !== 'drained') return stop.explanation;
  const drain = findAborted(drains);
  if (drain || !sleep) return explainSignal(drain, 'drain');
  return `A scope is shutting down before the next retry is due. ${WAY_OUT}`;
}

function explainRefusal({ plan, failures }: History, refusal: string): string {
  const verdict = plan.rules.describeVerdict?.(failures.at(-1));
  return verdict ? `${refusal}. ${verdict}` : refusal;
}

function explainCap(cap: number): string {
  if (areRetriesDisabled()) return 'disableRetries() is in force';
  return `A scope has maxRetries: ${cap}. ${WAY_OUT}`;
}

/** `wait` is set if the run has stopped before a wait. */
function explainTimeout(history: History, wait: number | undefined): string | undefined {
  const { plan, surroundings, failures, deadline, timeLeft } = history;
  const asked = (millis: number): string =>
    `The server asked for a wait of ${Math.ceil(millis)} ms`;
  if (timeLeft === Infinity) {
    return wait
      ? `${asked(wait)}, and a run with no timeout waits at most ${plan.maxHint} ms`
      : undefined;
  }
  const hint = wait && retryAfterOf(failures.at(-1));
  const tooLong = hint && hint >= timeLeft ? asked(hint) : undefined;
  const outer = earliestLimitOf(surroundings.parents);
  if (outer.deadline >= deadline) return tooLong && `${tooLong}, past ${OWN_LIMIT}`;
  const limit =
    outer.owner === 'scope'
      ? `A scope’s timeout ${NO_TIME}. ${WAY_OUT}`
      : `An outer run’s timeout or attemptTimeout ${NO_TIME}. ${WAY_OUT}, and without that run’s signal`;
  return tooLong ? `${tooLong}. ${limit}` : limit;
}

function explainSignal(
  signal: AbortSignal | undefined,
  option: 'signal' | 'drain',
): string | undefined {
  if (signalsOfScopes.has(signal!)) return `A scope’s ${option} has aborted. ${WAY_OUT}`;
  return linksBySignal.has(signal!)
    ? 'An outer run has ended the attempt that this run is in'
    : undefined;
}
