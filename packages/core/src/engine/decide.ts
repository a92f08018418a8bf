import { STOP } from '../api/back-off.js';
import type { GiveUpReason } from '../api/errors.js';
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
  /** That of a guard's refusal. It becomes the last error of a run that has no failure of its own. */
  readonly error?: unknown;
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
  const { plan } = history;
  const stop = findStop(history);
  if (stop?.reason === 'not-retryable') return stop;
  if (inner && plan.retryNested === false) return INNER_RUN_GAVE_UP;
  if (stop) return stop;
  const delay = history.nextDelay();
  if (delay === STOP) return { reason: 'exhausted' };
  const [hint, { timeLeft, rotation }] = [hintOf(history), history];
  const isTooLong = (wait: number): boolean =>
    timeLeft === Infinity ? wait > Math.max(delay, plan.maxHint) : wait >= timeLeft;
  const wait = rotation?.planWaits(delay, history.elapsed, isTooLong) ?? Math.max(delay, hint);
  if (!isTooLong(wait)) return wait;
  const explanation = wait > delay ? `The server asked for a wait of ${wait} ms` : undefined;
  return { reason: 'timeout', explanation };
}

/** The wait that the latest failure asks for, if the run obeys such hints, or else 0. */
export function hintOf({ plan, failures }: History): number {
  return (plan.respectRetryAfter && retryAfterOf(failures.at(-1))) || 0;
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

/** Whether the run, or one inside it, wanted to go on. Only then does `recover` apply. */
export function ranOutOfRetries(stop: Stop): boolean {
  return stop === INNER_RUN_GAVE_UP || stop.reason !== 'not-retryable';
}
