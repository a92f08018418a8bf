import type { BackOff, DurationInput, NumberInput, RetryOptions } from '@retrykit/core';
import { read, type OptionsRead, type Reader } from '@retrykit/core/internal';
import type { HttpFailure } from './failure.js';
import type { RequestSummary } from './gate.js';
import type { Fetch } from './global-fetch.js';

/** The options of `createRetryingFetch`. `undefined` means the default. */
export interface RetryingFetchOptions extends Omit<RetryOptions, 'signal' | 'timeout'> {
  /** Attempts in all, the first included, or `false` for no bound. Default: 6. */
  maxAttempts?: NumberInput | false | undefined;
  /** No retry starts this long after the first attempt. `false`: no bound. Default: 60 seconds. */
  maxDuration?: DurationInput | false | undefined;
  /** The first delay, before its jitter of 20% either way. Default: 250 ms. */
  initialInterval?: DurationInput | undefined;
  /** What each delay is multiplied by to give the next, at least 1. Default: 2. */
  exponentiationFactor?: NumberInput | undefined;
  /** The longest computed delay. Default: 3 seconds. */
  maxInterval?: DurationInput | undefined;
  /** Any back-off, in place of the three options above. */
  backOff?: BackOff | undefined;
  /** Whether `Retry-After`, or a rate limit's reset, replaces the delay. Default: true. */
  respectRetryAfter?: boolean | undefined;
  /** Whether a failure deserves a retry. `attempt` counts from 0. Default: `defaultShouldRetry`. */
  shouldRetry?: ((failure: HttpFailure, attempt: number) => boolean) | undefined;
  /** Whether a request may be sent twice. Default: if its method is idempotent or it has a key. */
  isRepeatable?: ((request: RequestSummary) => boolean) | undefined;
  /** Read the body inside the attempt, so that a cut one is fetched again. Default: false. */
  bufferResponse?: boolean | undefined;
  /** How much of a streamed request body is kept for a retry. Default: 8 MiB. */
  maxReplayBytes?: NumberInput | undefined;
  /**
   * The fetch to wrap, which may declare its own `Request` and `Response` types, as undici's does.
   * Default: the global one, as it is at each attempt.
   */
  fetch?:
    | ((input: string | URL | Request, init?: RequestInit) => Promise<Response>)
    | CallableFunction
    | undefined;
}

const core = read.coreOptions;
const READERS = {
  maxAttempts: orUnbounded(read.positiveCount),
  maxDuration: orUnbounded(read.bound),
  initialInterval: read.duration,
  exponentiationFactor: core.multiplier,
  maxInterval: read.bound,
  backOff: read.backOff,
  respectRetryAfter: read.boolean,
  shouldRetry: read.callback<NonNullable<RetryingFetchOptions['shouldRetry']>>,
  isRepeatable: read.callback<NonNullable<RetryingFetchOptions['isRepeatable']>>,
  bufferResponse: read.boolean,
  maxReplayBytes: read.count,
  fetch: read.callback<Fetch>,
  name: core.name,
  drain: core.drain,
  attemptTimeout: core.attemptTimeout,
  listeners: core.listeners,
  guards: core.guards,
  key: core.key,
  cost: core.cost,
  retryNested: core.retryNested,
};
const INTERVAL_OPTIONS = ['initialInterval', 'exponentiationFactor', 'maxInterval'] as const;

/** Options that have been checked. */
export type FetchOptions = OptionsRead<typeof READERS>;

/** Checks the options of a fetch, or a request's overrides of them. */
export function readFetchOptions(owner: string, options: unknown): FetchOptions {
  const given = read.options(owner, options, READERS);
  const rival = findIntervalOption(given);
  if (given.backOff && rival) {
    throw new TypeError(
      `backOff cannot be combined with ${rival} (given ${given[rival]}): ` +
        'the back-off sets the delays',
    );
  }
  return given;
}

/** A fetch's options with a request's on top. Listeners and guards add up. */
export function override(base: FetchOptions, overrides: FetchOptions): FetchOptions {
  return {
    ...base,
    ...overrides,
    backOff: overrides.backOff ?? (findIntervalOption(overrides) ? undefined : base.backOff),
    listeners: [...(base.listeners ?? []), ...(overrides.listeners ?? [])],
    guards: [...(base.guards ?? []), ...(overrides.guards ?? [])],
  };
}

function findIntervalOption(options: FetchOptions): (typeof INTERVAL_OPTIONS)[number] | undefined {
  return INTERVAL_OPTIONS.find((name) => options[name] !== undefined);
}

function orUnbounded(readBound: Reader<number>): Reader<number> {
  return (name, value) =>
    value === false || (typeof value === 'string' && /^\s*false\s*$/i.test(value))
      ? Infinity
      : readBound(name, value);
}
