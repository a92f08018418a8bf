import {
  isConcurrencyLimiter,
  isRefusal,
  rankOf,
  SUSPEND,
  TARGET_FAILED,
  type OwnPermit,
  type RetryGuard,
} from '../../api/guard.js';
import { isThenable, callObserver } from '../../runtime/promises.js';
import type { OtherTargets } from '../../targets/route.js';
import { callUserCallback, faultIn } from '../steps/faults.js';
import { GuardRequest, type GuardVerdict, type Question } from './guard-request.js';
import type { History } from '../history.js';

/** How an attempt ended, as its permits are told. */
export type Report = Parameters<RetryGuard.Permit['settle']>;

/** The permits for one attempt: those for the wait before it, and for the attempt itself. */
export class Permits {
  readonly history: History;

  #held: OwnPermit[] = [];
  /** The question that obtained the permits for the wait. */
  #waitQuestion: Question | undefined;
  /** The latest request to the guards, until it is taken back. */
  #request: GuardRequest | undefined;
  /** How many permits were held before that request. */
  #heldBefore = 0;

  constructor(history: History) {
    this.history = history;
  }

  /** The permits for a run, unless it has no guards. */
  static for(history: History): Permits | undefined {
    return history.plan.guards.length > 0 ? new Permits(history) : undefined;
  }

  /** Whether the guards have permitted the wait for a retry at this target. */
  hasWaitPermitFor(target: string | undefined): boolean {
    return this.#waitQuestion !== undefined && this.#waitQuestion.target === target;
  }

  /** Asks the guards in turn, and gives the first refusal. Returns a promise if one waits. */
  askAll(question: Question): GuardVerdict | Promise<GuardVerdict> {
    const request = (this.#request = new GuardRequest(this, question));
    this.#heldBefore = this.#held.length;
    if (request.step === 'wait') this.#waitQuestion = question;
    try {
      const verdict = this.#ask(inOrder(this.history.plan.guards, request), request);
      return isThenable(verdict) ? request.limit(verdict) : verdict;
    } catch (fault) {
      throw faultIn('A retry guard', fault, this.history.failures);
    }
  }

  /** Releases the permits of the latest request as unused, also those that arrive later. */
  takeBack(): void {
    if (this.#request?.step === 'wait') this.#waitQuestion = undefined;
    this.#withdraw();
    this.releaseLatest();
  }

  /** Releases the permits that the latest request has got so far, as unused. */
  releaseLatest(): void {
    settleAll(this.#held.splice(this.#heldBefore), 'unused');
  }

  /** Releases all its permits as unused, and takes over those of `others`. */
  replaceWith(others: Permits): void {
    this.settle('unused');
    [this.#held, others.#held] = [others.#held, []];
    // They belong to no request of its own, so taking that back must leave them.
    this.#heldBefore = this.#held.length;
  }

  /** Tells the guards that the attempt is about to begin, and gives the first refusal. */
  confirm(): GuardVerdict {
    return callUserCallback('A retry guard', this.history.failures, () => {
      let refusal: GuardVerdict;
      for (const permit of this.#held) refusal ??= permit.confirm?.();
      return refusal;
    });
  }

  /** Tells the guards that the attempt is a stream, and has given its first item. */
  reportFirstItem(): void {
    for (const permit of this.#held) callObserver('a retry guard', () => permit.onFirstItem?.());
  }

  /** Calls this method of the built-in guards' permits. */
  tell(method: Exclude<keyof OwnPermit, string | typeof TARGET_FAILED>): void {
    for (const permit of this.#held) permit[method]?.();
  }

  /** Tells the built-in guards that the attempt has failed at a target. */
  reportTargetFailure(others: OtherTargets): void {
    for (const permit of this.#held) permit[TARGET_FAILED]?.(others);
  }

  /** Tells the guards what the attempt has really cost. */
  reportCost(cost: number): void {
    for (const permit of this.#held) callObserver('a retry guard', () => permit.onCost?.(cost));
  }

  /** Tells the guards how the attempt counts, though its work is still running. */
  reportInterrupt(...report: Report): void {
    for (const permit of this.#held) {
      callObserver('a retry guard', () => permit.onInterrupt?.(...report));
    }
  }

  /** Releases all permits, also those that arrive later. */
  settle(outcome: RetryGuard.Outcome, error?: unknown, isNotRetryable?: boolean): void {
    this.#waitQuestion = undefined;
    const held = this.#held;
    this.#held = [];
    this.#withdraw();
    settleAll(held, outcome, error, isNotRetryable);
  }

  #withdraw(): void {
    this.#request?.withdraw();
    this.#request = undefined;
  }

  #ask(guards: readonly RetryGuard[], request: GuardRequest): GuardVerdict | Promise<GuardVerdict> {
    for (const guard of guards) {
      const answer = guard.admit(request.step, request);
      if (isThenable(answer)) {
        if (isConcurrencyLimiter(guard)) this.tell(SUSPEND);
        const rest = guards.slice(guards.indexOf(guard) + 1);
        return Promise.resolve(answer).then(
          (late) => this.#take(late, request) ?? this.#ask(rest, request),
        );
      }
      const refusal = this.#take(answer, request);
      if (refusal) return refusal;
    }
    return undefined;
  }

  /** Keeps a permit, or releases it if the run has stopped waiting for it. */
  #take(answer: RetryGuard.Answer, request: GuardRequest): GuardVerdict {
    if (isRefusal(answer)) return answer;
    if (request === this.#request) return void this.#held.push(answer);
    callObserver('a retry guard', () => answer.settle('unused'));
    return { reason: 'aborted' };
  }
}

function settleAll(
  permits: readonly RetryGuard.Permit[],
  outcome: RetryGuard.Outcome,
  error?: unknown,
  isNotRetryable?: boolean,
): void {
  for (const permit of permits) {
    callObserver('a retry guard', () => permit.settle(outcome, error, isNotRetryable));
  }
}

/** Sorts the built-in guards by rank. Custom guards keep their positions. */
function inOrder(guards: readonly RetryGuard[], info: RetryGuard.Info): readonly RetryGuard[] {
  if (guards.length < 2) return guards;
  const ranks = guards.map((guard) => ({ guard, rank: rankOf(guard, info) }));
  const sorted = ranks
    .filter(({ rank }) => rank)
    .sort(({ rank: a }, { rank: b }) => a![0] - b![0] || a![1] - b![1]);
  return ranks.map(({ guard, rank }) => (rank ? sorted.shift()!.guard : guard));
}
