import { STOP } from '../../api/back-off.js';
import { RejectedResultError } from '../../api/errors.js';
import { isInAbortedTransaction } from '../../failures/aborted-transaction.js';
import { retryAfterOf } from '../../failures/retry-after.js';
import type { GiveUpKind } from '../../nesting/give-ups.js';
import { findAborted } from '../../runtime/abort.js';
import type { Candidate } from '../../targets/route.js';
import { callUserCallback } from '../steps/faults.js';
import type { History } from '../history.js';
import type { Stop } from './stop.js';

/** An attempt that has failed and ended. Its error is the latest in the history. */
export interface FailedAttempt {
  readonly kind: 'failure';
  /** Whether the policy accepts the error. */
  readonly isRetryable: boolean;
  /** If it does not: which of its filters has refused the error. */
  readonly refusal: string | undefined;
  /** The wait that the server asked for, if the run obeys such hints, or else 0. */
  readonly hint: number;
  /** The inner run that the error came from, if one gave up. */
  readonly innerGiveUp: GiveUpKind | undefined;
}

const NO_RESUME = 'The stream had given an item, and has no resume';

const INNER_RUN_GAVE_UP: Stop = {
  reason: 'not-retryable',
  by: 'inner-run',
  explanation: 'An inner run had used up its own retries',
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
  function ask(): string | undefined {
    const found = work.findRefusal ? work.findRefusal(error) : rules.findRefusal(error);
    const isExcused =
      found && candidate && route!.excuses(candidate, error) && !rules.isExcluded(error);
    return isExcused ? undefined : found;
  }
  // A rejected result is retried whatever the policy's filters say.
  const refusal = isRejectedResult
    ? undefined
    : callUserCallback('The predicate (shouldRetry)', failures, ask);
  const isRetryable = refusal === undefined;
  const hint = (isRetryable && rules.respectRetryAfter && retryAfterOf(error)) || 0;
  return { kind: 'failure', isRetryable, refusal, hint, innerGiveUp };
}

/**
 * What follows a failure: the delay before the next attempt, or the reason to make none. It takes a
 * step of the back-off, or plans a free move on the run's route.
 */
export function decide(
  history: History,
  { refusal, hint, innerGiveUp }: FailedAttempt,
): number | Stop {
  const { plan, route } = history;
  if (isRetryInAbortedTransaction(history)) {
    history.returnToPrevious();
    return IN_ABORTED_TRANSACTION;
  }
  if (refusal) return { reason: 'not-retryable', by: 'policy', explanation: refusal };
  const stop = findStop(history);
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
  if (delay === STOP) return isAtCap ? { reason: 'exhausted', by: 'cap' } : { reason: 'exhausted' };
  const wait = route?.planRetry(delay, isTooLong) ?? Math.max(delay, hint);
  return isTooLong(wait) ? { reason: 'timeout', wait } : wait;
}

function isRetryInAbortedTransaction({ failures }: History): boolean {
  const [previous, latest] = [failures.at(-2), failures.at(-1)];
  // A result that was rejected has aborted nothing.
  const hasFailedBefore = failures.length > 1 && !(previous instanceof RejectedResultError);
  return hasFailedBefore && isInAbortedTransaction(latest);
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
  const { plan, work, bans, failures } = history;
  if (work.isRepeatable) return undefined;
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
  return history.retryCap > 0 && (stop.by === 'inner-run' || stop.reason !== 'not-retryable');
}
