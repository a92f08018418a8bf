import { createReadStream, readFileSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { skipDelays } from '@retrykit/core/testing';
import { collect, heapGrowth, templateOf, wait } from '@retrykit/test-support';

const hundredKilobytes = () => Array(12_500).fill(0.5);

describe('a Node stream that arrives after its attempt timed out', () => {
  const template = templateOf({ delay: 0 }, { attemptTimeout: 50 });

  async function withLateStream(use) {
    let late;
    const arrived = wait(100);
    const result = await use(async ({ retryCount, signal }) => {
      if (retryCount > 0) return createReadStream(__filename, { signal, encoding: 'utf8' });
      await arrived;
      return (late = createReadStream(__filename, { signal }));
    });
    await arrived;
    await wait(10);
    expect([late.destroyed, result.join('')]).toEqual([true, readFileSync(__filename, 'utf8')]);
  }

  test('cannot end the process from stream', () =>
    withLateStream((open) => collect(template.stream(open))));

  test('cannot end the process from execute', () =>
    withLateStream(async (open) => collect(await template.execute(open))));

  test.each(['body', 'Body', 'data'])('cannot end the process as a result’s %s', (key) =>
    withLateStream(async (open) => {
      const result = await template.execute(async (context) => ({ [key]: await open(context) }));
      return collect(result[key]);
    }),
  );
});

test('a body that breaks while its result waits for a retry cannot end the process', async () => {
  const body = new PassThrough();
  const listeners = [{ onBackOff: () => setImmediate(() => body.destroy(new Error('cut'))) }];
  const run = templateOf({ delay: 20 }).execute(({ retryCount }) => retryCount || { body }, {
    retryIfResult: (result) => result !== 1,
    listeners,
  });
  expect([await run, body.errored.message]).toEqual([1, 'cut']);
});

describe('an error does not keep the ones before it alive', () => {
  /** How much the heap has grown when `start` calls `pause`, which it then has to await. */
  async function growthAt(start) {
    using _waits = skipDelays();
    let run, resume;
    const growth = await heapGrowth(
      () => new Promise((paused) => (run = start(() => new Promise((r) => paused((resume = r)))))),
    );
    resume();
    await run;
    return growth;
  }

  test.each([
    ['itself', (error) => error],
    ['as a cause', (cause) => new Error('wrapped', { cause })],
    ['as a member', (error) => new AggregateError([error])],
  ])('in 3,000 retries, thrown %s', async (_form, wrap) => {
    const growth = await growthAt((pause) =>
      templateOf({ maxRetries: Infinity }).execute(({ retryCount }) => {
        if (retryCount === 3000) return pause();
        throw wrap(Object.assign(new Error('down'), { payload: hundredKilobytes() }));
      }),
    );
    // The 100 errors that a run keeps take 10 MB, and all of them 300.
    expect(growth).toBeLessThan(2e7);
  });

  test('in a stream that is resumed 3,000 times', async () => {
    const growth = await growthAt(async (pause) => {
      async function* open(number) {
        yield { number, payload: hundredKilobytes() };
        if (number === 3000) return pause();
        throw new Error('cut');
      }
      const items = templateOf().stream(() => open(0), { resume: (last) => open(last.number + 1) });
      for await (const item of items) expect(item.payload).toHaveLength(12_500);
    });
    expect(growth).toBeLessThan(1e7);
  });
});
