import { Attempt, type Operation } from '../engine/attempt.js';
import { hasProcessListeners } from '../engine/notify.js';
import { planOfCall, type Plan } from '../engine/plan.js';
import { Run } from '../engine/run.js';
import { failed, outcomeOf, succeeded, type Outcome, type Step } from '../engine/steps.js';
import { clock } from '../runtime/clock.js';
import { thenIf } from '../runtime/promises.js';
import { interruptible } from '../runtime/race.js';

type Finish = (result: unknown) => unknown;

/**
 * Runs the operation by the plan. `args` are those that each attempt passes on, if any. `finish`
 * maps the result, at less cost than another `then`.
 */
export function runAsync(
  basePlan: Plan,
  operation: Operation,
  args?: readonly unknown[],
  finish?: Finish,
): Promise<unknown> {
  const plan = planOfCall(basePlan, args);
  if (plan.isWatched || hasProcessListeners()) return runWatched(plan, operation, args, finish);

  // Nobody can see or stop this first attempt, so the run is made only if it fails.
  const attempt = new Attempt(plan);
  return Attempt.start(attempt, operation).then(finish, (error: unknown) => {
    const run = new Run(plan, operation, args);
    run.restore({ attempts: 1, idempotencyKey: attempt.ownKey });
    return thenIf(drive(run, run.settle(attempt, failed(error)), operation), finish);
  });
}

function runWatched(
  plan: Plan,
  operation: Operation,
  args: readonly unknown[] | undefined,
  finish: Finish | undefined,
): Promise<unknown> {
  return thenIf(start(new Run(plan, operation, args), operation), finish);
}

/** Most runs end at their first attempt, for which an async function would be the largest cost. */
function start(run: Run, operation: Operation): Promise<unknown> {
  const step = run.next();
  if (step.do !== 'attempt') return drive(run, step, operation);
  const { attempt } = step;
  return attempt.call(operation).then(
    (value) => goOn(run, run.settle(attempt, succeeded(value)), operation),
    (error) => drive(run, run.settle(attempt, failed(error)), operation),
  );
}

function goOn(run: Run, step: Step, operation: Operation): unknown {
  return step.do === 'return' ? step.value : drive(run, step, operation);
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
        return interruptible(step.recover(), step.signals);
      case 'return':
        return step.value;
      case 'throw':
        throw step.error;
    }
  }
}
