import type { RetryGuard } from '../../api/guard.js';
import { throwIfAborted } from '../../runtime/abort.js';
import type { Candidate } from '../../targets/route.js';
import type { Grant } from '../attempts/attempt.js';
import { findStop } from '../decisions/decide.js';
import type { Stop } from '../decisions/stop.js';
import { callHooks } from '../events/hooks.js';
import type { History } from '../history.js';
import { toSteps, type MaybeSteps, type Steps } from '../steps/steps.js';
import { askGuards } from './ask-guards.js';
import { TargetChoice } from './choose-target.js';
import { Permits } from './permits.js';

/** Gets a run permission for each of its steps. Each method gives the reason if that is refused. */
export class Admission {
  readonly #history: History;
  /** The guards' permits for the next attempt. */
  #permits: Permits | undefined;
  #candidate: Candidate | undefined;

  constructor(history: History) {
    this.#history = history;
  }

  /** The target that the latest step was admitted to, if the run has targets. */
  get candidate(): Candidate | undefined {
    return this.#candidate;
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

  /** Hands what it has got over to the attempt that it is for. */
  takeGrant(): Grant {
    const permits = this.#permits;
    this.#permits = undefined;
    return { permits, candidate: this.#candidate, isHedge: false };
  }

  /** Gives back the permits of an attempt that will not be made. */
  release(): void {
    this.#permits?.settle('unused');
  }

  #askGuards(step: RetryGuard.Step): MaybeSteps<Stop | undefined> {
    const permits = (this.#permits ??= Permits.for(this.#history));
    return this.#history.route
      ? this.#chooseTarget(step)
      : askGuards(permits, { step, target: undefined, mayQueue: true });
  }

  *#chooseTarget(step: RetryGuard.Step): Steps<Stop | undefined> {
    const choice = new TargetChoice(this.#history, this.#permits, step);
    const stop = yield* choice.choose();
    this.#candidate = choice.chosen;
    if (stop || this.#history.route!.includes(choice.chosen!)) return stop;
    // The target was removed while the run waited for its guards.
    this.release();
    return yield* this.#chooseTarget(step);
  }
}
