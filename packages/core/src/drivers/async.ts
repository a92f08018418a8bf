import { Attempt, type Operation } from '../engine/attempt.js';
import { hasProcessListeners } from '../engine/notify.js';
import { planOfCall, type Plan } from '../engine/plan.js';
import { Run } from '../engine/run.js';
import type { Arguments } from '../engine/settings.js';
import { failed, succeeded, type Step } from '../engine/steps.js';
import { thenIf } from '../runtime/promises.js';
import { drive } from './drive.js';

type Finish = (result: unknown) => unknown;

/**
 * Runs the operation by the plan. `args` are those that each attempt passes on, if any. `finish`
 * maps the result, at less cost than another `then`.
 */
export function runAsync(
  basePlan: Plan,
  operation: Operation,
  args?: Arguments,
  finish?: Finish,
): Promise<unknown> {
  const plan = planOfCall(basePlan, args);
  if (plan.isWatched || hasProcessListeners()) return runWatched(plan, operation, args, finish);

  // Nobody can see or stop this first attempt, so the run is made only if it fails.
  const attempt = new Attempt(plan);
  return Attempt.start(attempt, operation).then(finish, (error: unknown) => {
    const run = new Run(plan, operation, args);
    run.restore({ attempts: 1, idempotencyKey: attempt.ownKey });
    return thenIf(goOn(run, run.settle(attempt, failed(error)), operation), finish);
  });
}

function runWatched(
  plan: Plan,
  operation: Operation,
  args: Arguments | undefined,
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
    (value) => {
      const next = run.settle(attempt, succeeded(value));
      return next.do === 'return' ? next.value : goOn(run, next, operation);
    },
    (error) => goOn(run, run.settle(attempt, failed(error)), operation),
  );
}

function goOn(run: Run, step: Step, operation: Operation): Promise<unknown> {
  // A `throw` would cost a tenth of a run whose error is turned down.
  return step.do === 'throw' ? Promise.reject(step.error) : drive(run, step, operation);
}
