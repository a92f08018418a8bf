import { Attempt, type Operation } from '../engine/attempt.js';
import { faultIn } from '../engine/faults.js';
import { planOfCall, type Plan } from '../engine/plan.js';
import { Run } from '../engine/run.js';
import type { Arguments } from '../engine/settings.js';
import { failed, succeeded, type Outcome } from '../engine/steps.js';
import { cannotHonour, checkSync } from '../engine/sync-checks.js';
import { abandon, isThenable } from '../runtime/promises.js';

/** Runs the operation by the plan, blocking during waits. */
export function runSync(plan: Plan, operation: Operation, args?: Arguments): unknown {
  checkSync(plan);
  const run = new Run(planOfCall(plan, args), operation, args);
  for (let step = run.next(); ;) {
    switch (step.do) {
      case 'attempt':
        step = run.settle(step.attempt, call(operation, step.attempt));
        break;
      case 'sleep':
        step = run.next(block(step.millis, run));
        break;
      case 'await':
        step = run.next(failed(refuse(step.promise, step.what, run)));
        break;
      case 'recover': {
        const recovered = step.recover();
        if (isThenable(recovered)) throw refuse(recovered, 'a promise from recover', run);
        return recovered;
      }
      case 'return':
        return step.value;
      case 'throw':
        throw step.error;
    }
  }
}

function call(operation: Operation, attempt: Attempt): Outcome {
  try {
    const result = Attempt.callSync(attempt, operation);
    if (!isThenable(result)) return succeeded(result);
    return { kind: 'fatal', error: refuse(result, 'an operation that returns a promise') };
  } catch (error) {
    return failed(error);
  }
}

/** Fails where blocking is forbidden, as on a browser's main thread. */
function block(millis: number, run: Run): Outcome | undefined {
  try {
    if (millis > 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, millis);
    return undefined;
  } catch (error) {
    return failed(faultIn('Blocking the thread for a retry', error, run.failures));
  }
}

function refuse(promise: PromiseLike<unknown>, what: string, run?: Run): TypeError {
  abandon(promise);
  return cannotHonour(what, run && { cause: run.failures.at(-1) });
}
