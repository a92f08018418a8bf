import type { Context } from '@restatedev/restate-sdk';
import type { RetryableOperation, RetryPolicy } from '@retrykit/core';
import { read } from '@retrykit/core/internal';
import { deriveKey } from './derive-key.js';
import { DURABLE_READERS, type DurableOptions } from './durable-options.js';
import { DurableRun } from './durable-run.js';
import { JournalledRun } from './journalled-run.js';
import { RunQueue } from './run-queue.js';
import type { Jsonified } from './stored-result.js';

const queues = new WeakMap<object, RunQueue>();
const readContext = read.objectWith<Context>('the context of a Restate handler', 'sleep');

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
    return queue.add(new JournalledRun(ctx, name, run)) as Promise<Jsonified<T>>;
  } catch (error) {
    return Promise.reject(error);
  }
}
