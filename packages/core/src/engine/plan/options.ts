import type { RetryException } from '../../api/errors.js';
import type { RetryGuard } from '../../api/guard.js';
import type { RetryListener } from '../../api/listener.js';
import type { RetryPolicy } from '../../api/policy.js';
import { RENAMED_OPTIONS } from '../../options/advice.js';
import { readBound, readPositiveBound } from '../../options/duration.js';
import { hasMethod, isPlainObject } from '../../options/objects.js';
import type { OptionsRead } from '../../options/read-options.js';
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
} from '../../options/readers.js';
import { POLICY_READERS } from '../../policy/policy-options.js';
import type { OnRetry } from '../events/on-retry.js';
import { option, type Option } from './option.js';
import { readListener } from './read-listener.js';
import { readPool } from '../../targets/target-pool.js';

type Recover = (error: unknown, exception: RetryException) => unknown;

/** The method with which a `Hedge` makes a run's attempts. */
export const MAKE_ATTEMPT = Symbol('make attempt');

/** Reads a `RetryGuard`. */
export const readGuard = strategyReader<RetryGuard>(
  'a RetryGuard, with an admit() method',
  'admit',
);

/** The `RetryOptions`. */
export const RETRY_OPTIONS = {
  name: option(readText, { needsFullRun: false }),
  signal: option(readSignal, { needsFullRun: true }),
  drain: option(readSignal, { needsFullRun: false }),
  timeout: option(readBound, { needsFullRun: true, merge: (a, b) => Math.min(a, b || Infinity) }),
  attemptTimeout: option(readPositiveBound, { needsFullRun: true }),
  onRetry: option(readFunction<OnRetry>, { needsFullRun: true }),
  listeners: option<readonly RetryListener[]>(arrayReader(readListener), {
    needsFullRun: true,
    merge: (earlier, later) => [...earlier, ...later],
  }),
  guards: option<readonly RetryGuard[]>(arrayReader(readGuard), {
    needsFullRun: true,
    // A guard listed twice would charge twice, or refuse the trial call it had just admitted.
    merge: (earlier, later) => [...new Set([...earlier, ...later])],
  }),
  key: option(readKey, { needsFullRun: false }),
  cost: option(readCost, { needsFullRun: false }),
  retryNested: option(readBoolean, { needsFullRun: false }),
  targets: option(readPool, { needsFullRun: true }),
  hedge: option(readHedge, { needsFullRun: true }),
};

/** The `CallOptions`. */
export const CALL_OPTIONS = {
  ...RETRY_OPTIONS,
  retryIfResult: option(readFunction<(result: unknown) => boolean>, { needsFullRun: true }),
  discard: option(readFunction<(result: unknown) => unknown>, { needsFullRun: false }),
  recover: option(readFunction<Recover>, { needsFullRun: false }),
};

/** The `WrapOptions`, which are all the options of a run. */
export const WRAP_OPTIONS = {
  ...CALL_OPTIONS,
  reuseArguments: option(readBoolean, { needsFullRun: false }),
} satisfies Record<string, Option<unknown>>;

/** Reads a `RetryPolicy`. */
const readPolicy = strategyReader<RetryPolicy>(
  'a RetryPolicy, from RetryPolicy.from() or a builder’s build()',
  'shouldRetry',
);

/** The `RetryTemplateOptions`. */
export const TEMPLATE_OPTIONS = { ...POLICY_READERS, ...RETRY_OPTIONS, policy: readPolicy };

/** The options where a policy's and a call's are given together. */
export const ALL_OPTIONS = { ...TEMPLATE_OPTIONS, ...WRAP_OPTIONS };

/** The options of a run, checked. */
export type RunSettings = OptionsRead<typeof WRAP_OPTIONS>;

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
    key !== 'name' && (Object.hasOwn(ALL_OPTIONS, key) || RENAMED_OPTIONS.has(key));
  return (
    hasMethod(given, 'shouldRetry') && !(isPlainObject(given) && Object.keys(given).some(isOption))
  );
}
