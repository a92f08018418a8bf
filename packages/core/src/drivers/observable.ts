import { Attempt, type Operation } from '../engine/attempt.js';
import { extendPlan, planOfCall, type Plan } from '../engine/plan.js';
import { Run } from '../engine/run.js';
import type { Arguments } from '../engine/settings.js';
import { outcomeOf, type Outcome, type Step } from '../engine/steps.js';
import { clock } from '../runtime/clock.js';
import { interruptible } from '../runtime/race.js';
import type { Subscriber } from './observable-source.js';
import { ObservedAttempt } from './observed-attempt.js';
import { withoutResume } from './stream.js';

/** One subscription, which is one run. As in a stream, a failure after the first item is final. */
export function runObservable(
  basePlan: Plan,
  open: Operation,
  args: Arguments | undefined,
  subscriber: Subscriber,
): void {
  const leaving = new AbortController();
  const plan = extendPlan(planOfCall(basePlan, args), { signal: leaving.signal });
  let run = new Run(plan, open, args);
  let current: ObservedAttempt | undefined;

  function act(step: Step): void {
    switch (step.do) {
      case 'attempt':
        current = new ObservedAttempt(step.attempt, subscriber, report);
        return current.start(open);
      case 'sleep':
        return void clock.sleep(step.millis, step.signals).then(() => act(run.next()));
      case 'await':
        return void outcomeOf(interruptible(step.promise, step.signals)).then((outcome) =>
          act(run.next(outcome)),
        );
      case 'recover':
        current = new ObservedAttempt(new Attempt(plan), subscriber, passOn);
        return current.start(step.recover);
      case 'return':
        return current!.deliver();
      case 'throw':
        return subscriber.error(step.error);
    }
  }

  function report(observed: ObservedAttempt, outcome: Outcome): void {
    if (observed.hasDelivered) run = new Run(withoutResume(plan), open).restore({ attempts: 1 });
    act(run.settle(observed.attempt, outcome));
  }

  function passOn(observed: ObservedAttempt, outcome: Outcome): void {
    if (outcome.kind === 'value') observed.deliver();
    else subscriber.error(outcome.error);
  }

  subscriber.add(() => {
    // To leave after an item, as `firstValueFrom` does, is a success.
    if (current?.hasDelivered) current.stop();
    else leaving.abort();
  });
  act(run.next());
}
