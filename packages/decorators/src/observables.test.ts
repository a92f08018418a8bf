import { CircuitBreaker, ConcurrencyLimiter } from '@retrykit/core';
import { ConcurrencyLimit, currentAttempt, Retryable } from '@retrykit/decorators';
import { defer, firstValueFrom, from, Observable, of, Subject } from 'rxjs';
import { failing, flaky, recorder, settle, useFakeClock, wait } from '@retrykit/test-support';

useFakeClock();

const cold = (work) => defer(() => of(work()));

function clientWith(options = {}) {
  class Client {
    calls = 0;
    @Retryable(options)
    plain(make) {
      this.calls++;
      return make();
    }
    @Retryable(options)
    async declaredAsync(make) {
      this.calls++;
      return make();
    }
  }
  return new Client();
}

describe.each(['plain', 'declaredAsync'])('an Observable from a %s method', (name) => {
  const firstOf = (client, make) =>
    settle(Promise.resolve(client[name](make)).then(firstValueFrom));

  test.each([
    ['cold', cold],
    ['hot', (work) => from((async () => work())())],
  ])('is retried by calling the method again, also a %s one', async (_kind, toSource) => {
    const [client, work] = [clientWith(), failing()];
    expect((await firstOf(client, () => toSource(work))).error).toBe(work.errors[3]);
    expect([client.calls, work.times]).toEqual([4, [0, 1000, 2000, 3000]]);
  });

  test('is a real Observable, and each subscription is a run of its own', async () => {
    const [client, work] = [clientWith(), flaky('a')];
    const source = await client[name](() => cold(work));
    expect([source.constructor, work.times]).toEqual([Observable, []]);
    await settle(firstValueFrom(source).then(() => firstValueFrom(source)));
    expect([client.calls, work.times]).toEqual([3, [0, 1000, 1000]]);
  });

  test('is one run to listeners', async () => {
    const listener = recorder();
    expect((await firstOf(clientWith({ listeners: [listener] }), () => of(1))).value).toBe(1);
    expect(listener.events).toEqual(['onRetryableExecution:0']);
  });

  test('has one idempotencyKey in all its attempts', async () => {
    const [keys, work] = [new Set(), failing()];
    await firstOf(clientWith(), () => (keys.add(currentAttempt().idempotencyKey), cold(work)));
    expect([keys.size, work.times.length]).toEqual([1, 4]);
  });

  test('is recovered with the call’s arguments', async () => {
    const make = () => cold(failing());
    const recover = (error, ...args) => of([error.message, args]);
    expect((await firstOf(clientWith({ recover }), make)).value).toEqual(['failure 1', [make]]);
  });
});

test('an Observable in a promise is one run to guards, which may have room for only one', async () => {
  const breaker = new CircuitBreaker();
  const client = clientWith({ guards: [breaker, new ConcurrencyLimiter(1, { policy: 'reject' })] });
  expect(await firstValueFrom(await client.declaredAsync(() => of(1)))).toBe(1);
  expect(breaker.snapshot().calls).toBe(1);
});

test('@ConcurrencyLimit below it holds a slot for each subscription', async () => {
  class Client {
    @Retryable()
    @ConcurrencyLimit(1)
    async load() {
      return defer(() => wait(100).then(() => performance.now()));
    }
  }
  const client = new Client();
  const load = () => client.load().then(firstValueFrom);
  expect((await settle(Promise.all([load(), load()]))).value).toEqual([100, 200]);
});

test('a Subject in a promise stays itself', async () => {
  const subject = new Subject();
  expect(await clientWith().declaredAsync(() => subject)).toBe(subject);
});

test('an Observable from recover is not retried', async () => {
  const [work, spare] = [failing(), failing()];
  const client = clientWith({ recover: () => cold(spare) });
  const { error } = await settle(client.declaredAsync(work).then(firstValueFrom));
  expect([error, work.times.length, spare.times.length]).toEqual([spare.errors[0], 4, 1]);
});
