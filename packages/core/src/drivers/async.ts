import { Attempt } from '../engine/attempt.js';
import { hasListeners } from '../engine/notify.js';
import { planOfCall, type Plan } from '../engine/plan.js';
import { Run } from '../engine/run.js';
import { failed, outcomeOf, succeeded, type Outcome, type Step } from '../engine/steps.js';
import { clock } from '../runtime/clock.js';
import { promiseOf } from '../runtime/promises.js';
import { interruptible, race } from '../runtime/race.js';

type Operation = (attempt: Attempt) => unknown;

/** Runs the operation by the plan. `args` are those that each attempt passes on, if any. */
export function runAsync(
  basePlan: Plan,
  operation: Operation,
  args?: readonly unknown[],
): Promise<unknown> {
  const plan = planOfCall(basePlan, args);
  if (isWatched(plan)) {
    const run = new Run(plan, operation, args);
    return drive(run, run.next(), operation);
  }

  // Nobody can see or stop this first attempt, so the run is made only if it fails.
  const attempt = new Attempt(plan);
  return promiseOf(operation, attempt).then(undefined, (error: unknown) => {
    const run = new Run(plan, operation, args);
    run.restore({ attempts: 1, idempotencyKey: attempt.ownKey });
    return drive(run, run.settle(attempt, failed(error)), operation);
  });
}

/** Takes a run from this step to its end. */
export async function drive(run: Run, step: Step, operation: Operation): Promise<unknown> {
  for (let outcome: Outcome; ;) {
    switch (step.do) {
      case 'attempt':
        try {
          outcome = succeeded(await step.attempt.call(operation));
        } catch (error) {
          outcome = failed(error);
        }
        step = run.settle(step.attempt, outcome);
        break;
      case 'sleep':
        await clock.sleep(step.millis, step.signals);
        step = run.next();
        break;
      case 'await':
        step = run.next(await outcomeOf(interruptible(step.promise, step.signals)));
        break;
      case 'recover':
        return race(step.recover, step.signals);
      case 'return':
        return step.value;
      case 'throw':
        throw step.error;
    }
  }
}

function isWatched(plan: Plan): boolean {
  return (
    plan.timeout !== Infinity ||
    plan.attemptTimeout !== Infinity ||
    plan.signals.length > 0 ||
    plan.guards.length > 0 ||
    (plan.retryIfResult ?? plan.failureOf) !== undefined ||
    hasListeners(plan.listeners)
  );
}
