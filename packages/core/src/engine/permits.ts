import type { RetryGuard } from '../api/guard.js';
import { observe, refusePromise } from '../runtime/promises.js';

/** The permits for one attempt: those for the wait before it, and for the attempt itself. */
export class Permits {
  readonly #held: RetryGuard.Permit[] = [];

  /** Asks each guard in turn, and returns the first refusal. */
  request(guards: readonly RetryGuard[], step: RetryGuard.Step): RetryGuard.Refusal | undefined {
    for (const guard of guards) {
      const answer = refusePromise(guard.admit(step));
      if ('reason' in answer) return answer;
      this.#held.push(answer);
    }
    return undefined;
  }

  /** Hands back all that is held. Call it once. */
  settle(outcome: RetryGuard.Outcome, error?: unknown, isTurnedDown?: true): void {
    for (const permit of this.#held) {
      observe('a retry guard', () => permit.settle(outcome, error, isTurnedDown));
    }
  }
}
