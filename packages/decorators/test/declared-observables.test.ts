import { Controller, Get, Module, Sse } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { CircuitBreaker, ConcurrencyLimiter } from '@retrykit/core';
import { Retryable } from '@retrykit/decorators';
import { from, lastValueFrom, map, Observable, of, Subject } from 'rxjs';
import { flaky } from '@retrykit/test-support';
import { serve } from './http-service';

test.each([
  ['fails', undefined, 'CircuitOpenError'],
  ['is recovered', () => of({ data: 'spare' }), 'spare'],
])('a very first call that meets an open breaker can be piped, and %s', async (_, recover, end) => {
  const { http, seen } = await serve(503);
  const breaker = new CircuitBreaker({ minimumCalls: 1 });
  await breaker.execute(() => lastValueFrom(http.get('/'))).catch(() => {});
  class Client {
    @Retryable({ guards: [breaker], recover })
    get(): Observable<{ data: string }> {
      return http.get('/');
    }
  }

  const source = new Client().get().pipe(map(({ data }) => data));
  expect([await lastValueFrom(source).catch(({ name }) => name), seen.requests]).toEqual([end, 1]);
});

test('under a guard the method waits for its subscription, and is not called if that leaves', async () => {
  const finishers = [];
  class Client {
    @Retryable({ guards: [new ConcurrencyLimiter(1)] })
    get(): Observable<unknown> {
      return from(new Promise((resolve) => finishers.push(resolve)));
    }
  }
  const sources = [1, 2].map(() => new Client().get());
  const [first, second] = [lastValueFrom(sources[0]), sources[1].subscribe()];
  second.unsubscribe();
  finishers[0]('done');
  expect([await first, finishers.length]).toEqual(['done', 1]);
});

test('the class form leaves a method that declares a Subject alone', () => {
  const subject = new Subject();
  @Retryable()
  class Routes {
    @Sse()
    events(): Subject<unknown> {
      return subject;
    }
    async other() {}
  }
  expect(new Routes().events()).toBe(subject);
});

test('the class form retries a controller’s Observable routes, @Sse too', async () => {
  const { http, seen } = await serve(503, 200, 503, 200);
  @Controller()
  @Retryable({ delay: 0 })
  class Routes {
    @Get('one')
    one(): Observable<string> {
      return http.get('/').pipe(map(({ data }) => data));
    }
    @Sse('events')
    events(): Observable<{ data: string }> {
      return http.get('/').pipe(map(({ data }) => ({ data })));
    }
  }
  @Module({ controllers: [Routes] })
  class App {}
  const app = await NestFactory.create(App, { logger: false, forceCloseConnections: true });
  await app.listen(0, '127.0.0.1');
  const read = async (path) => (await fetch(`${await app.getUrl()}/${path}`)).text();

  try {
    expect(await read('one')).toBe('body');
    expect((await read('events')).trim()).toBe('id: 1\ndata: body');
    expect(seen.requests).toBe(4);
  } finally {
    await app.close();
  }
});

describe('a method that declares an Observable gives one', () => {
  class Client {
    @Retryable({ delay: 0 })
    get(make, _signal?): Observable<unknown> {
      return make();
    }
  }

  test('even if it throws, which the subscription then retries', async () => {
    const work = flaky('a');
    const source = new Client().get(() => of(work()));
    expect([source instanceof Observable, work.times.length]).toEqual([true, 1]);
    expect(await lastValueFrom(source)).toBe('ok');
  });

  test('even if its signal has aborted', async () => {
    const make = jest.fn();
    await expect(lastValueFrom(new Client().get(make, AbortSignal.abort('stop')))).rejects.toBe(
      'stop',
    );
    expect(make).not.toHaveBeenCalled();
  });
});
