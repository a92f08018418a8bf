import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { PLATFORMS, startApp } from './app.js';
import { deferred, ending, fail, heldAttempt, HOUR, watchWait } from './runs.js';

describe.each(PLATFORMS)('a client that leaves on %s', (platform) => {
  test('ends a wait', async () => {
    const { waiting, options } = watchWait();
    const run = deferred<string>();
    const handler = async () => run.resolve(await ending(HOUR, fail, options));
    const app = await startApp(platform, { handler });

    await app.requestAndLeave(waiting);

    expect(await run.promise).toBe('drained after 1');
  });

  test("lets an attempt finish, and leaves the handler's later runs one attempt", async () => {
    const attempt = heldAttempt();
    const runs = deferred<string[]>();
    const handler = async () => runs.resolve([await ending(0, attempt.operation), await ending()]);
    const app = await startApp(platform, { handler });

    await app.requestAndLeave(attempt.started);
    attempt.finish();

    expect(await runs.promise).toEqual(['drained after 1', 'drained after 1']);
    expect((await attempt.started).aborted).toBe(false);
  });

  test('is noticed if it left during an earlier `app.use`', async () => {
    const run = deferred<string>();
    const slow = (_request: IncomingMessage, response: ServerResponse, next: () => void) =>
      void once(response, 'close').then(() => next());
    const app = await startApp(platform, {
      handler: async () => run.resolve(await ending()),
      beforeListen: (nest) => nest.use(slow),
    });

    await app.requestAndLeave(Promise.resolve());

    expect(await run.promise).toBe('drained after 1');
  });

  test('takes no retries from the next request', async () => {
    const { waiting, options } = watchWait();
    const handler = jest.fn(() => ending());
    handler.mockImplementationOnce(() => ending(HOUR, fail, options));
    const app = await startApp(platform, { handler });

    await app.requestAndLeave(waiting);

    expect(await (await app.request()).text()).toBe('exhausted after 3');
  });
});
