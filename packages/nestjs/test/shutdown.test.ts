import { setImmediate } from 'node:timers/promises';
import { hang } from '@retrykit/test-support';
import { PLATFORMS, startApp } from './app.js';
import { deferred, ending, fail, heldAttempt, HOUR, threeAttempts, watchWait } from './runs.js';

describe.each(PLATFORMS)('app.close() on %s', (platform) => {
  test('lets the retries of 12 requests go on', async () => {
    const [closing, allFailed] = [deferred(), deferred()];
    let failures = 0;
    function commit({ retryCount }) {
      if (retryCount > 0) return 'committed';
      if (++failures === 12) allFailed.resolve();
      return closing.promise.then(fail);
    }
    const app = await startApp(platform, { handler: () => threeAttempts(5).invoke(commit) });
    const responses = Array.from({ length: 12 }, () => app.request());
    await allFailed.promise;

    const closed = app.close();
    closing.resolve();
    await closed;

    expect((await Promise.all(responses)).map(({ status }) => status)).toEqual(Array(12).fill(200));
  });

  test('keeps the length of a wait that fits, and the request’s later retries', async () => {
    const { waiting, options } = watchWait();
    async function handler() {
      const start = performance.now();
      const runs = await Promise.all([ending(100, fail, options), ending(HOUR)]);
      return [...runs, await ending(), performance.now() - start > 195];
    }
    const app = await startApp(platform, { handler });
    const response = app.request();
    await waiting;

    await app.close();

    expect(await (await response).json()).toEqual([
      'exhausted after 3',
      'drained after 1',
      'exhausted after 3',
      true,
    ]);
  });

  test('ends a retry’s wait for a guard when the grace is over', async () => {
    const { waiting, options } = watchWait();
    const guards = [{ admit: (step) => (step === 'retry' ? hang() : { settle() {} }) }];
    const handler = () => ending(0, fail, { ...options, guards });
    const app = await startApp(platform, { options: { shutdownGrace: '50ms' }, handler });
    const response = app.request();
    await waiting;

    await app.close();

    expect(await (await response).text()).toBe('drained after 1');
  });

  test('ends a longer wait, and the client gets its answer', async () => {
    const { waiting, options } = watchWait();
    const app = await startApp(platform, { handler: () => ending(HOUR, fail, options) });
    const response = app.request();
    await waiting;

    await app.close();

    expect(await (await response).text()).toBe('drained after 1');
  });

  test('lets an attempt finish, and then keeps no connection alive', async () => {
    const attempt = heldAttempt();
    const app = await startApp(platform, {
      options: { shutdownGrace: 0 },
      handler: () => ending(0, attempt.operation),
    });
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

  test('holds for a request that comes in meanwhile', async () => {
    const [closing, answered] = [deferred(), deferred()];
    const beforeApplicationShutdown = () => (closing.resolve(), answered.promise);
    const providers = [{ provide: 'slow', useValue: { beforeApplicationShutdown } }];
    const app = await startApp(platform, { providers, handler: () => ending(HOUR) });
    const closed = app.close();
    await closing.promise;

    const text = await (await app.request()).text();
    answered.resolve();
    await closed;

    expect(text).toBe('drained after 1');
  });
});
