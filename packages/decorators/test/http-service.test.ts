import {
  CircuitBreaker,
  ConcurrencyLimiter,
  onTransientErrors,
  retryOperator,
} from '@retrykit/core';
import { Retryable } from '@retrykit/decorators';
import { firstValueFrom, lastValueFrom, Observable, of } from 'rxjs';
import { recorder, wait } from '@retrykit/test-support';
import { until } from '@retrykit/test-support/until';
import { serve } from './http-service';

function clientOf(http, options) {
  class Client {
    @Retryable(options)
    plain(): Observable<unknown> {
      return http.get('/');
    }
    @Retryable(options)
    async declaredAsync() {
      return http.get('/');
    }
    operator() {
      return http.get('/').pipe(retryOperator(options));
    }
  }
  return new Client();
}

describe.each(['plain', 'declaredAsync', 'operator'])('HttpService, %s', (form) => {
  const get = (http, options?) => clientOf(http, { delay: 0, ...options })[form]();

  test('makes 4 requests, and fails with the last error itself', async () => {
    const { http, seen } = await serve(500, 500, 500, 503);
    const response = lastValueFrom(await get(http));
    await expect(response).rejects.toMatchObject({ isAxiosError: true, status: 503 });
    expect(seen.requests).toBe(4);
  });

  test('stops at a status that is not transient', async () => {
    const { http, seen } = await serve(503, 404);
    const response = lastValueFrom(await get(http, { includes: onTransientErrors.includes }));
    await expect(response).rejects.toMatchObject({ status: 404 });
    expect(seen.requests).toBe(2);
  });

  test('closes the request of an attempt that times out', async () => {
    const { http, seen } = await serve('stall', 200);
    expect((await lastValueFrom(await get(http, { attemptTimeout: 150 }))).data).toBe('body');
    await until(() => seen.dropped === 1);
    expect(seen.requests).toBe(2);
  });

  test('is recovered', async () => {
    const { http, seen } = await serve(503);
    const source = await get(http, { recover: (error) => of(error.status) });
    expect([await lastValueFrom(source), seen.requests]).toEqual([503, 4]);
  });

  test('is stopped by a breaker that opens', async () => {
    const { http, seen } = await serve(503);
    const breaker = new CircuitBreaker({ minimumCalls: 2 });
    await expect(lastValueFrom(await get(http, { guards: [breaker] }))).rejects.toThrow();
    expect([seen.requests, breaker.snapshot().state]).toEqual([2, 'open']);
  });

  test('counts firstValueFrom as one success', async () => {
    const { http } = await serve(200);
    const [listener, breaker] = [recorder(), new CircuitBreaker()];
    await firstValueFrom(await get(http, { listeners: [listener], guards: [breaker] }));
    expect(listener.events).toEqual(['onRetryableExecution:0']);
    expect(breaker.snapshot()).toMatchObject({ calls: 1, failures: 0 });
  });

  test('unsubscribing during a request closes it, and frees its slot', async () => {
    const { http, seen } = await serve('stall', 200);
    const source = await get(http, { guards: [new ConcurrencyLimiter(1)] });
    const subscription = source.subscribe();
    await until(() => seen.requests === 1);
    subscription.unsubscribe();
    await until(() => seen.dropped === 1);
    expect([(await lastValueFrom(source)).status, seen.requests]).toEqual([200, 2]);
  });

  test('unsubscribing during a wait ends the run', async () => {
    const { http, seen } = await serve(503);
    const listener = { onBackOff: () => subscription.unsubscribe() };
    const subscription = (await get(http, { listeners: [listener] })).subscribe();
    await until(() => subscription.closed);
    await wait(20);
    expect(seen.requests).toBe(1);
  });

  test('unsubscribing in a guard’s queue sends nothing', async () => {
    const { http, seen } = await serve(200);
    const limiter = new ConcurrencyLimiter(1);
    const source = await get(http, { guards: [limiter] });
    await limiter.execute(() => source.subscribe().unsubscribe());
    await lastValueFrom(source);
    expect(seen.requests).toBe(1);
  });

  test('unsubscribing during recover closes its request', async () => {
    const { http, seen } = await serve(503, 'stall');
    const source = await get(http, { maxRetries: 0, recover: () => http.get('/spare') });
    const subscription = source.subscribe();
    await until(() => seen.requests === 2);
    subscription.unsubscribe();
    await until(() => seen.dropped > 0);
    expect(seen).toEqual({ requests: 2, dropped: 1 });
  });
});
