/**
 * A generator whose `return` and `throw` take effect at once. In a plain one they queue up behind a
 * pending `next`. Here they abort the signal, and that `next` finds the generator done.
 */
export function abortableGenerator<T>(
  generate: (signal: AbortSignal) => AsyncGenerator<T, unknown, unknown>,
): AsyncGenerator<T, unknown, unknown> {
  const controller = new AbortController();
  const generator = generate(controller.signal);
  const prototype = Object.getPrototypeOf(generator) as typeof generator;
  let pendingReads = 0;

  async function next(sent: unknown): Promise<IteratorResult<T>> {
    pendingReads++;
    try {
      return await prototype.next.call(generator, sent);
    } catch (error) {
      if (!controller.signal.aborted || error !== controller.signal.reason) throw error;
      return { done: true, value: undefined };
    } finally {
      pendingReads--;
    }
  }

  const aborting = (method: 'return' | 'throw') => (value: unknown) => {
    if (pendingReads > 0) controller.abort();
    return prototype[method].call(generator, value);
  };
  return Object.assign(generator, { next, return: aborting('return'), throw: aborting('throw') });
}
