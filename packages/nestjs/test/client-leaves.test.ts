import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { PassThrough } from 'node:stream';
import { Sse, StreamableFile } from '@nestjs/common';
import { NEVER } from 'rxjs';
import { wait } from '@retrykit/test-support';
import { PLATFORMS, startApp } from './app.js';
import { deferred, ending, fail, heldAttempt, HOUR, threeAttempts, watchWait } from './runs.js';

describe.each(PLATFORMS)('a client that leaves on %s', (platform) => {
  test('takes no retry from a token refresh that another request has joined', async () => {
    const [attempt, joined] = [heldAttempt(), deferred()];
    const refresh = (context) => (context.retryCount ? 'token' : attempt.operation(context));
    let token: Promise<string>;
    const handler = () => (token && joined.resolve(), (token ??= threeAttempts().invoke(refresh)));
    const app = await startApp(platform, { handler });

    await app.requestAndLeave(attempt.started);
    const response = app.request();
    await joined.promise;
    attempt.finish();

    expect(await (await response).text()).toBe('token');
  });

  test('leaves the handler its timeout, until it is done', async () => {
    const [started, left, run] = [deferred(), deferred(), deferred<string>()];
    const handler = async () => (
      started.resolve(),
      await left.promise,
      run.resolve(await ending(HOUR))
    );
    const app = await startApp(platform, { options: { timeout: '1 min' }, handler });

    await app.requestAndLeave(started.promise);
    left.resolve();

    expect(await run.promise).toBe('timeout after 1');
  });

  test.each(['app.use', 'guard'])(
    'during an earlier %s leaves the handler its timeout',
    async (place) => {
      const [started, left, run] = [deferred(), deferred(), deferred<string>()];
      const slowly = () => (started.resolve(), left.promise);
      const app = await startApp(platform, {
        options: { timeout: '1 min' },
        handler: async () => run.resolve(await ending(HOUR)),
        ...(place === 'guard'
          ? { guard: slowly }
          : {
              beforeListen: (nest) =>
                nest.use((_request, _response, next) => void slowly().then(next)),
            }),
      });

      await app.requestAndLeave(started.promise);
      left.resolve();

      expect(await run.promise).toBe('timeout after 1');
    },
  );

  test.each([
    ['events', [Sse('work')], () => NEVER],
    [
      'a file',
      [],
      () =>
        new StreamableFile(
          new PassThrough().on('resume', function () {
            this.write('a');
          }),
        ),
    ],
  ])('ends the scope of a handler that streams %s', async (_, onHandler, stream) => {
    const [started, left, run] = [deferred(), deferred(), deferred<string>()];
    const handler = () => {
      run.resolve(left.promise.then(() => ending(20)));
      started.resolve();
      return stream();
    };
    const app = await startApp(platform, { options: { timeout: 10 }, onHandler, handler });

    await app.requestAndLeave(started.promise.then(() => wait(20)));
    await wait(20);
    left.resolve();

    expect(await run.promise).toBe('exhausted after 3');
  });

  test('ends a wait if perRequest asks for that', async () => {
    const [{ waiting, options }, run] = [watchWait(), deferred<string>()];
    function perRequest(_request, response: ServerResponse) {
      const left = new AbortController();
      void once(response, 'close').then(() => left.abort());
      return { drain: left.signal };
    }
    const handler = async () => run.resolve(await ending(HOUR, fail, options));
    const app = await startApp(platform, { options: { perRequest }, handler });

    await app.requestAndLeave(waiting);

    expect(await run.promise).toBe('drained after 1');
  });
});
