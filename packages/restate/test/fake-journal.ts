import { TerminalError } from '@restatedev/restate-sdk';

/**
 * Runs a handler as Restate would, on the fake clock, and returns its result. With `crashes`, the
 * handler is started afresh after every wait, and replays its journal.
 */
export async function invoke(
  handler,
  { journal = [], crashes = false, downtime = 0, id = 'inv_1' } = {},
) {
  const CRASHED = Symbol();
  for (;;) {
    let [position, crash] = [0, undefined];
    const crashed = new Promise((resolve) => (crash = () => resolve(CRASHED)));
    const ctx = {
      promisesExecutor: { doProgress: (work) => work() },
      request: () => ({ id }),
      // The entry is made at once, and its action runs when it is awaited.
      run(name, action, options) {
        const entry = (journal[position++] ??= { run: name });
        if (entry.run !== name) throw new Error(`Journal mismatch: ${entry.run} and ${name}`);
        const work = () => complete(entry, action, options);
        return { then: (...handlers) => ctx.promisesExecutor.doProgress(work).then(...handlers) };
      },
      async sleep(millis) {
        const entry = journal[position++];
        if (entry?.run) throw new Error(`Journal mismatch: ${entry.run} and a wait`);
        if (entry) return;
        journal.push({ sleep: Number(BigInt(millis)) });
        jest.advanceTimersByTime(millis + downtime);
        if (crashes) await new Promise(crash);
      },
    };
    const result = await Promise.race([handler(ctx), crashed]);
    if (result !== CRASHED) return result;
  }
}

async function complete(entry, action, options) {
  if (!('value' in entry || 'failure' in entry)) {
    try {
      const result = await action();
      entry.value = options ? options.serde.deserialize(options.serde.serialize(result)) : result;
    } catch (error) {
      entry.failure = { message: error.message, code: error.code };
    }
  }
  const { value, failure } = entry;
  if (failure) throw new TerminalError(failure.message, { errorCode: failure.code });
  return value;
}

export const sleepsIn = (journal) =>
  journal.filter((entry) => 'sleep' in entry).map(({ sleep }) => sleep);
