import { describeValue } from '../options/describe.js';
import type { DurationInput } from '../options/duration.js';
import type { NumberInput } from '../options/readers.js';

/** Whether a breaker lets through all calls, none, or only trial calls. */
export type CircuitState = 'closed' | 'open' | 'half-open';

/** The settings of a `CircuitBreaker`. */
export interface CircuitBreakerOptions {
  /** For its errors and snapshots. Default: none. */
  name?: string | undefined;
  /** The share of failed calls at which it opens, above 0 and at most 1. Default: 0.5. */
  failureRate?: NumberInput | undefined;
  /** It stays closed until the window holds this many calls. Default: 10. */
  minimumCalls?: NumberInput | undefined;
  /** How long a call's outcome is remembered. Default: 30 seconds. */
  window?: DurationInput | undefined;
  /**
   * How long it stays open, and how long a trial call may hold its slot. By default it opens for 1
   * second, and twice as long each time it reopens, up to 30 seconds, which a trial call may take.
   * A whole `window` closed resets that.
   */
  openFor?: DurationInput | undefined;
  /**
   * Whether a call that it does not let through is refused, or waits. The wait counts towards the
   * run's timeout, and a drain ends it. Default: `'reject'`.
   */
  whenOpen?: 'reject' | 'wait' | (string & {}) | undefined;
  /** How many trial calls must succeed for it to close. Default: 1. */
  trialCalls?: NumberInput | undefined;
  /**
   * False counts an error as a success, since the service did answer. By default these are no
   * failures: a 4xx other than 408 and 429, a database conflict or constraint, a local guard's
   * refusal, and an error that is neither retryable by the run's policy nor transient.
   */
  isFailure?: ((error: unknown) => boolean) | undefined;
  /** Called at each change of state. What it throws goes to `console.error`. */
  onStateChange?: ((state: CircuitState, previous: CircuitState) => unknown) | undefined;
}

/** A breaker as it stood at one moment. */
export interface CircuitSnapshot {
  /** Its `name` option. */
  readonly name: string | undefined;
  /** Its state. */
  readonly state: CircuitState;
  /** The calls in its window, since it last closed. */
  readonly calls: number;
  /** How many of those failed. */
  readonly failures: number;
  /** Milliseconds until its next trial call: 0 unless it is open, and `Infinity` if isolated. */
  readonly retryAfter: number;
}

/** The failure of a call that an open `CircuitBreaker` did not let start. */
export class CircuitOpenError extends Error {
  /** Always `'CircuitOpenError'`. */
  override readonly name = 'CircuitOpenError';

  /** The breaker's `name`, if it has one. */
  readonly breakerName: string | undefined;
  /** Milliseconds until the breaker's next trial call, unless trials are running already. */
  readonly retryAfter: number | undefined;

  /** Describes a refused call. */
  constructor(retryAfter?: number, breakerName?: string) {
    super(
      `The circuit ${breakerName ? `${describeValue(breakerName)} ` : ''}is open, so the call was not made`,
    );
    this.breakerName = breakerName;
    this.retryAfter = retryAfter;
  }
}
