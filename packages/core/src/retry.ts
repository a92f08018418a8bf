import type { RetryableOperation } from './api/context.js';
import type { CallOptions } from './api/options.js';
import type { RetryPolicy } from './api/policy.js';
import { runAsync } from './drivers/async.js';
import { OperationWork } from './drivers/operation-work.js';
import { createPlan } from './engine/plan.js';
import { CALL_READERS, TEMPLATE_READERS, toOptions } from './engine/settings.js';
import { readOptions } from './options/read-options.js';
import { readFunction } from './options/readers.js';
import type { RetryTemplateOptions } from './retry-template.js';

const READERS = { ...TEMPLATE_READERS, ...CALL_READERS };

/**
 * Calls the operation until it succeeds or the policy gives up, and then rejects with the last
 * error itself. It takes a policy, or a policy's options and a call's together. The default retries
 * any error 3 times, 1 second apart.
 */
export function retry<T, R = never>(
  operation: RetryableOperation<T>,
  policyOrOptions?: RetryPolicy | (RetryTemplateOptions & CallOptions<NoInfer<T>, R>),
): Promise<T | Awaited<R>> {
  try {
    readFunction('operation', operation);
    const plan = createPlan(readOptions('retry', toOptions(policyOrOptions), READERS));
    return runAsync(plan, new OperationWork(operation)) as Promise<T>;
  } catch (error) {
    return Promise.reject(error);
  }
}
