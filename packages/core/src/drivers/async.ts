import { Attempt, type Work } from '../engine/attempt.js';
import { History } from '../engine/history.js';
import { hasListeners } from '../engine/notify.js';
import { planOfCall, type Plan } from '../engine/plan.js';
import { Run } from '../engine/run.js';
import { failed, succeeded, type Action, type Outcome } from '../engine/steps.js';
import { OUTERMOST } from '../nesting/surroundings.js';
import { clock } from '../runtime/clock.js';
import { interruptible } from '../runtime/race.js';

/** Does the work by the plan, and gives a promise of its result. */
export function runAsync(plan: Plan, work: Work): Promise<unknown> {
  const history = new History(planOfCall(plan, work), work);
  if (isWatched(history)) return drive(new Run(history), work);

  // The fast path. Nothing can see or stop this first attempt, so the run is made only if it fails.
  const attempt = new Attempt(history);
  history.attempts++;
  return attempt
    .start(work)
    .catch((error: unknown) => drive(new Run(history, attempt), work, failed(error)));
}

/** Takes a run to its end, awaiting each step. `outcome` is that of an attempt that it took over. */
export async function drive(run: Run, work: Work, outcome?: Outcome): Promise<unknown> {
  for (;;) {
    const step = run.next(outcome);
    if (step.do === 'return') return step.value;
    if (step.do === 'throw') throw step.error;
    try {
      outcome = succeeded(await perform(step, work));
    } catch (error) {
      outcome = failed(error);
    }
  }
}

function perform(step: Action, work: Work): Promise<unknown> {
  switch (step.do) {
    case 'attempt':
      return step.attempt.start(work);
    case 'sleep':
      return clock.sleep(step.millis, step.signals);
    case 'await':
      return interruptible(step.promise, step.signals);
    case 'recover':
      return interruptible(step.recover(), step.signals);
  }
}

function isWatched({ plan, surroundings }: History): boolean {
  return (
    surroundings !== OUTERMOST ||
    plan.timeout < Infinity ||
    plan.attemptTimeout < Infinity ||
    plan.guards.length > 0 ||
    (plan.retryIfResult ?? plan.failureOf) !== undefined ||
    hasListeners(plan.listeners)
  );
}
