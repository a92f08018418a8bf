import { offAbort, onAbort } from '../runtime/abort.js';
import { sleepSync } from '../runtime/clock.js';
import { abandon, isAsyncFunction, isThenable } from '../runtime/promises.js';
import type { Attempt, RetryContext } from '../engine/attempt.js';
import { consult, Halt } from '../engine/faults.js';
import { RetryRun } from '../engine/run.js';
import type { RunPlan } from '../engine/plan.js';

type SyncOperation = (context: RetryContext) => unknown;

const ASYNC_HOOK = 'an async beforeRetry';

/** Runs the operation by a plan that passed {@link checkSyncPlan}, blocking during waits. */
export function runSync(
  plan: RunPlan,
  operation: SyncOperation,
  args?: readonly unknown[],
): unknown {
  const run = new RetryRun(plan, operation, args);
  while (!run.ending) {
    if (run.delay !== undefined) pause(run);
    const attempt = run.startAttempt();
    if (!attempt) break;
    try {
      const result = call(operation, attempt, plan.signals);
      if (run.succeed(result)) return result;
    } catch (error) {
      run.fail(error);
    }
  }
  const recovered = run.conclude();
  if (isThenable(recovered)) throw refusal(recovered, 'a promise from recover', run);
  return recovered;
}

/** Returns the plan, or throws if it asks for what a blocked thread cannot do. */
export function checkSyncPlan(plan: RunPlan): RunPlan {
  if (plan.attemptTimeout !== Infinity) {
    throw cannotHonour(`attemptTimeout (given ${plan.attemptTimeout} ms)`);
  }
  if (plan.listeners.some((listener) => isAsyncFunction(listener.beforeRetry))) {
    throw cannotHonour(ASYNC_HOOK);
  }
  return plan;
}

function pause(run: RetryRun): void {
  const { delay } = run;
  try {
    if (typeof delay === 'number') {
      consult('Blocking the thread for a retry', run.progress.failures, () => sleepSync(delay));
    }
    for (const pending of run.beforeRetry()) throw refusal(pending, ASYNC_HOOK, run);
  } catch (error) {
    run.halt(error);
  }
}

function call(operation: SyncOperation, attempt: Attempt, signals: RunPlan['signals']): unknown {
  const abort = (reason: unknown): void => attempt.abort(reason);
  onAbort(signals, abort);
  try {
    const result = operation(attempt);
    if (!isThenable(result)) return result;
    abandon(result);
    throw new Halt(cannotHonour('an operation that returns a promise'));
  } finally {
    offAbort(signals, abort);
  }
}

function refusal(promise: PromiseLike<unknown>, what: string, run: RetryRun): TypeError {
  abandon(promise);
  return cannotHonour(what, { cause: run.progress.failures.at(-1) });
}

function cannotHonour(what: string, options?: ErrorOptions): TypeError {
  return new TypeError(
    `A synchronous retry cannot honour ${what}. Use execute or invoke, or leave out sync: true`,
    options,
  );
}
