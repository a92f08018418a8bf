import { ConcurrencyLimiter, InvocationRejectedError, perKey, RetryBudget } from '@retrykit/core';
import { ConcurrencyLimit, currentAttempt, Retryable } from '@retrykit/decorators';
import { failing, flaky, settle, useFakeClock, wait } from '@retrykit/test-support';

useFakeClock();

const startTime = async () => {
  const startedAt = performance.now();
  await wait(100);
  return startedAt;
};

test('counts per instance, or across all that share a limiter', async () => {
  const limiter = new ConcurrencyLimiter(1);
  class Client {
    @ConcurrencyLimit('2')
    load() {
      return startTime();
    }
    @ConcurrencyLimit(limiter)
    save() {
      return startTime();
    }
  }
  const [a, b] = [new Client(), new Client()];
  const { value } = await settle(
    Promise.all([a.load(), a.load(), a.load(), b.load(), a.save(), b.save()]),
  );
  expect(value).toEqual([0, 0, 100, 0, 0, 100]);
});

test('can reject, and a signal argument cancels a wait', async () => {
  class Client {
    @ConcurrencyLimit(1, { maxQueue: 1 })
    async load() {
      return startTime();
    }
  }
  const [client, controller] = [new Client(), new AbortController()];
  const calls = [client.load(), client.load({ signal: controller.signal }), client.load()];
  controller.abort('stop');
  const { value } = await settle(Promise.all(calls.map((call) => call.catch((error) => error))));
  expect(value).toEqual([0, 'stop', expect.any(InvocationRejectedError)]);
});

test('under @Retryable frees its slot during a back-off, and above it holds it', async () => {
  class Client {
    @Retryable()
    @ConcurrencyLimit(1)
    async inside(work) {
      return [work(), currentAttempt().retryCount, performance.now()];
    }
    @ConcurrencyLimit(1)
    @Retryable()
    async outside(work) {
      return [work(), currentAttempt().retryCount, performance.now()];
    }
  }
  const client = new Client();
  const calls = ['inside', 'outside'].flatMap((name) => [
    client[name](flaky('a')),
    client[name](flaky()),
  ]);
  expect((await settle(Promise.all(calls))).value.map(String)).toEqual([
    'ok,1,1000',
    'ok,0,0',
    'ok,1,1000',
    'ok,0,1000',
  ]);
});

test('a class’s @Retryable covers it, and time in the queue does not count against an attempt', async () => {
  const started = [];
  const limiter = new ConcurrencyLimiter(1);
  @Retryable({ attemptTimeout: 150, delay: 0 })
  class Queued {
    @ConcurrencyLimit(limiter)
    pay() {
      return Promise.resolve(started.push(currentAttempt().retryCount));
    }
  }
  await settle(Promise.all([limiter.execute(() => wait(200)), new Queued().pay()]));
  expect(started).toEqual([0]);
});

test('guards work from the decorator as from the template', async () => {
  const work = failing();
  class Client {
    @Retryable({ guards: [new RetryBudget({ ratio: 1, minPerSecond: 0 })] })
    async load() {
      work();
    }
  }
  expect((await settle(new Client().load())).error).toBe(work.errors[1]);
  expect(work.times).toHaveLength(2);
});

test('a caller’s attempt does not stand in for the signal of a method of the same name', async () => {
  const saved = [];
  class Repository {
    @ConcurrencyLimit(1)
    async save(id) {
      await wait(100, saved.push(id));
    }
  }
  const [repository, controller] = [new Repository(), new AbortController()];
  class Service {
    @Retryable({ maxRetries: 0 })
    async save(id) {
      return repository.save(id, controller.signal);
    }
  }
  const calls = Promise.allSettled([repository.save('first'), new Service().save('aborted')]);
  controller.abort();
  await settle(calls);
  expect(saved).toEqual(['first']);
});

test('600 calls at 20% overload all succeed, each at its first attempt', async () => {
  const work = jest.fn(() => wait(100));
  class Client {
    @Retryable({ attemptTimeout: 500 })
    @ConcurrencyLimit(5)
    async load() {
      await work();
    }
  }
  const client = new Client();
  const calls = Array.from({ length: 600 }, (_, index) =>
    wait((index * 1000) / 60).then(() => client.load()),
  );
  expect([(await settle(Promise.all(calls))).value.length, work.mock.calls.length]).toEqual([
    600, 600,
  ]);
});

test('with a decorator in between, an attempt that timed out in the queue never runs', async () => {
  function Between(first, _key, descriptor) {
    const method = descriptor?.value ?? first;
    async function value(...args) {
      return method.apply(this, args);
    }
    return descriptor ? { ...descriptor, value } : value;
  }
  const [limiter, started] = [new ConcurrencyLimiter(1), []];
  class Queued {
    @Retryable({ attemptTimeout: 150, delay: 0 })
    @Between
    @ConcurrencyLimit(limiter)
    async pay() {
      started.push(currentAttempt().retryCount);
    }
  }
  await settle(Promise.all([limiter.execute(() => wait(200)), new Queued().pay()]));
  expect(started).toEqual([1]);
});

test('the class form refuses a limiter among its guards', () => {
  const decorate = Retryable({ guards: [new ConcurrencyLimiter(1)] });
  expect(() => decorate(class Client {})).toThrow('would deadlock on a ConcurrencyLimiter');
});

test('key may be a function of the instance and the arguments', async () => {
  const limiters = perKey(() => new ConcurrencyLimiter(1));
  function key(tenant) {
    return tenant && `${this.region} ${tenant}`;
  }
  class Client {
    region = 'eu';
    @Retryable({ guards: [limiters], key })
    load(_tenant) {
      return startTime();
    }
  }
  const { value } = await settle(Promise.all([1, 2, 1, null].map((id) => new Client().load(id))));
  expect([value, limiters.entries().map(([name]) => name)]).toEqual([
    [0, 0, 100, 0],
    ['eu 1', 'eu 2', ''],
  ]);
});

test('-1 is no limit, as in Spring', async () => {
  class Client {
    @ConcurrencyLimit(-1)
    load() {
      return startTime();
    }
  }
  const client = new Client();
  expect((await settle(Promise.all([client.load(), client.load()]))).value).toEqual([0, 0]);
});
