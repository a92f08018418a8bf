import { STOP } from '../../api/back-off.js';
import { RejectedResultError, type GiveUpReason } from '../../api/errors.js';
import { isInAbortedTransaction } from '../../failures/aborted-transaction.js';
import { retryAfterOf } from '../../failures/retry-after.js';
import type { GiveUpKind } from '../../nesting/give-ups.js';
import { findAborted } from '../../runtime/abort.js';
import type { Candidate } from '../../targets/route.js';
import { callUserCallback } from '../steps/faults.js';
import type { History } from '../history.js';

/** Why a run makes no more attempts. */
export interface Stop {
  readonly reason: GiveUpReason;
  /** Added to the exception's message, if the policy would have allowed a retry. */
  readonly explanation?: string | undefined;
  /** The error of a guard's refusal. A run with no failure of its own ends with it. */
  readonly error?: unknown;
}

/** An attempt that has failed and ended. Its error is the latest in the history. */
export interface FailedAttempt {
  readonly kind: 'failure';
  /** Whether the policy accepts the error. */
  readonly isRetryable: boolean;
  /** The wait that the server asked for, if the run obeys such hints, or else 0. */
  readonly hint: number;
  /** The inner run that the error came from, if one gave up. */
  readonly innerGiveUp: GiveUpKind | undefined;
}

const NOT_RETRYABLE: Stop = { reason: 'not-retryable' };

const NO_RESUME = 'The stream had given an item, and has no resume';

/** Under `retryNested: false`. */
export const INNER_RUN_GAVE_UP: Stop = {
  reason: 'not-retryable',
  explanation: 'An inner run had used up its own retries',
};

/** Under a cap of 0. */
export const NO_RETRY_ALLOWED: Stop = {
  reason: 'exhausted',
  explanation: 'A scope allows no retry',
};

const IN_ABORTED_TRANSACTION: Stop = {
  reason: 'not-retryable',
  explanation: 'It is inside a transaction that this error has aborted. Retry the whole of that',
};

/** Describes the latest failure in the history. */
export function describeFailure(
  { plan: { rules }, work, route, failures }: History,
  isRejectedResult: boolean,
  innerGiveUp: GiveUpKind | undefined,
  candidate?: Candidate,
): FailedAttempt {
  const error = failures.at(-1);
  const ask = (): boolean =>
    (work.shouldRetry ? work.shouldRetry(error) : rules.shouldRetry(error)) ||
    (candidate !== undefined && route!.excuses(candidate, error) && !rules.isExcluded(error));
  // A rejected result is retried whatever the policy's filters say.
  const isRetryable =
    isRejectedResult || callUserCallback('The predicate (shouldRetry)', failures, ask);
  const hint = (isRetryable && rules.respectRetryAfter && retryAfterOf(error)) || 0;
  return { kind: 'failure', isRetryable, hint, innerGiveUp };
}

/**
 * What follows a failure: the delay before the next attempt, or the reason to make none. It takes a
 * step of the back-off, or plans a free move on the run's route.
 */
export function decide(
  history: History,
  { isRetryable, hint, innerGiveUp }: FailedAttempt,
): number | Stop {
  const { plan, route } = history;
  if (isRetryInAbortedTransaction(history)) {
    history.returnToPrevious();
    return IN_ABORTED_TRANSACTION;
  }
  const stop = isRetryable ? findStop(history) : NOT_RETRYABLE;
  if (stop?.reason === 'not-retryable') return stop;
  if (innerGiveUp && plan.retryNested === false) return INNER_RUN_GAVE_UP;
  if (stop) return stop;
  const mayMove = route !== undefined && history.allowsRetry();
  if (mayMove && route.planMove()) return 0;
  const { isAtCap } = history;
  const delay = isAtCap ? STOP : history.nextDelay();
  const { timeLeft } = history;
  const isTooLong = (wait: number): boolean =>
    timeLeft === Infinity ? wait > Math.max(delay, plan.maxHint) : wait >= timeLeft;
  if (delay === STOP && mayMove && route.planLastMove(isTooLong)) return 0;
  if (delay === STOP) return isAtCap ? stopAtCap(history.retryCap) : { reason: 'exhausted' };
  const wait = route?.planRetry(delay, isTooLong) ?? Math.max(delay, hint);
  if (!isTooLong(wait)) return wait;
  const explanation = wait > delay ? `The server asked for a wait of ${wait} ms` : undefined;
  return { reason: 'timeout', explanation };
}

function isRetryInAbortedTransaction({ failures }: History): boolean {
  const [previous, latest] = [failures.at(-2), failures.at(-1)];
  // A result that was rejected has aborted nothing.
  const hasFailedBefore = failures.length > 1 && !(previous instanceof RejectedResultError);
  return hasFailedBefore && isInAbortedTransaction(latest);
}

function stopAtCap(cap: number): Stop {
  if (cap === 0) return NO_RETRY_ALLOWED;
  return { reason: 'exhausted', explanation: `A scope has maxRetries: ${cap}` };
}

/** The reasons to stop that can also come up while a run waits. Checked again after each wait. */
export function findStop(history: History): Stop | undefined {
  const { plan, work, failures } = history;
  const explanation =
    findBan(history) ??
    (history.afterItem === 'ends' ? NO_RESUME : work.whyNotRepeatable?.()) ??
    (plan.reuseArguments ? undefined : work.args?.whyNotRepeatable(failures.at(-1)));
  if (explanation) return { reason: 'not-retryable', explanation };
  if (findAborted(plan.drains)) return { reason: 'drained' };
  return history.timeLeft > 0 ? undefined : { reason: 'timeout' };
}

/** Explains the unkeyed request that a retry would repeat, if the run knows of one. */
function findBan(history: History): string | undefined {
  const { plan, bans, failures } = history;
  // A loop with no limit, such as one that reconnects, is meant to send its requests again.
  const isLoop = [plan.rules.maxRetries, history.retryCap, history.timeLeft].every(
    (limit) => limit === Infinity,
  );
  const maySendAgain = isLoop || history.afterItem !== undefined;
  const failure = failures.at(-1);
  return bans.findDoubt(failure) ?? (maySendAgain ? undefined : bans.findSuccess(failure));
}

/**
 * Whether a limit, a guard or an inner give-up stopped a retry. Only then is `recover` called. A
 * run under a cap of 0 is plain code, which wants none.
 */
export function wantedToRetry(history: History, stop: Stop): boolean {
  return history.retryCap > 0 && (stop === INNER_RUN_GAVE_UP || stop.reason !== 'not-retryable');
}
