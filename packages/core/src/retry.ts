import type { RetryableOperation } from './api/context.js';
import type { CallOptions } from './api/options.js';
import type { RetryPolicy } from './api/policy.js';
import type { RetryTarget } from './targets/target.js';
import { runAsync } from './drivers/async.js';
import { OperationWork } from './drivers/operation-work.js';
import { createPlan, extendPlan } from './engine/plan/plan.js';
import { CALL_OPTIONS, TEMPLATE_OPTIONS, toOptions } from './engine/plan/options.js';
import { readOptions } from './options/read-options.js';
import { readFunction } from './options/readers.js';
import type { RetryTemplateOptions } from './retry-template.js';

const READERS = { ...TEMPLATE_OPTIONS, ...CALL_OPTIONS };

/**
 * Calls the operation until it succeeds or the policy gives up, and then rejects with the last
 * error itself. It takes a policy's options and a call's together, or a policy and then a call's
 * options. The default retries any error 3 times, 1 second apart.
 *
 * @example
 * ```ts
 * const user = await retry(() => loadUser('42'), { maxRetries: 3, delay: '500ms' });
 * ```
 */
export function retry<
  T,
  R = never,
  Target extends RetryTarget | undefined = RetryTarget | undefined,
>(
  operation: RetryableOperation<T, NoInfer<Target>>,
  policyOrOptions?:
    RetryPolicy | (RetryTemplateOptions<Target> & CallOptions<NoInfer<T>, R, Target>),
  options?: CallOptions<NoInfer<T>, R, Target>,
): Promise<T | Awaited<R>> {
  try {
    readFunction('operation', operation);
    const plan = createPlan(readOptions('retry', toOptions(policyOrOptions), READERS));
    const more = options && readOptions('retry', options, CALL_OPTIONS);
    return runAsync(
      more ? extendPlan(plan, more) : plan,
      new OperationWork(operation),
    ) as Promise<T>;
  } catch (error) {
    return Promise.reject(error);
  }
}
