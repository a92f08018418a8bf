import { propertyOf } from '../options/describe.js';
import { causeChain } from '../failures/matchers.js';
import { RetryException, type GiveUpReason } from '../api/errors.js';
import { hasAudience, notify, type RetryListener } from '../api/listener.js';
import type { RetryState } from '../api/state.js';

const NO_FAILURES: readonly unknown[] = Object.freeze([]);
const MAX_KEPT_FAILURES = 100;

/** What has happened in one run so far, and the telling of it to listeners. */
export class RunProgress {
  /** Attempts begun, the first included. */
  attempts = 0;
  /** The first failure and the latest ones. Replaced on each change, so snapshots can share it. */
  failures = NO_FAILURES;

  readonly #name: string;
  readonly #listeners: readonly RetryListener[];
  #startedAt = performance.now();

  constructor(name: string, listeners: readonly RetryListener[]) {
    this.#name = name;
    this.#listeners = listeners;
  }

  /** Milliseconds since the first attempt began. */
  get elapsed(): number {
    return performance.now() - this.#startedAt;
  }

  /** Counts time that this process's clock did not see pass. */
  addElapsed(millis: number): void {
    this.#startedAt -= millis;
  }

  record(failure: unknown): void {
    if (this.failures.length > 0) detachStack(failure);
    const kept = this.failures.concat([failure]);
    if (kept.length > MAX_KEPT_FAILURES) kept.splice(1, 1);
    this.failures = kept;
  }

  toState(retryCount: number, successful = false): RetryState {
    return {
      operationName: this.#name,
      retryCount,
      exceptions: this.failures,
      lastException: this.failures.at(-1),
      successful,
      elapsed: this.elapsed,
    };
  }

  toException(reason: GiveUpReason, explanation?: string): RetryException {
    const exception = new RetryException(this.#name, reason, this.attempts, this.failures);
    if (explanation) exception.message += `. ${explanation}`;
    return exception;
  }

  announceAttempt(successful: boolean, outcome: unknown): void {
    if (!hasAudience(this.#listeners)) return;
    const state = this.toState(this.attempts - 1, successful);
    if (state.retryCount > 0) {
      notify(this.#listeners, successful ? 'onRetrySuccess' : 'onRetryFailure', state, outcome);
    }
    notify(this.#listeners, 'onRetryableExecution', state);
  }

  announceBackOff(delay: number): void {
    if (!hasAudience(this.#listeners)) return;
    notify(this.#listeners, 'onBackOff', this.toState(this.attempts - 1), delay);
  }

  announceEnd(exception: RetryException): void {
    const method = ENDING_METHODS[exception.reason] ?? 'onRetryPolicyExhaustion';
    notify(this.#listeners, method, this.toState(exception.retryCount), exception);
  }
}

const ENDING_METHODS: Partial<Record<GiveUpReason, keyof RetryListener>> = {
  timeout: 'onRetryPolicyTimeout',
  aborted: 'onRetryPolicyInterruption',
};

/**
 * Until its `stack` is first read, an error holds the frames that it came from. They hold its
 * attempt, which holds the error before, and so on back to the first.
 */
export function detachStack(error: unknown): void {
  for (const link of causeChain(error)) {
    const members = propertyOf(link, 'errors');
    for (const each of [link].concat(Array.isArray(members) ? members : [])) {
      propertyOf(each, 'stack');
    }
  }
}
