import type { RetryableOperation, RetryContext } from './api/context.js';
import type {
  CallOptions,
  RetryOptions,
  StreamOptions,
  StreamSource,
  WrapOptions,
} from './api/options.js';
import type { RetryPolicy } from './api/policy.js';
import type { RetryTarget } from './targets/target.js';
import { CallArguments } from './arguments/call-arguments.js';
import { FixedBackOff } from './backoff/fixed-back-off.js';
import { runAsync } from './drivers/async.js';
import { OperationWork } from './drivers/operation-work.js';
import { STREAM_READERS } from './drivers/stream-reader.js';
import { runStream } from './drivers/stream.js';
import { runSync } from './drivers/sync.js';
import type { Attempt } from './engine/attempts/attempt.js';
import { nextDelay } from './engine/decisions/next-delay.js';
import { derivedFrom, PLAN } from './engine/plan/plan-source.js';
import { createPlan, extendPlan, type Plan } from './engine/plan/plan.js';
import {
  CALL_OPTIONS,
  RETRY_OPTIONS,
  TEMPLATE_OPTIONS,
  toOptions,
  WRAP_OPTIONS,
} from './engine/plan/options.js';
import { readDuration, type DurationInput } from './options/duration.js';
import { readOptions } from './options/read-options.js';
import { numberReader, readFunction, type NumberInput } from './options/readers.js';
import { plainPolicy } from './policy/plain-policy.js';
import type { RetryPolicyOptions } from './policy/policy-options.js';

// Bounded, because `nextDelay` steps through the back-off once for each retry.
const readRetryCount = numberReader(
  'a whole number from 0 to a million',
  (n) => Number.isInteger(n) && n >= 0 && n <= 1e6,
);

/** The options of a {@link RetryTemplate}: a policy's and a run's together. */
export interface RetryTemplateOptions<Target = RetryTarget | undefined>
  extends RetryPolicyOptions, RetryOptions<Target> {
  /** Any policy, in place of the policy's options but `timeout`. */
  policy?: RetryPolicy | undefined;
  /** Only a policy has this. Give a test of the error as `predicate`. */
  shouldRetry?: undefined;
}

/**
 * Runs operations under a {@link RetryPolicy}. It holds no progress, so calls can share it.
 *
 * @example
 * ```ts
 * const template = new RetryTemplate({ ...onTransientErrors, attemptTimeout: '2s' });
 * const user = await template.invoke(({ signal }) => loadUser('42', signal));
 * ```
 */
export class RetryTemplate<Target extends RetryTarget | undefined = RetryTarget | undefined> {
  /** @hidden It makes a spread template an error, which would otherwise give no options at all. */
  readonly isRetryTemplate = true;

  readonly #policy: RetryPolicy;
  readonly #plan: Plan;

  /**
   * Takes a policy, or a policy's options and a run's together. The default retries any error 3
   * times, 1 second apart. `defaults` apply to every call.
   */
  constructor(
    policyOrOptions: RetryPolicy | RetryTemplateOptions<Target> = plainPolicy(
      {},
      new FixedBackOff(1000, 3),
    ),
    defaults?: RetryOptions<Target>,
  ) {
    const given = readOptions('RetryTemplate', toOptions(policyOrOptions), TEMPLATE_OPTIONS);
    const more = readOptions('RetryTemplate', defaults, RETRY_OPTIONS);
    // A timeout among the defaults also bounds a back-off that never stops.
    const isBounded = (given.timeout || Infinity) < Infinity;
    const settings = isBounded || !more.timeout ? given : { ...given, timeout: more.timeout };
    this.#policy = settings.policy ?? plainPolicy(settings);
    this.#plan = extendPlan(createPlan(settings), more);
  }

  /** @hidden */
  get [PLAN](): Plan {
    return this.#plan;
  }

  /** Its policy. One made from options has no `getTimeout`, but its timeout still applies. */
  getRetryPolicy(): RetryPolicy {
    return this.#policy;
  }

  /**
   * Calls the operation until it succeeds or the policy gives up. Rejects with a `RetryException`
   * that holds the failures, or with the signal's reason after an abort.
   */
  execute<T, R = never, CallTarget extends RetryTarget | undefined = Target>(
    operation: RetryableOperation<T, NoInfer<CallTarget>>,
    options?: CallOptions<NoInfer<T>, R, CallTarget>,
  ): Promise<T | Awaited<R>> {
    return start(this[PLAN], operation, options, 'exception') as Promise<T>;
  }

