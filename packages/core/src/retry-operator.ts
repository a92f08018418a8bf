import type { RetryException } from './api/errors.js';
import type { RetryOptions } from './api/options.js';
import type { RetryPolicy } from './api/policy.js';
import { observableClassOf, type ObservableLike } from './drivers/observable-source.js';
import { runObservable } from './drivers/observable.js';
import { createPlan } from './engine/plan.js';
import { ALL_READERS } from './engine/settings.js';
import { readOptions } from './options/read-options.js';
import { wrongType } from './options/readers.js';
import type { RetryPolicyOptions } from './policy/policy-options.js';
import { PLAN, RetryTemplate } from './retry-template.js';

/** The options of {@link retryOperator}: a policy's and a template's together. */
export interface RetryOperatorOptions extends RetryPolicyOptions, RetryOptions {
  /** Any policy, in place of the policy's options but `timeout`. */
  policy?: RetryPolicy | undefined;
  /** Gives the remaining items of a subscription that ran out of retries. */
  recover?:
    | ((error: unknown, exception: RetryException) => ObservableLike | PromiseLike<ObservableLike>)
    | undefined;
}

/**
 * An RxJS operator that subscribes to its source again until that gives an item or ends. Each
 * subscription is a run, which unsubscribing cancels. It fails with the last error itself.
 */
export function retryOperator(
  templateOrOptions?: RetryTemplate | RetryOperatorOptions,
): <Source extends ObservableLike>(source: Source) => Source {
  const { retryIfResult, discard, reuseArguments, ...readers } = ALL_READERS;
  const plan =
    templateOrOptions instanceof RetryTemplate
      ? templateOrOptions[PLAN]
      : createPlan(readOptions('retryOperator', templateOrOptions, readers));
  return (source) => {
    const Observable = observableClassOf(source);
    if (!Observable) throw wrongType('The source of retryOperator', 'an Observable', source);
    return new Observable((subscriber) =>
      runObservable(plan, () => source, undefined, subscriber),
    ) as typeof source;
  };
}
