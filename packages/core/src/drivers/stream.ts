import type { RetryContext } from '../api/context.js';
import { extendPlan, planOfCall, type Plan } from '../engine/plan.js';
import { Run } from '../engine/run.js';
import { detachStack } from '../failures/causes.js';
import { drive } from './async.js';
import { leavableGenerator } from './leavable-generator.js';
import { StreamReader, type Open } from './stream-reader.js';

/** Streams the operation's items by the plan. Leaving the stream cancels what it is waiting for. */
export function runStream(
  plan: Plan,
  operation: Open,
  args?: readonly unknown[],
  resume?: (lastItem: unknown, context: RetryContext) => unknown,
): AsyncGenerator<unknown, unknown, unknown> {
  return leavableGenerator((signal) =>
    readItems(extendPlan(planOfCall(plan, args), { signal }), operation, args, resume),
  );
}

/** Reaching an item is a run of its own. A later failure starts a new one, with a fresh back-off. */
async function* readItems(
  basePlan: Plan,
  operation: Open,
  args: readonly unknown[] | undefined,
  resume: ((lastItem: unknown, context: RetryContext) => unknown) | undefined,
): AsyncGenerator<unknown, unknown, unknown> {
  const reader = new StreamReader(basePlan.signals);
  const plan = extendPlan(basePlan, { recover: basePlan.recover && reader.recoverWith(basePlan) });
  const afterItem = resume ? plan : extendPlan(plan, { findObstacle: () => NO_RESUME });
  let run = new Run(plan, operation, args);
  let [step, open] = [run.next(), operation];
  try {
    for (;;) {
      await drive(run, step, (attempt) => reader.open(open, attempt));
      const end = yield* reader.readOn();
      if (end.kind === 'value') return end.value;
      if (!reader.attempt) throw end.error;

      detachStack(end.error);
      run = new Run(afterItem, operation, args).restore({ attempts: 1 });
      step = run.settle(reader.attempt, end);
      if (resume) open = resume.bind(undefined, reader.lastItem);
    }
  } finally {
    await reader.close();
  }
}

const NO_RESUME = 'The stream had given an item, and has no resume';
