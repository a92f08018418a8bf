import type { RetryGuard } from '../../api/guard.js';
import { propertyOf } from '../../options/objects.js';
import { guardTime } from '../../runtime/guard-time.js';
import type { Candidate, Route } from '../../targets/route.js';
import { findStop } from '../decisions/decide.js';
import type { Stop } from '../decisions/stop.js';
import type { History } from '../history.js';
import { awaitPromise, toSteps, type Steps } from '../steps/steps.js';
import { sleepFor } from '../waiting/sleep.js';
import { askGuards } from './ask-guards.js';
import type { GuardVerdict } from './guard-request.js';
import { Permits } from './permits.js';

/** What a run that waits at one target tells itself, once it has got another's permits. */
const TOOK_ANOTHER: RetryGuard.Refusal = { reason: 'took another target' };
/** The same, once its choice of that target is out of date. */
const CHOOSE_AGAIN: RetryGuard.Refusal = { reason: 'chooses again' };

/** Finds the target of a run's next step, among those that its guards let through. */
export class TargetChoice {
  /** Set once {@link choose} has given no reason to stop. */
  chosen: Candidate | undefined;

  readonly #history: History;
  readonly #route: Route;
  readonly #permits: Permits | undefined;
  readonly #step: RetryGuard.Step;
  #firstRefusal: Stop | undefined;

  constructor(history: History, permits: Permits | undefined, step: RetryGuard.Step) {
    this.#history = history;
    this.#route = history.route!;
    this.#permits = permits;
    this.#step = step;
  }

  /** Gives the first refusal if all targets are refused, or a limit that has passed meanwhile. */
  *choose(): Steps<Stop | undefined> {
    for (;;) {
      const stop = yield* this.#chooseOnce();
      if (stop !== CHOOSE_AGAIN) return stop;
    }
  }

  *#chooseOnce(): Steps<Stop | undefined> {
    // The usual case needs no list of all targets.
    const isStart = this.#step === 'first-attempt';
    if (isStart && !(yield* this.#ask(this.#route.start, false))) return undefined;

    const groups = this.#route.choices();
    const hinted = groups.flat().filter((candidate) => this.#waitFor(candidate) > 0);
    const shortestHint = Math.min(...hinted.map((candidate) => this.#waitFor(candidate)));
    for (const group of groups) {
      const ready = group.filter((each) => !hinted.includes(each));
      const stop = yield* this.#chooseAmong(ready, shortestHint);
      if (stop || this.chosen) return stop;
    }
    for (const candidate of hinted.sort((a, b) => this.#waitFor(a) - this.#waitFor(b))) {
      const stop = yield* this.#chooseAfterHint(candidate);
      if (stop || this.chosen) return stop;
    }
    return this.#firstRefusal ?? { reason: 'timeout' };
  }

  /**
   * Takes the first that is free, or else queues at the one that should be free soonest. One that
   * is down is not worth waiting for longer than `maxWaitIfDown`.
   */
  *#chooseAmong(group: Candidate[], maxWaitIfDown = Infinity): Steps<Stop | undefined> {
    const expectedWaits = new Map<Candidate, number>();
    const askedAt = guardTime();
    for (const candidate of group) {
      const refusal = yield* this.#ask(candidate, false);
      const stop = refusal && this.#findStop();
      if (!refusal || stop) return stop;
      const wait = Number(propertyOf(refusal.error, 'retryAfter'));
      // A wait that is not known puts no target that is down ahead of another.
      if (this.#route.isUp(candidate)) expectedWaits.set(candidate, wait || 0);
      else if (!(wait > maxWaitIfDown)) expectedWaits.set(candidate, wait);
    }
    // A guard that all share names a shorter wait each time it is asked, which favours no target.
    const margin = Math.ceil(guardTime() - askedAt);
    const bySoonest = (a: Candidate, b: Candidate): number => {
      const difference = expectedWaits.get(a)! - expectedWaits.get(b)!;
      return Math.abs(difference) > margin ? difference : 0;
    };
    for (const candidate of [...expectedWaits.keys()].sort(bySoonest)) {
      const refusal = yield* this.#ask(candidate, true);
      const stop = refusal && this.#findStop();
      if (!refusal || stop) return stop;
      if (refusal === CHOOSE_AGAIN) return refusal;
      this.#firstRefusal ??= refusal;
    }
    return undefined;
  }

  *#chooseAfterHint(candidate: Candidate): Steps<Stop | undefined> {
    const millis = this.#waitFor(candidate);
    if (millis >= this.#history.timeLeft) return undefined;
    const stop = millis > 0 ? yield* sleepFor(this.#history, millis) : undefined;
    return stop ?? this.#findStop() ?? (yield* this.#chooseAmong([candidate]));
  }

  *#ask(candidate: Candidate, mayQueue: boolean): Steps<Stop | undefined> {
    const wait = mayQueue ? this.#waitForAny.bind(this, candidate) : undefined;
    const question = { step: this.#step, target: candidate.name, mayQueue, wait };
    const refusal = yield* toSteps(askGuards(this.#permits, question));
    if (!refusal) this.chosen = candidate;
    return refusal === TOOK_ANOTHER ? undefined : refusal;
  }

  /** Waits for the verdict of one target's guards, unless another becomes the better choice. */
  *#waitForAny(queuedAt: Candidate, verdict: Promise<GuardVerdict>): Steps<GuardVerdict> {
    const offers = this.#route.awaitOffers(queuedAt);
    try {
      for (;;) {
        const first = Promise.race([verdict.then(() => undefined), offers.nextOffer()]);
        const offer = yield* awaitPromise(first, this.#history.plan.signals, 'a guard that waits');
        if (offers.isOutdated) return CHOOSE_AGAIN;
        if (!offer) return yield* awaitPromise(verdict, [], 'a guard that waits');
        if (offer !== queuedAt && (yield* this.#takeAtOnce(offer))) return TOOK_ANOTHER;
      }
    } finally {
      offers.leave(this.chosen);
    }
  }

  /** Asks with new permits, so that a refusal does not cost the run its place in the queue. */
  *#takeAtOnce(candidate: Candidate): Steps<boolean> {
    const others = new Permits(this.#history);
    try {
      const question = { step: this.#step, target: candidate.name, mayQueue: false };
      if (this.#findStop() ?? (yield* toSteps(askGuards(others, question)))) return false;
      this.#permits!.replaceWith(others);
      this.chosen = candidate;
      return true;
    } finally {
      others.settle('unused');
    }
  }

  /** At the step 'wait' no target is held back by its hint, since the run's sleep covers that. */
  #waitFor(candidate: Candidate): number {
    return this.#step === 'wait' ? 0 : this.#route.waitFor(candidate);
  }

  /** A guard may have taken until the timeout or a drain to answer. */
  #findStop(): Stop | undefined {
    return this.#step === 'first-attempt' ? undefined : findStop(this.#history);
  }
}
