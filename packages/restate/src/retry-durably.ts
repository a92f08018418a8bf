import { serde, type Context } from '@restatedev/restate-sdk';
import type { RetryableOperation, RetryPolicy } from '@retrykit/core';
import { read } from '@retrykit/core/internal';
import { deriveKey } from './derive-key.js';
import { DURABLE_READERS, type DurableOptions } from './durable-options.js';
import { DurableRun } from './durable-run.js';
import { readEntry } from './journal-entry.js';
import { RunQueue, type QueuedRun } from './run-queue.js';
import type { Jsonified } from './stored-result.js';

const queues = new WeakMap<object, RunQueue>();
const readContext = read.objectWith<Context>('the context of a Restate handler', 'sleep');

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
 * An attempt that a crash cuts short may run again. One that has finished never does. As with
 * `ctx.run`, the work starts when the result is awaited. Several runs in one handler take turns.
 */
export function retryDurably<T>(
  ctx: Pick<Context, 'run' | 'sleep'>,
  name: string,
  policy: RetryPolicy,
  operation: RetryableOperation<T>,
  options?: DurableOptions,
): Promise<Jsonified<T>> {
  try {
    readContext('ctx', ctx);
    read.coreOptions.policy('policy', policy);
    read.callback('operation', operation);
    const queue = queues.get(ctx) ?? new RunQueue(ctx);
    queues.set(ctx, queue);
    const position = queue.added;
    const run = new DurableRun(policy, operation, {
      ...read.options('retryDurably', options, DURABLE_READERS),
      name: read.text('name', name),
      createKey: () => deriveKey((ctx as Context).request().id, position),
    });
    return queue.add(journalled(ctx, name, run)) as Promise<Jsonified<T>>;
  } catch (error) {
    return Promise.reject(error);
  }
}

function journalled(ctx: Pick<Context, 'run' | 'sleep'>, name: string, run: DurableRun): QueuedRun {
  let first: Promise<unknown> | undefined;
  let refusal: unknown;
  const attempt = (number: number): Promise<unknown> =>
    ctx.run(
      `${name} #${number}`,
      () => (refusal && number === 1 ? Promise.reject(refusal) : run.attempt(ctx, number)),
      RUN_OPTIONS,
    );
  return {
    reserve: () => void (first ??= attempt(1)),
    refuse: (error) => void (refusal ??= error),
    async finish() {
      try {
        for (let number = 1; ; number++) {
          const entry = readEntry(name, await (number === 1 && first ? first : attempt(number)));
          if (entry.verdict === 'success') return entry.result;
          run.restore(entry, number);
          await ctx.sleep(entry.delay);
        }
      } catch (error) {
        run.abort(error);
        throw error;
      }
    },
  };
}
