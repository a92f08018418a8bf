import { RejectedResultError } from '../../api/errors.js';
import type { RetryGuard } from '../../api/guard.js';
import { isAbortReason, throwIfAborted } from '../../runtime/abort.js';
import { announceAttempt } from '../events/announce.js';
import type { Attempt } from './attempt.js';
import { describeFailure, type FailedAttempt } from '../decisions/decide.js';
import { callUserCallback } from '../steps/faults.js';
import type { History } from '../history.js';
import { findInnerGiveUp } from '../decisions/inner-runs.js';
import type { Outcome } from '../steps/outcome.js';

/** An attempt whose result the run takes. */
export interface Success {
  readonly kind: 'success';
  readonly attempt: Attempt;
  readonly value: unknown;
}

/** What an attempt's outcome counts as. */
export type Judgement = Success | FailedAttempt;

/** Judges an attempt's outcome. Ends it and throws on an abort, or if a user's callback throws. */
export function judge(history: History, attempt: Attempt, outcome: Outcome): Judgement {
  history.noteTarget(attempt.candidate?.name);
  try {
    if (outcome.kind === 'fatal') throw outcome.error;
    if (outcome.kind === 'error') return countFailure(history, attempt, outcome.error, false);
    const error = failureOf(history, outcome.value);
    if (!error) return { kind: 'success', attempt, value: outcome.value };
    // The run's outcome is never that of a hedge that fails.
    if (attempt.isHedge) history.results.discardUnused(outcome.value);
    else history.results.reject(outcome.value);
    // The caller has seen what its requests did, and asks for another attempt.
    history.bans.releaseSuccesses();
    return countFailure(history, attempt, error, true);
  } catch (abortOrFault) {
    // An attempt that was interrupted discards its result itself.
    if (outcome.kind === 'value' && !attempt.isOver) history.results.discardLate(outcome.value);
    attempt.end('abandoned');
    throw abortOrFault;
  }
}

/** The error to count for a result, if that is rejected. */
function failureOf({ plan, work, failures, results }: History, result: unknown): Error | undefined {
  const { retryIfResult } = plan;
  if (work.isDeferred?.(result)) return undefined;
  throwIfAborted(plan.signals);
  if (retryIfResult && callUserCallback('retryIfResult', failures, () => retryIfResult(result))) {
    return new RejectedResultError(result);
  }
  results.checkOpen(result);
  return work.failureOf?.(result);
}

/** Records the failure, tells listeners and guards, and ends the attempt. */
function countFailure(
  history: History,
  attempt: Attempt,
  error: unknown,
  isRejectedResult: boolean,
): FailedAttempt {
  const { hasProgressed, candidate } = attempt;
  const { signals } = history.plan;
  let guardOutcome: RetryGuard.Outcome = 'abandoned';
  let failure: FailedAttempt | undefined;
  try {
    if (!isAbortReason(error, signals)) history.record(error);
    throwIfAborted(signals);
    // Guards count progress as a success.
    guardOutcome = hasProgressed ? 'success' : 'failure';
    const innerGiveUp = findInnerGiveUp(attempt, error);
    announceAttempt(history, false, error);
    throwIfAborted(signals);
    failure = describeFailure(history, isRejectedResult, innerGiveUp, candidate);
    if (hasProgressed) history.restart();
    if (candidate) attempt.failOn(history.route!, { ...failure, error });
    if (candidate && !attempt.isHedge) history.noteAnswer(isRejectedResult);
    return failure;
  } finally {
    const isNotRetryable = failure?.isRetryable === false || undefined;
    attempt.end(guardOutcome, guardOutcome === 'abandoned' ? undefined : error, isNotRetryable);
  }
}
