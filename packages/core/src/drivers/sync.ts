import type { Work } from '../engine/attempts/attempt.js';
import { refuseHedge } from '../engine/attempts/hedge-hook.js';
import { Fatal, faultIn } from '../engine/steps/faults.js';
import { History } from '../engine/history.js';
import { failed, succeeded, type Outcome } from '../engine/steps/outcome.js';
import { planOfCall, type Plan } from '../engine/plan/plan.js';
import { Run } from '../engine/run.js';
import type { Action } from '../engine/steps/steps.js';
import { ignoreRejection, isAsyncFunction, isThenable } from '../runtime/promises.js';

/** Does the work by the plan, blocking during waits. */
export function runSync(plan: Plan, work: Work): unknown {
  checkSync(plan);
  const history = new History(planOfCall(plan, work), work);
  const run = new Run(history);
  for (let outcome: Outcome | undefined; ;) {
    const step = run.next(outcome);
    if (step.do === 'return') return step.value;
    if (step.do === 'throw') throw step.error;
    try {
      outcome = succeeded(perform(step, work, history.failures));
    } catch (error) {
      outcome = failed(error);
    }
  }
}

/** Throws if the plan asks for what a blocked thread cannot do. */
export function checkSync(plan: Plan): void {
  const { attemptTimeout, listeners } = plan;
  refuseHedge(plan, 'A synchronous retry');
  if (attemptTimeout < Infinity) throw cannotHonour(`attemptTimeout (given ${attemptTimeout} ms)`);
  if (listeners.some((listener) => isAsyncFunction(listener.beforeRetry))) {
    throw cannotHonour('an async beforeRetry');
  }
}

function perform(step: Action, work: Work, failures: readonly unknown[]): unknown {
  switch (step.do) {
    case 'attempt':
      return unlessPromise(step.attempt.enter(work), 'an operation that returns a promise');
    case 'sleep':
      return block(step.millis, failures);
    case 'await':
      return unlessPromise(step.promise, step.what, { cause: failures.at(-1) });
    case 'recover':
      return unlessPromise(step.recover(), 'a promise from recover', { cause: failures.at(-1) });
  }
}

/** Fails where blocking is forbidden, as on a browser's main thread. */
function block(millis: number, failures: readonly unknown[]): void {
  try {
    if (millis > 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, millis);
  } catch (error) {
    throw faultIn('Blocking the thread for a retry', error, failures);
  }
}

function unlessPromise(value: unknown, what: string, options?: ErrorOptions): unknown {
  if (!isThenable(value)) return value;
  ignoreRejection(value);
  throw new Fatal(cannotHonour(what, options));
}

function cannotHonour(what: string, options?: ErrorOptions): TypeError {
  return new TypeError(
    `A synchronous retry cannot honour ${what}. Use execute or invoke, or leave out sync: true`,
    options,
  );
}
