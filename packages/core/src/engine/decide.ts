import { STOP } from '../api/back-off.js';
import { RejectedResultError, type GiveUpReason } from '../api/errors.js';
import { findAborted } from '../runtime/abort.js';
import { callUserCallback } from './faults.js';
import type { Mark } from './give-up-marks.js';
import type { History } from './history.js';
import { explainUsedArgument } from './used-arguments.js';

/** Why a run makes no more attempts. */
export interface Stop {
  readonly reason: GiveUpReason;
  /** Added to the exception's message, where the cause is ours and not the policy's. */
  readonly explanation?: string | undefined;
}

/** An attempt that failed. */
export interface Failure {
  readonly error: unknown;
  /** Whether it gave a result that was turned down, which the policy's filters never block. */
  readonly hasResult: boolean;
  /** What the runs inside it say about repeating it. */
  readonly children: Mark | undefined;
}

/** What follows a failure: the delay before the next attempt, or the reason to make none. */
export function decide(history: History, failure: Failure): number | Stop {
  const { error, hasResult, children } = failure;
  if (!hasResult && !shouldRetry(history, error)) return { reason: 'not-retryable' };
  if (children?.ban) return { reason: 'not-retryable', explanation: children.ban };
  if (children?.isExhausted && !history.plan.retryNested) {
    return { reason: 'not-retryable', explanation: 'An inner run had used up its own retries' };
  }
  const stop = findStop(history);
  if (stop) return stop;
  const delay = history.nextDelay();
  if (delay === STOP) return { reason: 'exhausted' };
  return delay < history.timeLeft ? delay : { reason: 'timeout' };
}

/** The reasons to stop that can also come up while a run waits, so they are checked twice. */
export function findStop(history: History): Stop | undefined {
  const { plan, args, failures } = history;
  const explanation =
    plan.findObstacle?.() ??
    (args && !plan.reuseArguments ? explainUsedArgument(args, failures.at(-1)) : undefined);
  if (explanation) return { reason: 'not-retryable', explanation };
  if (findAborted(plan.drains)) return { reason: 'drained' };
  return history.timeLeft > 0 ? undefined : { reason: 'timeout' };
}

/** The failure that a result stands for, if it is turned down. */
export function judgeResult({ plan, failures }: History, result: unknown): Error | undefined {
  const { retryIfResult } = plan;
  if (!retryIfResult) return plan.failureOf?.(result);
  const isTurnedDown = callUserCallback('retryIfResult', failures, () => retryIfResult(result));
  return isTurnedDown ? new RejectedResultError(result) : undefined;
}

/** Whether a run that ended for this reason wanted to go on. Only then does `recover` apply. */
export function ranOutOfRetries(reason: GiveUpReason): boolean {
  return reason !== 'aborted' && reason !== 'not-retryable';
}

function shouldRetry({ plan, failures }: History, error: unknown): boolean {
  return callUserCallback('The predicate (shouldRetry)', failures, () => plan.shouldRetry(error));
}
