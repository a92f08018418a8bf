import { withRetryScope } from '@retrykit/core/scope';
import { currentAttempt, Retryable } from '@retrykit/decorators';
import { failing, settle, useFakeClock, wait } from '@retrykit/test-support';

useFakeClock();

/** As a transaction's decorator does. */
function AwaitsFirst(first, _key, descriptor) {
  const method = descriptor?.value ?? first;
  async function value(...args) {
    await wait(1);
    return method.apply(this, args);
  }
  return descriptor ? { ...descriptor, value } : value;
}

class Client {
  @Retryable()
  async outer(work) {
    await this.inner(work);
  }
  @Retryable()
  @AwaitsFirst
  async inner(work) {
    const before = currentAttempt();
    await wait(1);
    return work(before, currentAttempt());
  }
}

test('decorated methods obey a scope', async () => {
  const attemptsUnder = async (options) => {
    const work = failing();
    await settle(withRetryScope(options, () => new Client().outer(work)));
    return work.times.length;
  };
  expect([
    await attemptsUnder({ retryNested: false }),
    await attemptsUnder({ timeout: 1500 }),
  ]).toEqual([4, 2]);
});

test('currentAttempt() works after an await, and under a decorator that awaits first', async () => {
  const seen = [];
  const work = (before, after) =>
    seen.push([before === after, after.retryCount]) > 1 || failing()();
  await settle(withRetryScope({}, () => new Client().outer(work)));
  expect(seen).toEqual([
    [true, 0],
    [true, 1],
  ]);
  expect(() => withRetryScope({}, currentAttempt)).toThrow('only in a @Retryable method');
});
