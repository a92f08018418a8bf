import type { RetryContext } from './api/context.js';
import type { RetryOptions } from './api/options.js';
import type { RetryPolicy } from './api/policy.js';
import type { RetryTarget } from './targets/target.js';
import { Batch, type Send } from './batch.js';
import { refuseHedge } from './engine/attempts/hedge-hook.js';
import { createPlan, extendPlan } from './engine/plan/plan.js';
import { RETRY_OPTIONS, TEMPLATE_OPTIONS, toOptions } from './engine/plan/options.js';
import { readOptions } from './options/read-options.js';
import { readFunction, wrongType } from './options/readers.js';
import type { RetryTemplateOptions } from './retry-template.js';

/**
 * Sends a batch whose items may fail one by one. `send` returns those that are still to send, and
 * only they are sent again. If it returns fewer than it was given, the count of retries is reset.
 * Rejects with a `BatchError`, or with the signal's reason after an abort.
 */
export async function retryBatch<
  Item,
  Target extends RetryTarget | undefined = RetryTarget | undefined,
>(
  items: readonly Item[],
  send: (
    items: Item[],
    context: RetryContext<NoInfer<Target>>,
  ) => readonly NoInfer<Item>[] | PromiseLike<readonly NoInfer<Item>[]>,
  policyOrOptions?: RetryPolicy | Omit<RetryTemplateOptions<Target>, 'hedge'>,
  options?: Omit<RetryOptions<Target>, 'hedge'>,
): Promise<void> {
  if (!Array.isArray(items)) throw wrongType('items', 'an array', items);
  readFunction('send', send);
  const plan = extendPlan(
    createPlan(readOptions('retryBatch', toOptions(policyOrOptions), TEMPLATE_OPTIONS)),
    readOptions('retryBatch', options, RETRY_OPTIONS),
  );
  refuseHedge(plan, 'A batch');
  if (items.length > 0) await new Batch(items, send as Send, plan).run();
}
