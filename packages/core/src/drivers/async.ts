import { Attempt, type Operation, type Work } from '../engine/attempts/attempt.js';
import { History } from '../engine/history.js';
import { hasListeners } from '../engine/events/notify.js';
import { failed, succeeded, type Outcome } from '../engine/steps/outcome.js';
import { planOfCall, type Plan } from '../engine/plan/plan.js';
import { deliver } from '../engine/results/deliveries.js';
import { Run } from '../engine/run.js';
import type { Action } from '../engine/steps/steps.js';
import { callStack } from '../nesting/surroundings.js';
import { clock } from '../runtime/clock.js';
import { interruptible } from '../runtime/race.js';

/** Does the work by the plan, and gives a promise of its result. */
export function runAsync(basePlan: Plan, work: Work): Promise<unknown> {
  const plan = planOfCall(basePlan, work);
  if (plan.needsFullRun || !work.allowsFastPath || callStack.top || hasListeners(plan.listeners)) {
    return drive(new Run(new History(plan, work)), work);
  }

  // The fast path: with no guard, listener or limit, make the `Run` only if this attempt fails.
  const attempt = new Attempt(plan, work);
  return attempt
    .start(work)
    .then(deliver, (error: unknown) =>
      drive(new Run(attempt.history, attempt), work, failed(error)),
    );
}

/** Retries work whose first attempt was made without a run, and failed with this error. */
export function retryAfterFailure(plan: Plan, work: Work, error: unknown): Promise<unknown> {
  const history = new History(planOfCall(plan, work), work);
  history.countAttempt();
  const attempt = new Attempt(history.plan, work, history);
  return drive(new Run(history, attempt), work, failed(error));
}

/** Runs to the end, awaiting each step. `outcome` is for a run whose attempt has already begun. */
export async function drive(run: Run, work: Operation, outcome?: Outcome): Promise<unknown> {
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

/** Starts the step, and gives a promise of its result. */
export function perform(step: Action, work: Operation): Promise<unknown> {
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
