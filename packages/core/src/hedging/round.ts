import { askGuards } from '../engine/admission/ask-guards.js';
import { Permits } from '../engine/admission/permits.js';
import { Attempt, type Work } from '../engine/attempts/attempt.js';
import { judge, type Judgement } from '../engine/attempts/judge.js';
import { findStop, type FailedAttempt } from '../engine/decisions/decide.js';
import { notify } from '../engine/events/notify.js';
import type { History } from '../engine/history.js';
import { outcomeOf, type Outcome } from '../engine/steps/outcome.js';
import { toSteps, type Steps } from '../engine/steps/steps.js';
import { findAborted } from '../runtime/abort.js';
import { clock } from '../runtime/clock.js';
import { ignore } from '../runtime/promises.js';
import { startTimer } from '../runtime/timer.js';
import type { HedgeBudget } from './hedge-budget.js';
import type { Latencies } from './latencies.js';

/** How long a run whose attempt has failed waits for its hedge: so many times `after`, at least. */
const PATIENCE = { times: 10, least: 1000 };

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

  /** Gives the first success. If there is none, the first attempt's failure decides. */
  *run(hedgeAfter = Infinity): Steps<Judgement> {
    this.#start(this.#first);
    try {
      yield* this.#waitForOutcome(hedgeAfter);
      yield* this.#tryHedge();
      const sooner = yield* this.#judgeNext();
      if (sooner.kind === 'success' || this.#running.size === 0) return sooner;
      if (this.#running.has(this.#first)) return yield* this.#judgeAfterHedge(sooner);
      return sooner.isRetryable ? yield* this.#judgeHedgeAfter(sooner, hedgeAfter) : sooner;
    } finally {
      for (const loser of this.#running.keys()) this.#drop(loser);
    }
  }

  /** The hedge has failed, and the first attempt is still running. */
  *#judgeAfterHedge(hedge: FailedAttempt): Steps<Judgement> {
    const hintEnd = clock.now() + hedge.hint;
    const first = yield* this.#judgeNext();
    return first.kind === 'success' ? first : withHintUntil(hintEnd, first);
  }

  /** The first attempt has failed, and its hedge is still running. */
  *#judgeHedgeAfter(first: FailedAttempt, hedgeAfter: number): Steps<Judgement> {
    const [error, hintEnd] = [this.#history.failures.at(-1), clock.now() + first.hint];
    // With no attemptTimeout, a hedge that hangs would keep the run from its retry for ever.
    const hasTimeout = this.#history.plan.attemptTimeout < Infinity;
    const patience = Math.max(PATIENCE.least, PATIENCE.times * hedgeAfter);
    if (!hasTimeout && !this.#findEnded()) yield* this.#waitForOutcome(patience);
    if (!hasTimeout && !this.#findEnded()) return withHintUntil(hintEnd, { ...first, hint: 0 });
    const hedge = yield* this.#judgeNext();
    if (hedge.kind === 'success') return hedge;
    this.#history.returnTo(error, this.#first.candidate?.name);
    return withHintUntil(hintEnd, { ...first, hint: hedge.hint });
  }

  #start(attempt: Attempt): void {
    this.#running.set(attempt, undefined);
    attempt.link.beforeUnkeyedRequest = () => this.#abortOthers(attempt);
    // Only async runs are hedged, and they are always given a `Work`.
    void outcomeOf(attempt.start(this.#history.work as Work)).then((outcome) => {
      if (this.#running.has(attempt)) this.#running.set(attempt, outcome);
      this.#wake();
    });
  }

  /** Starts the hedge at the next target whose guards let it through at once, if there is one. */
  *#tryHedge(): Steps<void> {
    const history = this.#history;
    const { plan, work, route } = history;
    if (!this.#mayHedge()) return;
    let permits = Permits.for(history);
    try {
      for (const candidate of route?.hedgeChoices(this.#first.candidate!) ?? [undefined]) {
        const target = candidate?.name;
        if (yield* toSteps(askGuards(permits, { step: 'retry', target, mayQueue: false }))) {
          continue;
        }
        if (!this.#mayHedge()) return;
        this.#budget.countHedge();
        this.#start(new Attempt(plan, work, history, { permits, candidate, isHedge: true }));
        permits = undefined;
        const state = history.toState(this.#first.context.retryCount);
        return notify(plan.listeners, 'onHedge', { ...state, target });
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
      this.#history.retryCap > 0 &&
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
    else if (attempt === this.#first) this.#latencies.add(clock.now() - this.#startedAt);
    else if (this.#running.has(this.#first)) this.#countLoss();
    return judgement;
  }

  #countLoss(): void {
    this.#history.route?.countLoss(this.#first.candidate!);
    this.#latencies.addLoser();
  }

  #findEnded(): [Attempt, Outcome | undefined] | undefined {
    return [...this.#running].find(([, outcome]) => outcome);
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
    refuseUnkeyedRequests(loser);
    loser.interrupt(supersededError());
    loser.end('abandoned');
  }
}

/** The failure, with what is left of the other attempt's hint if that is longer. */
function withHintUntil(hintEnd: number, failure: FailedAttempt): FailedAttempt {
  return { ...failure, hint: Math.max(failure.hint, Math.ceil(hintEnd - clock.now())) };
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
