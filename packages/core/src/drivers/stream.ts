import type { RetryException } from '../api/errors.js';
import { Attempt } from '../engine/attempt.js';
import { faultIn } from '../engine/faults.js';
import { extendPlan, planOfCall, type Plan } from '../engine/plan.js';
import { Run } from '../engine/run.js';
import type { Arguments } from '../engine/settings.js';
import { detachStack } from '../failures/causes.js';
import { wrongType } from '../options/readers.js';
import { drive } from './drive.js';
import { leavableGenerator } from './leavable-generator.js';
import { StreamReader, type Open, type StreamSettings } from './stream-reader.js';
import { isStreamSource } from './stream-source.js';

const NO_RESUME = 'The stream had given an item, and has no resume';

/** Streams the operation's items by the plan. Leaving the stream cancels what it is waiting for. */
export function runStream(
  plan: Plan,
  operation: Open,
  args?: Arguments,
  settings: StreamSettings = {},
): AsyncGenerator<unknown, unknown, unknown> {
  return leavableGenerator((signal) =>
    readItems(extendPlan(planOfCall(plan, args), { signal }), operation, args, settings),
  );
}

/** Reaching an item is a run of its own. A later failure starts a new one, with a fresh back-off. */
async function* readItems(
  basePlan: Plan,
  operation: Open,
  args: Arguments | undefined,
  settings: StreamSettings,
): AsyncGenerator<unknown, unknown, unknown> {
  const [{ resume }, opened] = [settings, new WeakSet<object>()];
  let reader: StreamReader | undefined;
  let isRecovered = false;
  const recover: Plan['recover'] = (_error, exception) => {
    isRecovered = true;
    reader = new StreamReader(new Attempt(basePlan), {});
    return reader.open(() => recoveredItems(basePlan, exception), new WeakSet());
  };
  const plan = extendPlan(basePlan, { recover: basePlan.recover && recover });
  const afterItem = resume ? plan : withoutResume(plan);
  let run = new Run(plan, operation, args);
  let [step, open] = [run.next(), operation];
  try {
    for (;;) {
      await drive(run, step, (attempt) =>
        (reader = new StreamReader(attempt, settings)).open(open, opened),
      );
      const end = yield* reader!.readOn();
      if (end.kind === 'value') return end.value;
      if (isRecovered) throw end.error;

      detachStack(end.error);
      run = new Run(afterItem, operation, args).restore({ attempts: 1 });
      step = run.settle(reader!.attempt, end);
      if (resume) open = resume.bind(undefined, reader!.lastItem);
    }
  } finally {
    await reader?.close();
  }
}

/** The plan for a failure after an item, where opening the source again would repeat items. */
export function withoutResume(plan: Plan): Plan {
  return extendPlan(plan, { findObstacle: () => NO_RESUME });
}

async function recoveredItems(plan: Plan, exception: RetryException): Promise<unknown> {
  const items = await plan.recover!(exception.cause, exception);
  if (isStreamSource(items)) return items;
  const fault = wrongType('its result', 'an iterable of the remaining items', items);
  throw faultIn('The stream’s recover', fault, exception.exceptions);
}
