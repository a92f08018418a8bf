import { TerminalError } from '@restatedev/restate-sdk';

const CRASH = Symbol('crash');

/**
 * Runs a handler as Restate would, on the fake clock, and returns its result. With `crashes`, the
 * handler is started afresh after every wait, and replays its journal.
 */
export async function invoke(handler, { journal = [], crashes = false, downtime = 0 } = {}) {
  for (;;) {
    let position = 0;
    const ctx = {
      async run(name, action, { serde }) {
        const index = position++;
        if (!journal[index]) {
          try {
            journal[index] = {
              run: name,
              value: JSON.parse(Buffer.from(serde.serialize(await action())).toString()),
            };
          } catch (error) {
            journal[index] = { run: name, failure: { message: error.message, code: error.code } };
          }
        }
        const { run, value, failure } = journal[index];
        if (run !== name) throw new Error(`Journal mismatch: ${run} and ${name}`);
        if (failure) throw new TerminalError(failure.message, { errorCode: failure.code });
        return value;
      },
      async sleep(millis) {
        if (journal[position++]) return;
        journal.push({ sleep: Number(BigInt(millis)) });
        jest.advanceTimersByTime(millis + downtime);
        if (crashes) throw CRASH;
      },
    };
    try {
      return await handler(ctx);
    } catch (error) {
      if (error !== CRASH) throw error;
    }
  }
}

export const sleepsIn = (journal) =>
  journal.filter((entry) => 'sleep' in entry).map(({ sleep }) => sleep);
