import type { RetryGuard } from '../../api/guard.js';
import { throwIfAborted } from '../../runtime/abort.js';
import { findStop, type Stop } from '../decisions/decide.js';
import { callHooks } from '../events/hooks.js';
import type { History } from '../history.js';
import { toSteps, type MaybeSteps, type Steps } from '../steps/steps.js';
import { askGuards } from './ask-guards.js';
import { chooseTarget } from './choose-target.js';
import { Permits } from './permits.js';

/** Gets a run permission for each of its steps. Each method gives the reason if that is refused. */
export class Admission {
  readonly #history: History;
  /** The guards' permits for the next attempt. */
  #permits: Permits | undefined;

  constructor(history: History) {
    this.#history = history;
  }

  admitFirstAttempt(): MaybeSteps<Stop | undefined> {
    // A run that is restored from a journal has made its first attempt in another process.
    if (this.#history.attempts > 0) return this.admitRetry();
    throwIfAborted(this.#history.plan.signals);
    return this.#askGuards('first-attempt');
  }

  admitWait(): Steps<Stop | undefined> {
    return toSteps(this.#askGuards('wait'));
  }

  /** Checks the limits, calls the `beforeRetry` hooks, and asks the guards. */
  *admitRetry(): Steps<Stop | undefined> {
    const history = this.#history;
    throwIfAborted(history.plan.signals);
    return (
      findStop(history) ?? (yield* callHooks(history)) ?? (yield* toSteps(this.#askGuards('retry')))
    );
  }

  /** Hands the permits over to the attempt that they are for. */
  takePermits(): Permits | undefined {
    const permits = this.#permits;
    this.#permits = undefined;
    return permits;
  }

  /** Gives back the permits of an attempt that will not be made. */
  release(): void {
    this.takePermits()?.settle('unused');
  }

  /** With targets, this also chooses the next target. */
  #askGuards(step: RetryGuard.Step): MaybeSteps<Stop | undefined> {
    const history = this.#history;
    const permits = (this.#permits ??= Permits.for(history));
    return history.rotation
      ? chooseTarget(history, permits, step)
      : askGuards(permits, step, history.plan.key);
  }
}
