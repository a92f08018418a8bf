// No public API tells whether a handler is waiting for one of Restate's promises. But the SDK
// passes each such wait to one method of the context's executor, which ends when the wait does.

import { isCancellation } from './restate-errors.js';

interface Executor {
  doProgress(promise: unknown): Promise<unknown>;
}

/** Throws if this is a real context whose waits cannot be seen. A test double is let through. */
export function checkWaitsAreVisible(ctx: object): void {
  if (executorOf(ctx) || !('genericCall' in ctx)) return;
  throw new Error("With this version of Restate's SDK, await each durable run before the next");
}

/**
 * Resolves once the waits that the handler begins from now on are over, and it has begun no other
 * for `graceMillis`. Gives the error if the invocation was cancelled in one of them.
 */
export async function untilIdle(ctx: object, graceMillis: number): Promise<unknown> {
  const executor = executorOf(ctx);
  if (!executor) return undefined;
  const { doProgress } = executor;
  const waits: Promise<unknown>[] = [];
  let cancellation: unknown;
  const notice = (error: unknown): unknown => isCancellation(error) && (cancellation = error);
  executor.doProgress = (promise) => {
    const wait = doProgress.call(executor, promise);
    waits.push(wait.then(() => void Promise.resolve(promise).catch(notice)));
    return wait;
  };
  do {
    await Promise.allSettled(waits.splice(0));
    await new Promise((resolve) => setTimeout(resolve, graceMillis));
  } while (waits.length > 0);
  executor.doProgress = doProgress;
  return cancellation;
}

function executorOf(ctx: object): Executor | undefined {
  const executor = (ctx as { promisesExecutor?: Partial<Executor> }).promisesExecutor;
  return executor?.doProgress ? (executor as Executor) : undefined;
}
