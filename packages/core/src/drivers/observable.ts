import { Attempt, type Operation, type Work } from '../engine/attempts/attempt.js';
import { refuseHedge } from '../engine/attempts/hedge-hook.js';
import { History } from '../engine/history.js';
import { outcomeOf, type Outcome } from '../engine/steps/outcome.js';
import { extendPlan, planOfCall, type Plan } from '../engine/plan/plan.js';
import { Run } from '../engine/run.js';
import type { Step } from '../engine/steps/steps.js';
import { clock } from '../runtime/clock.js';
import { interruptible } from '../runtime/race.js';
import type { Subscriber } from './observable-source.js';
import { ObservedAttempt } from './observed-attempt.js';

/** One subscription, which is one run. As in a stream, a failure after the first item is final. */
export function runObservable(basePlan: Plan, work: Work, subscriber: Subscriber): void {
  refuseHedge(basePlan, 'An Observable');
  const unsubscribed = new AbortController();
  const plan = extendPlan(planOfCall(basePlan, work), { signal: unsubscribed.signal });
  const run = new Run(new History(plan, work));
  let current: ObservedAttempt | undefined;

  function act(step: Step): void {
    switch (step.do) {
      case 'attempt':
        return subscribe(step.attempt, work, failAfterItem);
      case 'sleep':
        return void outcomeOf(clock.sleep(step.millis, step.signals)).then(advance);
      case 'await':
        return void outcomeOf(interruptible(step.promise, step.signals)).then(advance);
      case 'recover': {
        const attempt = new Attempt(plan, work, new History(plan, work));
        return subscribe(attempt, { attempt: step.recover }, (_, { error }) => fail(error));
      }
      case 'return':
        return current!.deliver();
      case 'throw':
        return fail(step.error);
    }
  }

  function advance(outcome: Outcome): void {
    act(run.next(outcome));
  }

  function subscribe(attempt: Attempt, open: Operation, onLateFailure: typeof failAfterItem): void {
    // A source may emit in another caller's async context, that of a shared connection.
    // A `then` callback keeps the context in which it was added, so retries go through this one.
    let inOwnContext: (action: () => void) => void;
    void new Promise<() => void>((resolve) => (inOwnContext = resolve)).then((action) => action());

    current = new ObservedAttempt(attempt, subscriber, (observed, outcome) => {
      if (outcome.kind !== 'value') {
        if (observed.hasDelivered) return onLateFailure(attempt, outcome);
        return observed.isStarting ? advance(outcome) : inOwnContext(() => advance(outcome));
      }
      // Deliver the item synchronously, as RxJS does.
      const step = run.next(outcome);
      return step.do === 'return' ? act(step) : inOwnContext(() => act(step));
    });
    current.start(open);
  }

  function failAfterItem(attempt: Attempt, outcome: Outcome & { error: unknown }): void {
    const history = attempt.history.continueAfterItem(attempt.candidate, 'ends');
    act(new Run(history, attempt).next(outcome));
  }

  function fail(error: unknown): void {
    subscriber.error(error);
  }

  subscriber.add(() => {
    // Unsubscribing after an item, as `firstValueFrom` does, is a success.
    if (current?.hasDelivered) current.stop();
    else unsubscribed.abort();
  });
  act(run.next());
}
