import { ConcurrencyLimiter, InvocationRejectedError, RetryBudget } from '@retrykit/core';
import { ConcurrencyLimit, currentAttempt, Retryable } from '@retrykit/decorators';
import { failing, flaky, settle, useFakeClock, wait } from '../../core/test/support';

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

test('a class’s @Retryable covers it, and an attempt that timed out in the queue never runs', async () => {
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
  expect(started).toEqual([1]);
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
