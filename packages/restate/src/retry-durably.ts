import { serde, type Context } from '@restatedev/restate-sdk';
import type { DurationInput, RetryableOperation, RetryListener, RetryPolicy } from '@retrykit/core';
import {
  readFunction,
  readOptions,
  readText,
  RETRY_READERS,
  strategyReader,
} from '@retrykit/core/internal';
import { DurableRun } from './durable-run.js';
import { readEntry } from './journal-entry.js';

/** The options of {@link retryDurably}. */
export interface DurableOptions {
  /** Hear what happens in the run. A replay calls none of them again. */
  listeners?: readonly RetryListener[] | undefined;
  /** Fails an attempt that lasts this long with `AttemptTimeoutError`. Default: no limit. */
  attemptTimeout?: DurationInput | undefined;
}

const READERS = {
  listeners: RETRY_READERS.listeners,
  attemptTimeout: RETRY_READERS.attemptTimeout,
};
const latestRuns = new WeakMap<object, Promise<unknown>>();
const readContext = strategyReader<Context>('the context of a Restate handler', 'sleep');

const RUN_OPTIONS = {
  // The stored format must not depend on the service's default serde.
  serde: serde.json,
  // An attempt throws only to end the run. This makes that final even where the handler runs on
  // the SDK's other build (ESM or CommonJS), which does not know our `TerminalError` for one.
  maxRetryAttempts: 1,
};

/**
 * Inside a Restate handler, runs the operation under a policy so that retries survive a crash or a
 * deploy. Each attempt is one `ctx.run`, and each wait one `ctx.sleep`. The result comes back
 * through JSON. Giving up throws a `TerminalError` with the reason and the last error's message.
 *
 * An attempt that a crash cuts short may run again. One that has finished never does. Several
 * runs in one handler take turns.
 */
export async function retryDurably<T>(
  ctx: Pick<Context, 'run' | 'sleep'>,
  name: string,
  policy: RetryPolicy,
  operation: RetryableOperation<T>,
  options?: DurableOptions,
): Promise<T> {
  readContext('ctx', ctx);
  readFunction('operation', operation);
  const settings = readOptions('retryDurably', options, READERS);
  const run = new DurableRun(readText('name', name), policy, operation, settings);

  // Runs that overlapped would write to the journal in an order that no replay could repeat.
  const start = (): Promise<unknown> => drive(ctx, name, run);
  const result = latestRuns.get(ctx)?.then(start, start) ?? start();
  latestRuns.set(ctx, result);
  return (await result) as T;
}

async function drive(
  ctx: Pick<Context, 'run' | 'sleep'>,
  name: string,
  run: DurableRun,
): Promise<unknown> {
  try {
    for (let number = 1; ; number++) {
      const stored = await ctx.run(`${name} #${number}`, () => run.attempt(), RUN_OPTIONS);
      const entry = readEntry(name, stored);
      if (entry.verdict === 'success') return entry.result;
      run.goOnFrom(entry, number);
      await ctx.sleep(entry.delay);
    }
  } catch (error) {
    run.abort(error);
    throw error;
  }
}
