import { CircuitBreaker, ConcurrencyLimiter } from '@retrykit/core';
import { ConcurrencyLimit, currentAttempt, Retryable } from '@retrykit/decorators';
import { defer, firstValueFrom, from, map, Observable, of, Subject } from 'rxjs';
import { failing, flaky, recorder, settle, useFakeClock, wait } from '@retrykit/test-support';

useFakeClock();

const cold = (work) => defer(() => of(work()));

function clientWith(options?) {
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

  test('is one run to listeners and guards, which may have room for only one', async () => {
    const [listener, breaker] = [recorder(), new CircuitBreaker()];
    const guards = [breaker, new ConcurrencyLimiter(1, { policy: 'reject' })];
    const client = clientWith({ listeners: [listener], guards });
    const source = client[name](() => of(1));
    expect(await firstValueFrom(name === 'plain' ? source : await source)).toBe(1);
    expect([listener.events, breaker.snapshot().calls]).toEqual([['onRetryableExecution:0'], 1]);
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

test('a method that is known to give an Observable gives one even if it throws or is held back', async () => {
  const [limiter, breaker] = [
    new ConcurrencyLimiter(1),
    new CircuitBreaker({ minimumCalls: 9, failureRate: 0.1 }),
  ];
  const client = clientWith({ guards: [breaker, limiter] });
  await firstValueFrom(client.plain(() => of(1)));
  const work = flaky('a');
  expect(await settle(firstValueFrom(client.plain(() => of(work()))))).toEqual({
    value: 'ok',
    at: 1000,
  });
  void limiter.execute(() => wait(50));
  expect(await settle(firstValueFrom(client.plain(() => of(2)).pipe(map(String))))).toEqual({
    value: '2',
    at: 1050,
  });
  for (let i = 0; i < 9; i++) await breaker.execute(failing()).catch(() => {});
  const refused = client.plain(() => of(3));
  for (const _subscription of [1, 2]) {
    await expect(firstValueFrom(refused)).rejects.toMatchObject({ name: 'CircuitOpenError' });
  }
});

test('a method that is held back at its very first call takes a subscriber, but no pipe', async () => {
  const guards = [{ admit: () => wait(50).then(() => ({ settle() {} })) }];
  expect(() =>
    clientWith({ guards })
      .plain(() => of(1))
      .pipe(map(String)),
  ).toThrow('Declare its return type');
  const client = clientWith({ guards });
  expect((await settle(firstValueFrom(client.plain(() => of(1))))).value).toBe(1);
  expect(client.plain(() => of(1))).toBeInstanceOf(Observable);
  jest.clearAllTimers();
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

test('what a method that gives Observables throws is retried by the subscription alone', async () => {
  const [client, work] = [clientWith(), failing()];
  client.plain(() => of(1));
  client.plain(work).subscribe().unsubscribe();
  await settle(wait(5000));
  expect(work.times).toEqual([0]);

  const [early, late] = [flaky('a', 'b', 'c'), failing()];
  await settle(firstValueFrom(client.plain(() => (early(), cold(late)))));
  expect([early.times.length, late.times.length]).toEqual([4, 1]);
});

test('an Observable from recover is not retried', async () => {
  const [work, spare] = [failing(), failing()];
  const client = clientWith({ recover: () => cold(spare) });
  const { error } = await settle(client.declaredAsync(work).then(firstValueFrom));
  expect([error, work.times.length, spare.times.length]).toEqual([spare.errors[0], 4, 1]);
});

describe('a call that a guard holds back, of a method that has given an Observable', () => {
  async function held(produce) {
    let delay = 0;
    const permit = { settle() {} };
    class Client {
      @Retryable({ guards: [{ admit: () => (delay ? wait(delay).then(() => permit) : permit) }] })
      get() {
        return produce();
      }
    }
    new Client().get();
    delay = 10;
    return new Client().get();
  }

  test('calls the method once for each subscription', async () => {
    let calls = 0;
    const source = await held(() => of(++calls));
    const first = await settle(firstValueFrom(source));
    expect([first.value, (await settle(firstValueFrom(source))).value]).toEqual([2, 3]);
  });

  test('does not subscribe for a caller that has left', async () => {
    const start = jest.fn(() => of(1));
    (await held(() => defer(start))).subscribe().unsubscribe();
    await jest.runAllTimersAsync();
    expect(start).not.toHaveBeenCalled();
  });
});
