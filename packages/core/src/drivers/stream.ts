import type { RetryException } from '../api/errors.js';
import { Attempt, type Operation, type Work } from '../engine/attempts/attempt.js';
import { refuseHedge } from '../engine/attempts/hedge-hook.js';
import { faultIn } from '../engine/steps/faults.js';
import { History } from '../engine/history.js';
import { extendPlan, planOfCall, type Plan } from '../engine/plan/plan.js';
import { Run } from '../engine/run.js';
import type { Outcome } from '../engine/steps/outcome.js';
import { detachStack } from '../failures/causes.js';
import { wrongType } from '../options/readers.js';
import { drive } from './async.js';
import { abortableGenerator } from './abortable-generator.js';
import { OperationWork } from './operation-work.js';
import { StreamReader, type StreamSettings } from './stream-reader.js';
import { isStreamSource } from './stream-source.js';

/** Streams the items of what the work opens. Leaving the stream cancels what it is waiting for. */
export function runStream(
  plan: Plan,
  work: Work,
  settings: StreamSettings = {},
): AsyncGenerator<unknown, unknown, unknown> {
  refuseHedge(plan, 'A stream');
  return abortableGenerator((signal) =>
    readItems(extendPlan(planOfCall(plan, work), { signal }), work, settings),
  );
}

/** One run lasts until the first item. A later failure starts a new run, with a fresh back-off. */
async function* readItems(
  basePlan: Plan,
  work: Work,
  settings: StreamSettings,
): AsyncGenerator<unknown, unknown, unknown> {
  const [{ resume }, opened] = [settings, new WeakSet<object>()];
  let reader: StreamReader | undefined;
  let opener: Operation = work;
  let isRecovered = false;
  const recover: Plan['recover'] = (_error, exception) => {
    isRecovered = true;
    reader = new StreamReader(new Attempt(basePlan, work, new History(basePlan, work)), {});
    return reader.open({ attempt: () => recoveredItems(basePlan, exception) }, new WeakSet());
  };
  const plan = extendPlan(basePlan, { recover: basePlan.recover && recover });
  const reachItem: Operation = {
    attempt: (attempt) => (reader = new StreamReader(attempt, settings)).open(opener, opened),
  };

  let run = new Run(new History(plan, work));
  try {
    for (let end: Outcome | undefined; ;) {
      await drive(run, reachItem, end);
      end = yield* reader!.readOn();
      if (end.kind === 'value') return end.value;
      if (isRecovered) throw end.error;

      detachStack(end.error);
      const { attempt } = reader!;
      const next = attempt.history.continueAfterItem(
        attempt.candidate,
        resume ? 'resumes' : 'ends',
      );
      run = new Run(next, attempt);
      if (resume) opener = new OperationWork(resume.bind(undefined, reader!.lastItem));
    }
  } finally {
    await reader?.close();
  }
}

async function recoveredItems(plan: Plan, exception: RetryException): Promise<unknown> {
  const items = await plan.recover!(exception.cause, exception);
  if (isStreamSource(items)) return items;
  const fault = wrongType('its result', 'an iterable of the remaining items', items);
  throw faultIn('The stream’s recover', fault, exception.exceptions);
}
