import type {
  BackOff,
  DurationInput,
  NumberInput,
  RetryOptions,
  RetryPolicy,
  TargetPool,
} from '@retrykit/core';
import { read, type Reader } from '@retrykit/core/internal';
import { readOrigins } from './failover.js';
import type { HttpFailure } from './failure.js';
import type { RequestSummary } from './idempotency.js';
import type { Fetch } from './global-fetch.js';

/** The options of `createRetryingFetch`. `undefined` means the default. */
export interface RetryingFetchOptions extends Omit<RetryOptions, 'signal' | 'timeout' | 'targets'> {
  /** A policy, in place of the six options below. Both its filters and `shouldRetry` apply. */
  policy?: RetryPolicy | undefined;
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
  /** Continue a GET's cut or stalled body with a range request. Default: false. */
  resume?: boolean | undefined;
  /**
   * Origins that serve the same requests, or a pool of them. A request to one of them may go to any
   * other, with the same credentials and idempotency key.
   */
  targets?: readonly (string | URL)[] | TargetPool<string> | undefined;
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
  policy: core.policy as Reader<RetryPolicy>,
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
  resume: read.boolean,
  targets: readOrigins,
  hedge: core.hedge,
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
const POLICY_OPTIONS = ['maxAttempts', 'maxDuration', 'backOff', ...INTERVAL_OPTIONS] as const;

/** Options that have been checked. */
export type FetchOptions = {
  [Name in keyof typeof READERS]?: ReturnType<(typeof READERS)[Name]> | undefined;
};

/** Checks the options of a fetch, or a request's overrides of them. */
export function readFetchOptions(owner: string, options: unknown): FetchOptions {
  return check(read.options(owner, options, READERS));
}

/** Refuses options that do not go together. */
function check(given: FetchOptions): FetchOptions {
  const conflicting = findIntervalOption(given);
  if (given.backOff && conflicting) {
    throw new TypeError(
      `backOff cannot be combined with ${conflicting} (given ${given[conflicting]}): ` +
        'the back-off sets the delays',
    );
  }
  const bound = given.policy && POLICY_OPTIONS.find((name) => given[name] !== undefined);
  if (bound) throw new TypeError(`policy cannot be combined with ${bound}. Set that in the policy`);
  if (given.resume && given.bufferResponse) {
    throw new TypeError(
      'resume cannot be combined with bufferResponse, which starts a cut body again',
    );
  }
  return given;
}

/** A fetch's options with a request's on top. Listeners and guards add up. */
export function override(base: FetchOptions, overrides: FetchOptions): FetchOptions {
  const replaced = [
    ...(overrides.policy ? POLICY_OPTIONS : []),
    ...(overrides.backOff ? INTERVAL_OPTIONS : []),
    ...(findIntervalOption(overrides) ? ['backOff'] : []),
    ...(overrides.resume ? ['bufferResponse'] : []),
    ...(overrides.bufferResponse ? ['resume'] : []),
  ];
  return check({
    ...Object.fromEntries(Object.entries(base).filter(([name]) => !replaced.includes(name))),
    ...overrides,
    listeners: [...(base.listeners ?? []), ...(overrides.listeners ?? [])],
    guards: [...(base.guards ?? []), ...(overrides.guards ?? [])],
  });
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