  /** Like {@link execute}, but rejects with the last error itself, untouched. */
  invoke<T, R = never, CallTarget extends RetryTarget | undefined = Target>(
    operation: RetryableOperation<T, NoInfer<CallTarget>>,
    options?: CallOptions<NoInfer<T>, R, CallTarget>,
  ): Promise<T | Awaited<R>> {
    return start(this[PLAN], operation, options) as Promise<T>;
  }

  /**
   * Like {@link execute} for a synchronous operation. It blocks the thread while it waits, and
   * refuses a promise, an `attemptTimeout` and an async `beforeRetry`.
   */
  executeSync<T, R = never, CallTarget extends RetryTarget | undefined = Target>(
    operation: (context: RetryContext<NoInfer<CallTarget>>) => T,
    options?: CallOptions<NoInfer<T>, R, CallTarget>,
  ): T | R {
    return runSync(
      planCall(this[PLAN], operation, options),
      new OperationWork(operation, 'exception'),
    ) as T;
  }

  /** Like {@link executeSync}, but throws the last error itself, untouched. */
  invokeSync<T, R = never, CallTarget extends RetryTarget | undefined = Target>(
    operation: (context: RetryContext<NoInfer<CallTarget>>) => T,
    options?: CallOptions<NoInfer<T>, R, CallTarget>,
  ): T | R {
    return runSync(planCall(this[PLAN], operation, options), new OperationWork(operation)) as T;
  }

  /**
   * Returns a retrying version of a function, which passes on `this` and its arguments and fails
   * as {@link invoke} does. A signal among the arguments cancels the call, and a stream or iterator
   * among them that may have been used keeps it from being retried.
   */
  wrap<This, Args extends unknown[], T, R = never>(
    fn: (this: This, ...args: Args) => T,
    options?: WrapOptions<Awaited<NoInfer<T>>, R>,
  ): (this: This, ...args: Args) => Promise<Awaited<T> | Awaited<R>> {
    readFunction('The function to wrap', fn);
    const settings = readOptions('wrap', options, WRAP_OPTIONS);
    const getPlan = derivedFrom(
      () => this[PLAN],
      (plan) => extendPlan(plan, { name: plan.name ?? (fn.name || undefined), ...settings }),
    );
    function retrying(this: This, ...values: Args): Promise<Awaited<T>> {
      const args = new CallArguments(values);
      const attempt = (each: Attempt): T => fn.apply(this, args.forAttempt(each) as Args);
      return runAsync(getPlan(), { args, attempt, allowsFastPath: true }) as Promise<Awaited<T>>;
    }
    return Object.defineProperties(retrying, {
      name: { value: fn.name },
      length: { value: fn.length },
    });
  }

  /**
   * Streams the items of the source that the operation opens, retrying until the first arrives.
   * After that only `resume` reopens it, so no item repeats. It fails as {@link invoke} does.
   */
  stream<T, R = never, CallTarget extends RetryTarget | undefined = Target>(
    operation: RetryableOperation<StreamSource<T>, NoInfer<CallTarget>>,
    options?: StreamOptions<NoInfer<T>, R, CallTarget>,
  ): AsyncGenerator<T | R, unknown, unknown> {
    readFunction('operation', operation);
    const readers = { ...RETRY_OPTIONS, ...STREAM_READERS, recover: CALL_OPTIONS.recover };
    const settings = readOptions('stream', options, readers);
    const plan = extendPlan(this[PLAN], settings);
    return runStream(plan, new OperationWork(operation), settings) as AsyncGenerator<T>;
  }

  /**
   * The milliseconds that a run would wait after this error, having made `retryCount` retries in
   * the time `elapsed`, or `undefined` if it would give up. It keeps no state and asks no guard, so
   * a queue can do the retrying.
   */
  nextDelay(
    error: unknown,
    retryCount: NumberInput,
    elapsed: DurationInput = 0,
  ): number | undefined {
    const retries = readRetryCount('retryCount', retryCount);
    // It can be negative if the start was read from another machine's clock.
    const millis = readDuration(
      'elapsed',
      typeof elapsed === 'number' ? Math.max(elapsed, 0) : elapsed,
    );
    return nextDelay(this[PLAN], error, retries, millis);
  }
}

function start(
  plan: Plan,
  operation: RetryableOperation<unknown, never>,
  options: unknown,
  failsWith?: 'exception',
): Promise<unknown> {
  try {
    return runAsync(planCall(plan, operation, options), new OperationWork(operation, failsWith));
  } catch (error) {
    return Promise.reject(error);
  }
}

function planCall(plan: Plan, operation: unknown, options: unknown): Plan {
  readFunction('operation', operation);
  if (options === undefined) return plan;
  return extendPlan(plan, readOptions('A RetryTemplate call', options, CALL_OPTIONS));
}
