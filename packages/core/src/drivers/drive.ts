import type { Operation } from '../engine/attempt.js';
import type { Run } from '../engine/run.js';
import { failed, outcomeOf, succeeded, type Outcome, type Step } from '../engine/steps.js';
import { clock } from '../runtime/clock.js';
import { interruptible } from '../runtime/race.js';

/** Takes a run from this step to its end, awaiting each. */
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
