// Gateways and GraphQL meet their real servers in packages/client-tests.

import 'reflect-metadata';
import { Controller, Module, NotFoundException, UseGuards, UseInterceptors } from '@nestjs/common';
import { ExternalContextCreator, NestFactory } from '@nestjs/core';
import { ClientTCP, MessagePattern, RpcException, Transport } from '@nestjs/microservices';
import { RetryTemplate } from '@retrykit/core';
import { remainingTime } from '@retrykit/core/scope';
import { RetryModule } from '@retrykit/nestjs';
import { firstValueFrom, map, merge, NEVER } from 'rxjs';
import { deferred, ending, fail, HOUR, watchWait } from './runs.js';

const unavailable = () => Promise.reject(Object.assign(new Error('secret'), { status: 503 }));
const execute = (work) => new RetryTemplate({ delay: 0 }).execute(work);

let [handler, guard]: (() => unknown)[] = [];
const cleanUps: (() => unknown)[] = [];
beforeEach(() => void (guard = () => {}));
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0)) await cleanUp();
});

@Controller()
@UseInterceptors({ intercept: (_context, next) => next.handle().pipe(map((value) => [value])) })
@UseGuards({ canActivate: async () => (await guard(), true) })
class Handlers {
  @MessagePattern('work')
  work() {
    return handler();
  }

  helper() {}
}

/** An HTTP app with a microservice. `options` are the module's, or `false` to leave it out. */
async function start(options?, inheritAppConfig = false) {
  @Module({
    imports: options === false ? [] : [RetryModule.forRoot({ logger: false, ...options })],
    controllers: [Handlers],
  })
  class AppModule {}
  const logged: unknown[] = [];
  const logger = { log() {}, warn() {}, error: (error: unknown) => void logged.push(error) };
  const app = await NestFactory.create(AppModule, { logger });
  const host = '127.0.0.1';
  const service = app.connectMicroservice(
    { transport: Transport.TCP, options: { host, port: 0 } },
    { inheritAppConfig },
  );
  await app.init();
  await app.startAllMicroservices();
  const client = new ClientTCP({ host, port: service.unwrap().address().port });
  let closing;
  const close = () => (closing ??= app.close());
  cleanUps.push(() => client.close(), close);
  const send = () =>
    firstValueFrom(client.send('work', {})).then(
      ([value]) => value,
      (error) => error,
    );
  /** Calls the handler as Nest calls a resolver. */
  const resolve = (...args) =>
    app
      .get(ExternalContextCreator)
      .create(
        app.get(Handlers),
        Handlers.prototype.work,
        'work',
        undefined,
        undefined,
        undefined,
        undefined,
        undefined,
        'graphql',
      )(...args)
      .catch((error) => error);
  return { send, resolve, close, logged };
}

describe.each([false, true])('with inheritAppConfig: %s, a message', (inherits) => {
  test('gets one scope, with the module’s options but timeout', async () => {
    const onRetry = jest.fn();
    const { send } = await start({ maxRetries: 1, timeout: 1, onRetry }, inherits);
    handler = async () => `${remainingTime()}, ${await ending(5)}`;
    expect([await send(), onRetry.mock.calls.length]).toEqual(['Infinity, exhausted after 2', 1]);
  });

  test('is answered with an RpcException that execute has met', async () => {
    const { send } = await start({}, inherits);
    handler = () => execute(() => Promise.reject(new RpcException('sold out')));
    expect(await send()).toMatchObject({ message: 'sold out' });
  });

  test.each(['handler', 'guard'])(
    'whose %s gives up is an internal error, which Nest logs',
    async (place) => {
      const { send, logged } = await start({}, inherits);
      if (place === 'guard') guard = () => execute(unavailable);
      handler = () => execute(unavailable);
      expect([await send(), logged.length]).toEqual([
        { status: 'error', message: 'Internal server error' },
        1,
      ]);
    },
  );
});

describe('at shutdown', () => {
  test('a handler that is retrying is waited for', async () => {
    const [{ send, close }, { waiting, options }] = [
      await start({ shutdownGrace: '1 min' }),
      watchWait(),
    ];
    let ended;
    handler = async () => (ended = await ending(30, fail, options));
    void send();
    await waiting;
    await close();
    expect(ended).toBe('exhausted after 3');
  });

  test('a wait that would outlast the grace period ends at once', async () => {
    const [{ send, close }, { waiting, options }] = [await start(), watchWait()];
    let ended;
    handler = async () => (ended = await ending(HOUR, fail, options));
    void send();
    await waiting;
    await close();
    expect(ended).toBe('drained after 1');
  });

  test.each([
    ['has not retried', '1h', (started) => (started(), new Promise(() => {}))],
    [
      'has given a value',
      '1h',
      (started) =>
        merge(
          ending().finally(() => setImmediate(started)),
          NEVER,
        ),
    ],
    [
      'outlasts the grace period',
      20,
      (started) => ending().then(() => (started(), new Promise(() => {}))),
    ],
  ])('a handler that %s does not hold it up', async (_state, shutdownGrace, work) => {
    const [{ send, close }, { promise, resolve }] = [await start({ shutdownGrace }), deferred()];
    handler = () => work(resolve);
    void send();
    await promise;
    await expect(close()).resolves.toBeUndefined();
  });
});

test('a later app of the same classes has only its own options', async () => {
  handler = () => ending();
  const [first, second] = [await start({ maxRetries: 0 }), await start({ maxRetries: 1 })];
  const answers = [await first.send(), await second.send()];
  await second.close();
  answers.push(await (await start(false)).send());
  expect(answers).toEqual([1, 2, 3].map((attempts) => `exhausted after ${attempts}`));
});

describe.each(['resolver', 'guard'])('in GraphQL, a %s’s', (place) => {
  test.each([
    ['outage is a 503', unavailable, 'ServiceUnavailableException', 1],
    [
      'HttpException is thrown as it is',
      () => Promise.reject(new NotFoundException()),
      'NotFoundException',
      0,
    ],
    ['other error is the last one', fail, 'Error', 1],
  ])('%s', async (_what, work, name, logs) => {
    const { resolve, logged } = await start();
    handler = () => execute(work);
    if (place === 'guard') guard = handler;
    expect([(await resolve({}, {}, {})).name, logged.length]).toEqual([name, logs]);
  });
});
