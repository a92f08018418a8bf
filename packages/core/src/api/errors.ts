import { describeError, withoutUrlSecrets } from '../failures/describe-error.js';
import { escapeControls } from '../options/describe.js';

/** Why a run gave up. A guard of your own may give any other text. */
export type GiveUpReason =
  | 'not-retryable'
  | 'exhausted'
  | 'timeout'
  | 'drained'
  | 'aborted'
  | 'budget'
  | 'circuit-open'
  | 'concurrency-limit'
  | 'rate-limit'
  | (string & {});

/** What each reason means, if nothing more is to be said. */
const MEANINGS = new Map<GiveUpReason, string>([
  ['not-retryable', 'The policy does not retry this error'],
  ['exhausted', 'The run’s own policy allows no more retries, by its maxRetries or backOff'],
  ['timeout', 'The run’s own timeout or maxDuration leaves no time for another attempt'],
  ['drained', 'The run’s own drain has aborted'],
  ['aborted', 'The run’s own signal has aborted'],
  ['budget', 'A RetryBudget has no retry left'],
  ['circuit-open', 'A CircuitBreaker is open'],
  ['concurrency-limit', 'A ConcurrencyLimiter has no room'],
  ['rate-limit', 'A RateLimiter has no room'],
]);

/** A run that gave up. Its `cause` is the last failure. */
export class RetryException extends Error {
  /** Always `'RetryException'`. */
  override readonly name = 'RetryException';
  /** The name of the run. */
  readonly operationName: string;
  /** Why it gave up. */
  readonly reason: GiveUpReason;
  /** How many retries were made after the first attempt. */
  readonly retryCount: number;
  /** The failures, oldest first: the first one and the latest 99. */
  readonly exceptions: readonly unknown[];
  /**
   * Why it gave up, in words: which filter, or whose limit. The message ends with it, unless it only
   * spells out the `reason`.
   */
  readonly explanation: string;

  /** Describes a run that made this many attempts, the first included. */
  constructor(
    operationName: string,
    reason: GiveUpReason,
    attempts: number,
    exceptions: readonly unknown[],
    explanation?: string,
  ) {
    const cause = exceptions.at(-1);
    super(
      `${escapeControls(withoutUrlSecrets(operationName))} gave up (${escapeControls(String(reason))}) ` +
        `after ${attempts} ${attempts === 1 ? 'attempt' : 'attempts'}` +
        (exceptions.length > 0 ? `: ${describeError(cause)}` : '') +
        (explanation ? `. ${explanation}` : ''),
      { cause },
    );
    this.operationName = operationName;
    this.reason = reason;
    this.retryCount = Math.max(attempts - 1, 0);
    this.exceptions = exceptions;
    this.explanation = explanation ?? MEANINGS.get(reason) ?? 'A guard of your own has refused it';
  }

  /** The last failure, the same as `cause`. */
  get lastException(): unknown {
    return this.cause;
  }
}

/** The failure of an attempt that outlasted `attemptTimeout`. */
export class AttemptTimeoutError extends Error {
  /** Always `'AttemptTimeoutError'`. */
  override readonly name = 'AttemptTimeoutError';
  /** Always `'ETIMEDOUT'`, so that what matches a socket's timeout matches this too. */
  readonly code = 'ETIMEDOUT';
  /** The limit in milliseconds. */
  readonly timeout: number;

  /** Describes an attempt that outlasted this many milliseconds. */
  constructor(timeout: number) {
    super(`The attempt took longer than ${timeout} ms`);
    this.timeout = timeout;
  }
}

/** The failure of an attempt whose result `retryIfResult` rejected. */
export class RejectedResultError<T = unknown> extends Error {
  /** Always `'RejectedResultError'`. */
  override readonly name = 'RejectedResultError';
  /** What the attempt returned. */
  readonly result: T;

  /** Holds the result that was rejected. */
  constructor(result: T) {
    super('retryIfResult rejected the result');
    this.result = result;
  }
}
