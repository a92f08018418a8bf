import type { RetryContext } from './api/context.js';
import type { RetryOptions } from './api/options.js';
import type { RetryPolicy } from './api/policy.js';
import type { RetryTarget } from './targets/target.js';
import { Batch, type CostOf, type Send } from './batch.js';
import { refuseHedge } from './engine/attempts/hedge-hook.js';
import { planSourceOf } from './engine/plan/plan-source.js';
import { createPlan, extendPlan } from './engine/plan/plan.js';
import { RETRY_OPTIONS, TEMPLATE_OPTIONS, toOptions } from './engine/plan/options.js';
import { readOptions } from './options/read-options.js';
import { orFunction, readCost, readFunction, wrongType } from './options/readers.js';
import type { RetryTemplate, RetryTemplateOptions } from './retry-template.js';

/** The option `cost` of a batch. */
export interface BatchCost<Item> {
  /** What each attempt takes from a `RateLimiter` that counts cost, or a function of its items. */
  cost?: RetryOptions['cost'] | ((items: Item[]) => NonNullable<RetryOptions['cost']>);
}

const COST = { cost: orFunction<number, CostOf>(readCost) };

/**
 * Sends a batch whose items may fail one by one. `send` returns those that are still to send, and
 * only they are sent again. If it returns fewer than it was given, the count of retries is reset.
 * Rejects with a `BatchError`, or with the signal's reason after an abort.
 *
 * @example
 * ```ts
 * async function send(orders: string[]) {
 *   const results = await Promise.allSettled(orders.map(releaseReservation));
 *   return orders.filter((_order, index) => results[index]!.status === 'rejected');
 * }
 * await retryBatch(['order-7', 'order-8'], send, onTransientErrors);
 * ```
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
  templateOrOptions?:
    | RetryTemplate<Target>
    | RetryPolicy
    | (Omit<RetryTemplateOptions<Target>, 'hedge' | 'cost'> & BatchCost<NoInfer<Item>>),
  options?: Omit<RetryOptions<Target>, 'hedge' | 'cost'> &
    BatchCost<NoInfer<Item>> & { hedge?: false },
): Promise<void> {
  if (!Array.isArray(items)) throw wrongType('items', 'an array', items);
  readFunction('send', send);
  const templatePlan = planSourceOf(templateOrOptions)?.();
  const given = templatePlan
    ? {}
    : readOptions('retryBatch', toOptions(templateOrOptions), { ...TEMPLATE_OPTIONS, ...COST });
  const more = readOptions('retryBatch', options, { ...RETRY_OPTIONS, ...COST });
  const cost = more.cost ?? given.cost;
  const [costOf, fixedCost] = typeof cost === 'function' ? [cost] : [undefined, cost];
  const basePlan = templatePlan ?? createPlan({ ...given, cost: undefined });
  const plan = extendPlan(basePlan, { ...more, cost: fixedCost });
  refuseHedge(plan, 'A batch');
  if (items.length > 0) await new Batch(items, send as Send, plan, costOf).run();
}
