import { setImmediate } from 'node:timers/promises';
import { PLATFORMS, startApp } from './app.js';
import { deferred, ending, fail, heldAttempt, HOUR, watchWait } from './runs.js';

describe.each(PLATFORMS)('app.close() on %s', (platform) => {
  test('ends a wait, and the client gets its answer', async () => {
    const { waiting, options } = watchWait();
    const app = await startApp(platform, { handler: () => ending(HOUR, fail, options) });
    const response = app.request();
    await waiting;

    await app.close();

    expect(await (await response).text()).toBe('drained after 1');
  });

  test('lets an attempt finish, and then keeps no connection alive', async () => {
    const attempt = heldAttempt();
    const app = await startApp(platform, { handler: () => ending(0, attempt.operation) });
    const pending = app.request();
    const signal = await attempt.started;

    const closed = app.close();
    while (app.server.listening) await setImmediate();
    attempt.finish();

    const response = await pending;
    expect(await response.text()).toBe('drained after 1');
    expect(signal.aborted).toBe(false);
    expect(response.headers.get('connection')).toBe('close');
    await closed;
  });

  test('allows no retry to a request that comes in meanwhile', async () => {
    const [closing, answered] = [deferred(), deferred()];
    const beforeApplicationShutdown = () => (closing.resolve(), answered.promise);
    const providers = [{ provide: 'slow', useValue: { beforeApplicationShutdown } }];
    const app = await startApp(platform, { providers, handler: () => ending() });
    const closed = app.close();
    await closing.promise;

    const text = await (await app.request()).text();
    answered.resolve();
    await closed;

    expect(text).toBe('drained after 1');
  });
});
