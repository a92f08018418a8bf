import { Module } from '@nestjs/common';
import { remainingTime } from '@retrykit/core/scope';
import { RetryModule } from '@retrykit/nestjs';
import { hang, wait } from '@retrykit/test-support';
import { PLATFORMS, startApp } from './app.js';
import { deferred, ending, HOUR, threeAttempts } from './runs.js';

@Module({ providers: [{ provide: 'TIMEOUT', useValue: '1 min' }], exports: ['TIMEOUT'] })
class ConfigModule {}

const BAD: [options: object, message: RegExp][] = [
  [{ timeout: 'soon' }, /timeout.*soon/],
  [{ timeOut: '1s' }, /RetryModule has no option "timeOut"/],
  [{ listeners: 'console' }, /listeners/],
  [{ shutdownGrace: -1 }, /shutdownGrace/],
  [{ perRequest: {} }, /perRequest/],
  [{ logger: 'quiet' }, /logger/],
];

test.each(BAD)('forRoot refuses %j', (options, message) => {
  expect(() => RetryModule.forRoot(options)).toThrow(message);
});

test('forRootAsync needs a factory', () => {
  expect(() => RetryModule.forRootAsync({} as never)).toThrow(/useFactory/);
});

describe.each(PLATFORMS)('on %s', (platform) => {
  test('listeners hear the runs of requests, and no others', async () => {
    const onBackOff = jest.fn();
    const options = { listeners: [{ onBackOff }] };
    const app = await startApp(platform, { options, handler: () => ending() });

    await app.request();
    await ending();

    expect(onBackOff).toHaveBeenCalledTimes(2);
  });

  test('what perRequest sets replaces the module’s options, for that request', async () => {
    const perRequest = ({ headers }) => ({ timeout: headers['x-limit'], listeners: undefined });
    const onBackOff = jest.fn();
    const options = { timeout: 10, listeners: [{ onBackOff }], perRequest };
    const app = await startApp(platform, { options, handler: () => ending(20) });
    const answer = async (headers) => (await app.request({ headers })).text();

    expect(await answer({ 'x-limit': '1 min' })).toBe('exhausted after 3');
    expect(await answer({})).toBe('timeout after 1');
    expect(await answer({ 'x-limit': 'soon' })).toContain('"statusCode":500');
    expect(onBackOff).toHaveBeenCalledTimes(2);
  });

  test('a signal from perRequest that times out gives a 504', async () => {
    const options = { perRequest: () => ({ signal: AbortSignal.timeout(20) }) };
    const app = await startApp(platform, { options, handler: () => threeAttempts().invoke(hang) });
    expect((await app.request()).status).toBe(504);
  });

  test('forRootAsync takes the options from other providers', async () => {
    const module = RetryModule.forRootAsync({
      imports: [ConfigModule],
      inject: ['TIMEOUT'],
      useFactory: async (timeout: string) => ({ timeout }),
    });
    const app = await startApp(platform, { imports: [module], handler: () => ending(HOUR) });
    expect(await (await app.request()).text()).toBe('timeout after 1');
  });

  test.each(BAD)('the app does not start if the factory gives %j', async (options, message) => {
    const imports = [RetryModule.forRootAsync({ useFactory: () => options })];
    await expect(startApp(platform, { imports })).rejects.toThrow(message);
  });
});

test('the timeout counts from the request’s start, also for a handler whose client has left', async () => {
  const [inGuard, left, handled] = [deferred(), deferred(), deferred<number>()];
  const app = await startApp('Express', {
    options: { timeout: '1 min' },
    guard: () => (inGuard.resolve(), left.promise.then(() => wait(100))),
    handler: () => handled.resolve(remainingTime()),
  });
  await app.requestAndLeave(inGuard.promise);
  left.resolve();
  const used = 60_000 - (await handled.promise);
  expect([used >= 99, used < 30_000]).toEqual([true, true]);
});

test('a connection stays open between requests', async () => {
  const app = await startApp('Express', {});
  expect((await app.request()).headers.get('connection')).toBe('keep-alive');
});
