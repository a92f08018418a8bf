import { nameOfTarget } from '../api/target.js';
import { askGuards } from '../engine/admission/ask-guards.js';
import { Attempt, type Work } from '../engine/attempts/attempt.js';
import { findStop } from '../engine/decisions/decide.js';
import type { History } from '../engine/history.js';
import { judge, type Judgement } from '../engine/attempts/judge.js';
import { notify } from '../engine/events/notify.js';
import { outcomeOf, type Outcome } from '../engine/steps/outcome.js';
import { Permits } from '../engine/admission/permits.js';
import { toSteps, type Steps } from '../engine/steps/steps.js';
import { findAborted } from '../runtime/abort.js';
import { clock } from '../runtime/clock.js';
import { ignore } from '../runtime/promises.js';
import { startTimer } from '../runtime/timer.js';
import type { HedgeBudget } from './hedge-budget.js';
import type { Latencies } from './latencies.js';

/** One attempt, and the hedge that may start beside it. */
export class Round {
  readonly #first: Attempt;
  readonly #history: History;
  readonly #budget: HedgeBudget;
  readonly #latencies: Latencies;
  readonly #startedAt = clock.now();
  /** The attempts that may still win, each with its outcome once it has one. */
  readonly #running = new Map<Attempt, Outcome | undefined>();
  #hasUnkeyedRequest = false;
  #wake = ignore;

  constructor(first: Attempt, budget: HedgeBudget, latencies: Latencies) {
    this.#first = first;
    this.#history = first.history;
    this.#budget = budget;
    this.#latencies = latencies;
  }

  /** Gives the first success, a failure that is not retryable, or else the last failure. */
  *run(hedgeAfter = Infinity): Steps<Judgement> {
    this.#start(this.#first);
    try {
      yield* this.#waitForOutcome(hedgeAfter);
      yield* this.#tryHedge();
      const first = yield* this.#judgeNext();
      if (first.kind === 'success' || !first.isRetryable || this.#running.size === 0) return first;

      this.#history.results.discardRejected();
      const hintEnd = clock.now() + first.hint;
      const second = yield* this.#judgeNext();
      if (second.kind === 'success') return second;
      // Keep the hint and the inner give-up of the first failure.
      const hint = Math.max(second.hint, Math.ceil(hintEnd - clock.now()));
      return { ...second, hint, innerGiveUp: second.innerGiveUp ?? first.innerGiveUp };
    } finally {
      for (const loser of this.#running.keys()) this.#drop(loser);
    }
  }

  #start(attempt: Attempt): void {
    this.#running.set(attempt, undefined);
    attempt.link.beforeUnkeyedRequest = () => this.#abortOthers(attempt);
    // Only async runs are hedged, and their `work` is always a `Work`.
    void outcomeOf(attempt.start(this.#history.work as Work)).then((outcome) => {
      if (this.#running.has(attempt)) this.#running.set(attempt, outcome);
      this.#wake();
    });
  }

  /** Starts the hedge at the next target whose guards let it through at once, if there is one. */
  *#tryHedge(): Steps<void> {
    const history = this.#history;
    const { plan, rotation } = history;
    if (!this.#mayHedge()) return;
    const others = rotation?.candidates.filter(
      (target) =>
        rotation.delayFor(target) === 0 &&
        (target !== this.#first.context.target || plan.targets!.length === 1),
    );
    let permits = Permits.for(history);
    try {
      for (const target of others ?? [undefined]) {
        const name = nameOfTarget(target);
        const refusal = yield* toSteps(askGuards(permits, 'retry', name ?? plan.key, false));
        if (refusal) continue;
        if (!this.#mayHedge()) return;
        if (rotation) rotation.chosen = target!;
        this.#budget.countHedge();
        this.#start(new Attempt(plan, history.work, history, permits));
        permits = undefined;
        const state = history.toState(this.#first.context.retryCount);
        return notify(plan.listeners, 'onHedge', { ...state, target: name });
      }
    } finally {
      permits?.settle('unused');
    }
  }

  #mayHedge(): boolean {
    const { plan, work } = this.#history;
    const isStillRunning = !this.#running.get(this.#first) && !this.#first.isOver;
    const isRepeatable =
      !this.#hasUnkeyedRequest && (plan.reuseArguments || !work.args?.hasOneShot());
    return (
      isStillRunning &&
      isRepeatable &&
      this.#budget.remaining > 0 &&
      !findAborted(plan.signals) &&
      !findStop(this.#history)
    );
  }

  *#judgeNext(): Steps<Judgement> {
    while (!this.#findEnded()) yield* this.#waitForOutcome(Infinity);
    const [attempt, outcome] = this.#findEnded()!;
    this.#running.delete(attempt);
    const judgement = judge(this.#history, attempt, outcome!);
    if (judgement.kind === 'failure') refuseUnkeyedRequests(attempt);
    // A quick failure says nothing of how long a success takes.
    const isSample = judgement.kind === 'success' || this.#elapsed >= (this.#latencies.slow ?? 0);
    if (attempt === this.#first && isSample) this.#latencies.add(this.#elapsed);
    return judgement;
  }

  #findEnded(): [Attempt, Outcome | undefined] | undefined {
    return [...this.#running].find(([, outcome]) => outcome);
  }

  get #elapsed(): number {
    return clock.now() - this.#startedAt;
  }

  /** An abort ends this wait too, since it ends the attempts. */
  *#waitForOutcome(maxMillis: number): Steps<void> {
    const promise = new Promise<void>((resolve) => (this.#wake = resolve));
    const cancelTimer = maxMillis < Infinity ? startTimer(maxMillis, this.#wake) : ignore;
    yield { do: 'await', promise, signals: [], what: 'a hedge' };
    cancelTimer();
  }

  /** The attempt is about to send a request that must not be sent twice, so no other may run. */
  #abortOthers(attempt: Attempt): void {
    this.#hasUnkeyedRequest = true;
    for (const other of this.#running.keys()) if (other !== attempt) this.#drop(other);
  }

  #drop(loser: Attempt): void {
    this.#running.delete(loser);
    // Record the loser's time too, or the delay before a hedge would keep shrinking.
    if (loser === this.#first) this.#latencies.add(this.#elapsed);
    refuseUnkeyedRequests(loser);
    loser.interrupt(supersededError());
    loser.end('abandoned');
  }
}

/** Keeps an attempt that is over, but ignores its signal, from sending an unkeyed request. */
function refuseUnkeyedRequests({ link }: Attempt): void {
  link.beforeUnkeyedRequest = () => {
    throw supersededError();
  };
}

function supersededError(): Error {
  return new DOMException('Another attempt of the same call has taken over', 'AbortError');
}
