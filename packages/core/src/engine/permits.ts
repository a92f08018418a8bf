import { isRefusal, type RetryGuard } from '../api/guard.js';
import { isThenable, observe } from '../runtime/promises.js';
import { callUserCallback, faultIn } from './faults.js';
import { GuardRequest, type GuardVerdict } from './guard-request.js';
import type { History } from './history.js';

type Report = Parameters<RetryGuard.Permit['settle']>;

/** The permits for one attempt: those for the wait before it, and for the attempt itself. */
export class Permits {
  readonly #held: RetryGuard.Permit[] = [];
  readonly #history: History;
  #request: GuardRequest | undefined;
  #isSettled = false;

  constructor(history: History) {
    this.#history = history;
  }

  /** Asks the run's guards in turn, and gives the first refusal. A promise, if one of them waits. */
  request(step: RetryGuard.Step): GuardVerdict | Promise<GuardVerdict> {
    const request = (this.#request = new GuardRequest(this.#history, step));
    const { guards } = this.#history.plan;
    try {
      for (const [index, guard] of guards.entries()) {
        const answer = guard.admit(step, request);
        if (isThenable(answer)) {
          return request.limit(this.#await(answer, guards.slice(index + 1), request));
        }
        const refusal = this.#take(answer);
        if (refusal) return refusal;
      }
      return undefined;
    } catch (fault) {
      throw faultIn('A retry guard', fault, this.#history.failures);
    }
  }

  /** Tells the guards that the attempt is about to begin, and gives the first refusal. */
  confirm(): GuardVerdict {
    return callUserCallback('A retry guard', this.#history.failures, () => {
      let refusal: GuardVerdict;
      for (const permit of this.#held) refusal ??= permit.confirm?.();
      return refusal;
    });
  }

  /** Tells the guards that the attempt has given an item, and goes on. */
  reportFirstItem(): void {
    for (const permit of this.#held) observe('a retry guard', () => permit.onFirstItem?.());
  }

  /** Tells the guards how the attempt counts, though its work is still running. */
  interrupt(...report: Report): void {
    for (const permit of this.#held) {
      observe('a retry guard', () => permit.onInterrupt?.(...report));
    }
  }

  /** Hands back all that is held or is still to come. Call it once. */
  settle(outcome: RetryGuard.Outcome, error?: unknown, isNotRetryable?: boolean): void {
    this.#isSettled = true;
    this.#request?.withdraw();
    for (const permit of this.#held) {
      observe('a retry guard', () => permit.settle(outcome, error, isNotRetryable));
    }
  }

  /** Goes on from the first guard that waits. */
  async #await(
    pending: PromiseLike<RetryGuard.Answer>,
    others: readonly RetryGuard[],
    request: GuardRequest,
  ): Promise<GuardVerdict> {
    let refusal = this.#take(await pending);
    for (const guard of others) {
      if (refusal) break;
      const answer = guard.admit(request.step, request);
      refusal = this.#take(isThenable(answer) ? await answer : answer);
    }
    return refusal;
  }

  #take(answer: RetryGuard.Answer): GuardVerdict {
    if (isRefusal(answer)) return answer;
    if (!this.#isSettled) return void this.#held.push(answer);
    observe('a retry guard', () => answer.settle('unused'));
    return { reason: 'aborted' };
  }
}
