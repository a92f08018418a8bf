import type { RetryException } from './api/errors.js';
import type { RetryOptions } from './api/options.js';
import type { RetryPolicy } from './api/policy.js';
import { observableClassOf, type ObservableLike } from './drivers/observable-source.js';
import { runObservable } from './drivers/observable.js';
import { refuseHedge } from './engine/attempts/hedge-hook.js';
import { always, derivedFrom, planSourceOf } from './engine/plan/plan-source.js';
import { createPlan, extendPlan } from './engine/plan/plan.js';
import { CALL_OPTIONS, RETRY_OPTIONS, TEMPLATE_OPTIONS, toOptions } from './engine/plan/options.js';
import { readOptions } from './options/read-options.js';
import { wrongType } from './options/readers.js';
import type { RetryTemplate, RetryTemplateOptions } from './retry-template.js';

/** The options of {@link retryOperator}: a policy's and a template's together. */
export interface RetryOperatorOptions extends RetryTemplateOptions {
  /** Gives the remaining items of a subscription that ran out of retries. */
  recover?:
    | ((error: unknown, exception: RetryException) => ObservableLike | PromiseLike<ObservableLike>)
    | undefined;
}

const RECOVER = { recover: CALL_OPTIONS.recover };
const READERS = { ...TEMPLATE_OPTIONS, ...RECOVER };

/**
 * An RxJS operator that subscribes to its source again until that gives an item or ends. Each
 * subscription is a run, which unsubscribing cancels. It fails with the last error itself.
 */
export function retryOperator(
  templateOrOptions?: RetryTemplate | RetryPolicy | RetryOperatorOptions,
  options?: RetryOptions & Pick<RetryOperatorOptions, 'recover'>,
): <Source extends ObservableLike>(source: Source) => Source {
  const more = readOptions('retryOperator', options, { ...RETRY_OPTIONS, ...RECOVER });
  const getPlan = derivedFrom(
    planSourceOf(templateOrOptions) ??
      always(createPlan(readOptions('retryOperator', toOptions(templateOrOptions), READERS))),
    (basePlan) => {
      const plan = extendPlan(basePlan, more);
      refuseHedge(plan, 'An Observable');
      return plan;
    },
  );
  return (source) => {
    const Observable = observableClassOf(source);
    if (!Observable) throw wrongType('The source of retryOperator', 'an Observable', source);
    return new Observable((subscriber) =>
      runObservable(getPlan(), { attempt: () => source }, subscriber),
    ) as typeof source;
  };
}
