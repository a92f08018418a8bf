import { AsyncResource } from 'node:async_hooks';
import { Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { Retryable } from '@retrykit/decorators';
import { PLATFORMS, startApp } from './app.js';
import { ending, fail, HOUR } from './runs.js';

const options = { timeout: '1 min' };

describe.each(PLATFORMS)('the deadline of a request on %s', (platform) => {
  test('allows the retries that fit', async () => {
    const app = await startApp(platform, { options, handler: () => ending() });
    expect(await (await app.request()).text()).toBe('exhausted after 3');
  });

  test.each(['handler', 'guard', 'middleware'])('holds in a %s', async (place) => {
    let run: string | undefined;
    const app = await startApp(platform, {
      options,
      [place]: async () => (run = await ending(HOUR)),
    });
    await app.request();
    expect(run).toBe('timeout after 1');
  });

  test('holds after a body that came in many chunks is parsed', async () => {
    const handler = async (body: unknown) => ({ body, run: await ending(HOUR) });
    const app = await startApp(platform, { options, handler });
    const body = { text: 'x'.repeat(90_000) };
    const headers = { 'content-type': 'application/json' };

    const response = await app.request({ method: 'POST', headers, body: JSON.stringify(body) });

    expect(await response.json()).toEqual({ body, run: 'timeout after 1' });
  });

  test.each(['handler', 'guard'])(
    'holds in a %s after middleware that goes on at the request’s end',
    async (place) => {
      let run: string | undefined;
      const app = await startApp(platform, {
        options,
        use: (request, _response, next) => request.on('end', next).resume(),
        [place]: async () => (run = await ending(HOUR)),
      });
      const body = Readable.from(
        (async function* () {
          yield 'a';
          await setTimeout(20);
        })(),
      );
      // Fastify would go on to parse a body that the middleware has used up.
      await app.request(platform === 'Express' ? { method: 'POST', body, duplex: 'half' } : {});
      expect(run).toBe('timeout after 1');
    },
  );

  test('holds in a handler after middleware that goes on from a pooled connection', async () => {
    const onConnection = AsyncResource.bind((next: () => void) => next());
    const use = (_request, _response, next) => onConnection(next);
    const app = await startApp(platform, { options, use, handler: () => ending(HOUR) });
    expect(await (await app.request()).text()).toBe('timeout after 1');
  });

  test('counts from the start of the request', async () => {
    const handler = () => setTimeout(30).then(() => ending());
    const app = await startApp(platform, { options: { timeout: 20 }, handler });
    expect(await (await app.request()).text()).toBe('timeout after 1');
  });

  test('holds for a decorated method', async () => {
    const call = jest.fn(fail);
    class Inventory {
      @Retryable({ delay: HOUR })
      async stock() {
        call();
      }
    }
    const app = await startApp(platform, { options, handler: () => new Inventory().stock() });

    expect((await app.request()).status).toBe(500);
    expect(call).toHaveBeenCalledTimes(1);
  });

  test.each(['/api/work', '/work'])('holds at %s under a global prefix', async (path) => {
    const exclude = path === '/work' ? ['work'] : [];
    const app = await startApp(platform, {
      options,
      handler: () => ending(HOUR),
      beforeListen: (nest) => nest.setGlobalPrefix('api', { exclude }),
    });
    expect(await (await fetch(app.url + path)).text()).toBe('timeout after 1');
  });
});
