import { offAbort, onAbort } from '../runtime/abort.js';
import { interruptible } from '../runtime/race.js';
import { wrongType } from '../options/readers.js';
import { drive } from './async.js';
import { Attempt, type RetryableOperation } from '../engine/attempt.js';
import { faultIn } from '../engine/faults.js';
import { latestGiveUp } from '../engine/nesting.js';
import type { StreamSource } from '../api/options.js';
import { RetryRun } from '../engine/run.js';
import type { RunPlan } from '../engine/plan.js';
import { detachStack } from '../engine/history.js';
import { isStreamSource, StreamReader } from './stream-reader.js';

interface Breakage {
  readonly error: unknown;
  readonly lastItem: unknown;
  readonly giveUpBeforeRead: number;
}

/**
 * Streams the operation's items by the plan. Reaching an item is a run of its own, so a later
 * failure starts a new one, with a fresh back-off and timeout.
 */
export async function* runStream(
  plan: RunPlan,
  operation: RetryableOperation<unknown>,
  args?: readonly unknown[],
): AsyncGenerator<unknown, unknown, unknown> {
  const { signals, resume } = plan;
  let run = new RetryRun(plan, operation, args);
  let open = operation;
  let reader: StreamReader | undefined;
  const opened = new WeakSet<object>();
  const attemptToOpen = (attempt: Attempt): Promise<unknown> =>
    (reader = new StreamReader(attempt, opened)).open(open);

  // The source outlives the attempt that opened it, and must still hear of an abort.
  const abortSource = (reason: unknown): void => reader?.attempt.abort(reason);
  onAbort(signals, abortSource);
  try {
    for (;;) {
      const outcome = await drive(run, attemptToOpen);
      if (run.ending) {
        open = () => recoveredItems(outcome, run);
        await interruptible(attemptToOpen(new Attempt(0, undefined)), signals);
      }
      const breakage = yield* readOn(reader!, signals);
      if (!breakage) return reader!.step.value;
      if (run.ending) throw breakage.error;

      run = new RetryRun(plan, operation, args);
      run.countAttempt(breakage.giveUpBeforeRead);
      run.fail(breakage.error, resume ? undefined : false);
      detachStack(breakage.error);
      open = (resume ?? open).bind(undefined, breakage.lastItem as never);
    }
  } finally {
    offAbort(signals, abortSource);
    await reader?.close();
  }
}

/** Yields the reader's items. Returns nothing at their end, or else how reading them broke. */
async function* readOn(
  reader: StreamReader,
  signals: RunPlan['signals'],
): AsyncGenerator<unknown, Breakage | undefined, unknown> {
  while (!reader.step.done) {
    const lastItem: unknown = reader.step.value;
    const sent = yield lastItem;
    const giveUpBeforeRead = latestGiveUp();
    try {
      for (const signal of signals) signal.throwIfAborted();
      await interruptible(reader.advance(sent), signals);
    } catch (error) {
      return { error, lastItem, giveUpBeforeRead };
    }
  }
  return undefined;
}

function recoveredItems(recovered: unknown, run: RetryRun): StreamSource<unknown> {
  if (isStreamSource(recovered)) return recovered;
  const fault = wrongType('its result', 'an iterable of the remaining items', recovered);
  throw faultIn('The stream’s recover', fault, run.progress.failures);
}
