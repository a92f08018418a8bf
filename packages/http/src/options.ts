import type {
  BackOff,
  DurationInput,
  NumberInput,
  RetryOptions,
  RetryPolicy,
  TargetPool,
} from '@retrykit/core';
import { listenerFor, read, type Reader } from '@retrykit/core/internal';
import { readOrigins } from './failover.js';
import type { HttpFailure } from './failure.js';
import type { RequestSummary } from './idempotency.js';
import type { Fetch } from './global-fetch.js';

/** The options of `createRetryingFetch`. `undefined` means the default. */
export interface RetryingFetchOptions extends Omit<RetryOptions, 'signal' | 'timeout' | 'targets'> {
  /** A policy, in place of the options for counts and waits. Its filters and `shouldRetry` apply. */
  policy?: RetryPolicy | undefined;
  /** Retries after the first attempt, or `Infinity`. Default: 5. */
  maxRetries?: NumberInput | null | undefined;
  /** No retry starts this long after the first attempt. `false`: no bound. Default: 60 seconds. */
  maxDuration?: DurationInput | false | undefined;
  /** The first delay, before its jitter of 20% either way. Default: 250 ms. */
  delay?: DurationInput | null | undefined;
  /** What each delay is multiplied by to give the next, at least 1. Default: 2. */
  multiplier?: NumberInput | null | undefined;
  /** The longest computed delay. Default: 3 seconds, or `delay` if that is longer. */
  maxDelay?: DurationInput | null | undefined;
  /** Any back-off, in place of the three options above. */
  backOff?: BackOff | null | undefined;
  /** Restate's name for `maxRetries`. It counts the first attempt too, and `false` is no bound. */
  maxAttempts?: NumberInput | false | undefined;
  /** Restate's name for `delay`. */
  initialInterval?: DurationInput | undefined;
  /** Restate's name for `multiplier`. */
  exponentiationFactor?: NumberInput | undefined;
  /** Restate's name for `maxDelay`. */
  maxInterval?: DurationInput | undefined;
  /** Whether `Retry-After`, or a rate limit's reset, replaces the delay. Default: true. */
  respectRetryAfter?: boolean | string | null | undefined;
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
  targets?: readonly (string | URL)[] | TargetPool | string | undefined;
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

/** The options that may follow a template: all but those that its policy stands for. */
export type FetchCallOptions = Omit<RetryingFetchOptions, 'policy' | PolicyOption>;

const core = read.coreOptions;
const READERS = {
  policy: core.policy as Reader<RetryPolicy>,
  maxRetries: core.maxRetries,
  maxDuration: orUnbounded(read.bound),
  delay: core.delay as Reader<number>,
  multiplier: core.multiplier,
  maxDelay: core.maxDelay,
  backOff: read.backOff,
  preset: core.preset,
  maxAttempts: orUnbounded(read.positiveCount),
  initialInterval: read.duration,
  exponentiationFactor: core.multiplier,
  maxInterval: read.bound,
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
  onRetry: core.onRetry,
  listeners: core.listeners,
  guards: core.guards,
  key: core.key,
  cost: core.cost,
  retryNested: core.retryNested,
};

/** Each of our names, with Restate's for the same. */
const COUNT_PAIR = ['maxRetries', 'maxAttempts'] as const;
const DELAY_PAIRS = [
  ['delay', 'initialInterval'],
  ['multiplier', 'exponentiationFactor'],
  ['maxDelay', 'maxInterval'],
] as const;
const PAIRS: readonly (readonly Name[])[] = [COUNT_PAIR, ...DELAY_PAIRS];
const DELAY_OPTIONS = DELAY_PAIRS.flat();
const POLICY_OPTIONS = [...COUNT_PAIR, 'backOff', 'preset', ...DELAY_OPTIONS] as const;

type Name = keyof typeof READERS;
type PolicyOption = (typeof POLICY_OPTIONS)[number];

/** Options that have been checked. */
export type FetchOptions = { [Key in Name]?: ReturnType<(typeof READERS)[Key]> | undefined };

/** Checks the options of a fetch, or a request's overrides of them. */
export function readFetchOptions(owner: string, options: unknown): FetchOptions {
  const { onRetry, ...given } = read.options(owner, options, READERS);
  // As a listener, a request's adds to the fetch's.
  if (onRetry) given.listeners = [...(given.listeners ?? []), listenerFor(onRetry)];
  return check(given);
}

/** Refuses the options that a template's policy stands for. */
export function checkBesideTemplate(given: FetchOptions): void {
  refuseBeside('A template', findGiven(given, ['policy', ...POLICY_OPTIONS]), 'the template');
}

/** Refuses options that do not go together. */
function check(given: FetchOptions): FetchOptions {
  const pair = PAIRS.find((names) => names.every((name) => given[name] !== undefined));
  if (pair) throw new TypeError(`${pair.join(' and ')} set the same thing. Give only one`);
  const conflicting = findGiven(given, DELAY_OPTIONS);
  if (given.backOff && conflicting) {
    throw new TypeError(
      `backOff cannot be combined with ${conflicting} (given ${given[conflicting]}): ` +
        'the back-off sets the delays',
    );
  }
  if (given.policy) {
    refuseBeside('policy', findGiven(given, [...POLICY_OPTIONS, 'maxDuration']), 'the policy');
  }
  if (given.resume && given.bufferResponse) {
    throw new TypeError(
      'resume cannot be combined with bufferResponse, which starts a cut body again',
    );
  }
  return given;
}

/** A fetch's options with a request's on top. Listeners and guards add up. */
export function override(base: FetchOptions, overrides: FetchOptions): FetchOptions {
  const replaced: readonly string[] = [
    ...PAIRS.filter((names) => findGiven(overrides, names)).flat(),
    ...(overrides.policy ? [...POLICY_OPTIONS, 'maxDuration'] : []),
    ...(overrides.backOff ? DELAY_OPTIONS : []),
    ...(findGiven(overrides, DELAY_OPTIONS) ? ['backOff'] : []),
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

function findGiven<Key extends Name>(
  options: FetchOptions,
  names: readonly Key[],
): Key | undefined {
  return names.find((name) => options[name] !== undefined);
}

function refuseBeside(owner: string, name: Name | undefined, place: string): void {
  if (name === undefined) return;
  const given = name === 'preset' ? 'onTransientErrors' : name;
  throw new TypeError(`${owner} cannot be combined with ${given}. Set that in ${place}`);
}

function orUnbounded(readBound: Reader<number>): Reader<number> {
  return (name, value) =>
    value === false || (typeof value === 'string' && /^\s*false\s*$/i.test(value))
      ? Infinity
      : readBound(name, value);
}
