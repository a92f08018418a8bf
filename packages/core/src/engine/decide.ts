import { STOP } from '../api/back-off.js';
import { RejectedResultError, type GiveUpReason } from '../api/errors.js';
import { retryAfterOf } from '../failures/retry-after.js';
import type { GiveUp } from '../nesting/give-ups.js';
import { findAborted } from '../runtime/abort.js';
import { callUserCallback } from './faults.js';
import type { History } from './history.js';

/** Why a run makes no more attempts. */
export interface Stop {
  readonly reason: GiveUpReason;
  /** Added to the exception's message, where the cause is ours and not the policy's. */
  readonly explanation?: string | undefined;
}

/** The policy does not retry the failure. */
export const NOT_RETRYABLE: Stop = { reason: 'not-retryable' };

const INNER_RUN_GAVE_UP: Stop = {
  reason: 'not-retryable',
  explanation: 'An inner run had used up its own retries',
};
const BANNED: Stop = {
  reason: 'not-retryable',
  explanation: 'A request that is not safe to repeat may have been carried out',
};

/** Whether the policy accepts the latest failure. */
export function isRetryable({ plan, failures }: History): boolean {
  const ask = (): boolean => plan.shouldRetry(failures.at(-1));
  return callUserCallback('The predicate (shouldRetry)', failures, ask);
}

/**
 * What follows a failure that the policy accepts: the delay before the next attempt, or the reason
 * to make none. `inner` is set if the failure comes from an inner run that gave up.
 */
export function decide(history: History, inner: GiveUp | undefined): number | Stop {
  const { plan, failures } = history;
  const stop = findStop(history);
  if (stop?.reason === 'not-retryable') return stop;
  if (inner && plan.retryNested === false) return INNER_RUN_GAVE_UP;
  if (stop) return stop;
  const delay = history.nextDelay();
  if (delay === STOP) return { reason: 'exhausted' };
  const hint = (plan.respectRetryAfter && retryAfterOf(failures.at(-1))) || 0;
  const [wait, { timeLeft }] = [Math.max(delay, hint), history];
  const isTooLong = timeLeft === Infinity ? hint > plan.maxHint : wait >= timeLeft;
  if (!isTooLong) return wait;
  const explanation = hint > delay ? `The server asked for a wait of ${hint} ms` : undefined;
  return { reason: 'timeout', explanation };
}

/** The reasons to stop that can also come up while a run waits. Checked again after each wait. */
export function findStop(history: History): Stop | undefined {
  const { plan, call, bans, failures } = history;
  if (bans.forbidRetryAfter(failures.at(-1))) return BANNED;
  const explanation =
    plan.whyNotRepeatable?.() ??
    (plan.reuseArguments ? undefined : call.args?.whyNotRepeatable(failures.at(-1)));
  if (explanation) return { reason: 'not-retryable', explanation };
  if (findAborted(plan.drains)) return { reason: 'drained' };
  return history.timeLeft > 0 ? undefined : { reason: 'timeout' };
}

/** The failure that a result stands for, if it is rejected. */
export function judgeResult({ plan, failures }: History, result: unknown): Error | undefined {
  const { retryIfResult } = plan;
  if (!retryIfResult) return plan.failureOf?.(result);
  const isRejected = callUserCallback('retryIfResult', failures, () => retryIfResult(result));
  return isRejected ? new RejectedResultError(result) : undefined;
}

/** Whether the run, or one inside it, wanted to go on. Only then does `recover` apply. */
export function ranOutOfRetries(stop: Stop): boolean {
  return stop === INNER_RUN_GAVE_UP || stop.reason !== 'not-retryable';
}
