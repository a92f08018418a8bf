import type { BackOff } from '../api/back-off.js';
import type { RetryException } from '../api/errors.js';
import type { RetryGuard } from '../api/guard.js';
import type { RetryPolicy } from '../api/policy.js';
import type { ScopedCall } from '../nesting/surroundings.js';
import { RENAMED_OPTIONS } from '../options/advice.js';
import { readBound, readPositiveBound } from '../options/duration.js';
import { hasMethod, isPlainObject } from '../options/objects.js';
import type { OptionsRead } from '../options/read-options.js';
import {
  arrayReader,
  readBoolean,
  readCost,
  readFunction,
  readKey,
  readSignal,
  readText,
  strategyReader,
  wrongType,
} from '../options/readers.js';
import { POLICY_READERS } from '../policy/policy-options.js';
import { readListener } from './read-listener.js';
import { readTargets } from './rotation.js';
import type { Sleeper } from './sleep.js';

/** The method with which a `Hedge` makes a run's attempts. */
export const MAKE_ATTEMPT = Symbol('make attempt');

/** Reads a `RetryGuard`. */
export const readGuard = strategyReader<RetryGuard>(
  'a RetryGuard, with an admit() method',
  'admit',
);

/** How each of the `RetryOptions` is checked. */
export const RETRY_READERS = {
  name: readText,
  signal: readSignal,
  drain: readSignal,
  timeout: readBound,
  attemptTimeout: readPositiveBound,
  listeners: arrayReader(readListener),
  guards: arrayReader(readGuard),
  key: readKey,
  cost: readCost,
  retryNested: readBoolean,
  targets: readTargets,
  hedge: readHedge,
};

/** How each of the `CallOptions` is checked. */
export const CALL_READERS = {
  ...RETRY_READERS,
  retryIfResult: readFunction<(result: unknown) => boolean>,
  discard: readFunction<(result: unknown) => unknown>,
  recover: readFunction<(error: unknown, exception: RetryException) => unknown>,
};

/** How each of the `WrapOptions` is checked. */
export const WRAP_READERS = { ...CALL_READERS, reuseArguments: readBoolean };

/** Reads a `RetryPolicy`. */
const readPolicy = strategyReader<RetryPolicy>(
  'a RetryPolicy, from RetryPolicy.from() or a builder’s build()',
  'shouldRetry',
);

/** How each of the `RetryTemplateOptions` is checked. */
export const TEMPLATE_READERS = { ...POLICY_READERS, ...RETRY_READERS, policy: readPolicy };

/** How each option is checked where a policy's and a call's are given together. */
export const ALL_READERS = { ...TEMPLATE_READERS, ...WRAP_READERS };

/** What a front end, such as the fetch, tells the engine about its kind of work. */
interface Behaviour {
  /** What the caller gets when the run gives up. Default: the last error. */
  readonly failsWith?: 'exception' | 'last-error' | 'last-outcome' | undefined;
  /** Replaces the policy's test. */
  readonly shouldRetry?: (error: unknown) => boolean;
  /** Replaces the policy's back-off. */
  readonly getBackOff?: () => BackOff;
  /** Whether a wait is lengthened to the server's hint. */
  readonly respectRetryAfter?: boolean;
  /** Whether `maxRetries` is `Infinity`. */
  readonly isUnlimited?: boolean | undefined;
  /** True if attempts go on from a stream's last item, and so repeat no request that succeeded. */
  readonly isResumption?: boolean | undefined;
  /** The error to count for a result, if it is a failure. It skips the policy's filters. */
  readonly failureOf?: ((result: unknown) => Error | undefined) | undefined;
  /** More objects by which outer runs can recognise a failure, such as its causes. */
  readonly extraIdentitiesOf?: ((failure: unknown) => unknown[]) | undefined;
  /** Says why the work cannot be done again, if something keeps it from that. */
  readonly whyNotRepeatable?: (() => string | undefined) | undefined;
  /** Told of a rejected result, as the wait for a retry begins. */
  readonly beforeWait?: ((result: unknown) => void) | undefined;
  /** Performs the wait before a retry. Returning false drains the run. Default: a plain sleep. */
  readonly sleep?: Sleeper | undefined;
  /** True for a result whose work starts later, such as an Observable. No listener is told. */
  readonly isDeferred?: ((result: unknown) => boolean) | undefined;
  /** Replaces the context's `reportProgress`, for a run that cannot honour it. */
  readonly refuseProgress?: (() => never) | undefined;
  /** Makes the run's `idempotencyKey`. Default: a random UUID. */
  readonly createKey?: () => string;
  /** True: a wait for guards before the first attempt uses none of the timeout. */
  readonly isTimedFromFirstAttempt?: boolean | undefined;
  /** True for a decorated method. Unlinked outer runs recognise its give-up even with no retry. */
  readonly isMethod?: boolean | undefined;
  /** True for a request that is allowed no retry, whose failure therefore stops no outer run. */
  readonly isSingleAttempt?: boolean | undefined;
}

/** What the engine needs to know of the arguments of a wrapped function or decorated method. */
export interface Arguments {
  /** Those that cancel the call. */
  readonly signals: readonly AbortSignal[];
  /** Says why the call cannot be repeated, if the failed attempt may have used up an argument. */
  whyNotRepeatable(error: unknown): string | undefined;
  /** Whether one is a stream or iterator, which two attempts cannot share. */
  hasOneShot(): boolean;
}

/** One call by a user. */
export interface Call {
  /** The run's name, unless its options give one. */
  readonly name?: string;
  /** What every attempt is given again, if the caller has arguments. */
  readonly args?: Arguments;
}

/** Options that have been checked, and a front end's own. */
export interface RunSettings extends OptionsRead<typeof WRAP_READERS>, Behaviour {
  readonly scope?: ScopedCall | undefined;
}

/** Turns a policy into `{ policy }`, and returns anything else as it is. */
export function toOptions(policyOrOptions: unknown): unknown {
  return isPolicy(policyOrOptions) ? { policy: policyOrOptions } : policyOrOptions;
}

function readHedge(name: string, value: unknown): object | false {
  if (value === false || hasMethod(value, MAKE_ATTEMPT)) return value as object | false;
  throw wrongType(name, 'a Hedge, from new Hedge()', value);
}

/** An object with options beside `shouldRetry` is no policy, since a policy would ignore them. */
function isPolicy(given: unknown): boolean {
  const isOption = (key: string): boolean =>
    key !== 'name' && (Object.hasOwn(ALL_READERS, key) || RENAMED_OPTIONS.has(key));
  return (
    hasMethod(given, 'shouldRetry') && !(isPlainObject(given) && Object.keys(given).some(isOption))
  );
}
