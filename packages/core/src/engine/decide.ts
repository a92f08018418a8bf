import { STOP } from '../api/back-off.js';
import { RejectedResultError, type GiveUpReason } from '../api/errors.js';
import { retryAfterOf } from '../failures/retry-after.js';
import { findAborted } from '../runtime/abort.js';
import { callUserCallback } from './faults.js';
import { marksSince, type Mark } from './give-up-marks.js';
import type { History } from './history.js';

/** Why a run makes no more attempts. */
export interface Stop {
  readonly reason: GiveUpReason;
  /** Added to the exception's message, where the cause is ours and not the policy's. */
  readonly explanation?: string | undefined;
}

const INNER_RUN_GAVE_UP: Stop = {
  reason: 'not-retryable',
  explanation: 'An inner run had used up its own retries',
};

/** With no timeout to go by, a longer hint from a server ends the run. */
const MAX_HINT = 60_000;

/** Whether the policy accepts the latest failure. */
export function isRetryable({ plan, failures }: History): boolean {
  const ask = (): boolean => plan.shouldRetry(failures.at(-1));
  return callUserCallback('The predicate (shouldRetry)', failures, ask);
}

/**
 * What follows a failure that the policy accepts: the delay before the next attempt, or the reason
 * to make none. `children` is what the runs inside the attempt say about repeating it.
 */
export function decide(history: History, children: Mark | undefined): number | Stop {
  const { plan, failures } = history;
  if (children?.ban) return { reason: 'not-retryable', explanation: children.ban };
  if (children?.isExhausted && plan.retryNested === false) return INNER_RUN_GAVE_UP;
  const stop = findStop(history);
  if (stop) return stop;
  const delay = history.nextDelay();
  if (delay === STOP) return { reason: 'exhausted' };
  const hint = (plan.respectRetryAfter && retryAfterOf(failures.at(-1))) || 0;
  const [wait, { timeLeft }] = [Math.max(delay, hint), history];
  const isTooLong = timeLeft === Infinity ? hint > MAX_HINT : wait >= timeLeft;
  if (!isTooLong) return wait;
  const explanation = hint > delay ? `The server asked for a wait of ${hint} ms` : undefined;
  return { reason: 'timeout', explanation };
}

/** The reasons to stop that can also come up while a run waits, so they are checked twice. */
export function findStop(history: History): Stop | undefined {
  const { plan, args, failures } = history;
  const explanation =
    plan.findObstacle?.() ??
    // A request that this run's timeout has cut marks that error a moment after the failure.
    marksSince(history.earlierMarks, failures.at(-1)).find(({ ban }) => ban)?.ban ??
    (plan.reuseArguments ? undefined : args?.findObstacle(failures.at(-1)));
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

/** Whether the run, or one inside it, wanted to go on. Only then does `recover` apply. */
export function ranOutOfRetries(stop: Stop): boolean {
  return stop === INNER_RUN_GAVE_UP || stop.reason !== 'not-retryable';
}
