import type { RetryContext } from './api/context.js';
import type { RetryPolicy } from './api/policy.js';
import type { RetryTarget } from './api/target.js';
import { Batch, BatchError } from './batch.js';
import { runAsync } from './drivers/async.js';
import { refuseHedge } from './engine/attempter.js';
import { createPlan, extendPlan, planOfCall } from './engine/plan.js';
import { TEMPLATE_READERS, toOptions } from './engine/settings.js';
import { readOptions } from './options/read-options.js';
import { readFunction, wrongType } from './options/readers.js';
import type { RetryTemplateOptions } from './retry-template.js';
import { isAbortReason } from './runtime/abort.js';

/**
 * Sends a batch whose items may fail one by one. `send` returns those that are still to send, and
 * only they are sent again. Fewer than it was given is progress, so the count of retries starts afresh.
 * Rejects with a {@link BatchError}, or with the signal's reason after an abort.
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
): Promise<void> {
  if (!Array.isArray(items)) throw wrongType('items', 'an array', items);
  const batch = new Batch(items, readFunction('send', send));
  const given = createPlan(readOptions('retryBatch', toOptions(policyOrOptions), TEMPLATE_READERS));
  refuseHedge(given, 'A batch');
  const plan = extendPlan(given, { failureOf: () => batch.failure });
  const { signals } = planOfCall(plan, batch);
  if (items.length === 0) return;
  try {
    await runAsync(plan, batch);
  } catch (error) {
    if (isAbortReason(error, signals)) throw error;
    if (batch.remaining.length > 0) throw new BatchError(batch.remaining, items.length, error);
  }
}
