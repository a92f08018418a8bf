// No public API tells whether a handler is waiting for one of Restate's promises. But the SDK
// passes each such wait to one method of the context's executor, which ends when the wait does.

interface Executor {
  doProgress(promise: unknown): Promise<unknown>;
}

/** Throws if this is a real context whose waits cannot be seen. A test double has none to see. */
export function checkWaitsAreVisible(ctx: object): void {
  if (executorOf(ctx) || !('genericCall' in ctx)) return;
  throw new Error("With this version of Restate's SDK, await each durable run before the next");
}

/**
 * Resolves once the waits that the handler begins from now on are over, and it has begun no other
 * for `graceMillis`.
 */
export async function untilIdle(ctx: object, graceMillis: number): Promise<void> {
  const executor = executorOf(ctx);
  if (!executor) return;
  const { doProgress } = executor;
  const waits: Promise<unknown>[] = [];
  executor.doProgress = (promise) => {
    waits.push(doProgress.call(executor, promise));
    return waits.at(-1)!;
  };
  do {
    await Promise.allSettled(waits.splice(0));
    await new Promise((resolve) => setTimeout(resolve, graceMillis));
  } while (waits.length > 0);
  executor.doProgress = doProgress;
}

function executorOf(ctx: object): Executor | undefined {
  const executor = (ctx as { promisesExecutor?: Partial<Executor> }).promisesExecutor;
  return executor?.doProgress ? (executor as Executor) : undefined;
}
