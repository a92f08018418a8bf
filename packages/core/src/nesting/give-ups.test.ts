import { retry } from '@retrykit/core';
import { remainingTime, withRetryScope } from '@retrykit/core/scope';
import { currentAttempt } from '@retrykit/decorators';
import { failing, settle, useFakeClock, wait } from '@retrykit/test-support';

useFakeClock();

async function attemptsOf(work) {
  const operation = jest.fn(work);
  await settle(retry(operation, { retryNested: false, maxRetries: 1 }));
  return operation.mock.calls.length;
}
const failWith = (error) => () => Promise.reject(error);

test.each([
  ['true', 1],
  ['false', 2],
])('x-retries-exhausted: %s allows %d attempts', async (value, attempts) =>
  expect(await attemptsOf(failWith({ headers: { 'x-retries-exhausted': value } }))).toBe(attempts),
);

test.each([
  ['down', 1],
  ['other', 2],
])(
  'after a linked run gave up on the text "down", %j allows %d attempts',
  async (thrown, attempts) => {
    const work = async ({ signal }) => {
      await retry(failWith('down'), { signal }).catch(() => {});
      await retry(failing(), { signal }).catch(() => {});
      throw thrown;
    };
    expect(await attemptsOf(work)).toBe(attempts);
  },
);

test('a new error that holds the response of an inner run’s error is final', async () => {
  const work = () =>
    retry(failWith({ response: {} })).catch(({ response }) => Promise.reject({ response }));
  expect(await attemptsOf(work)).toBe(1);
});

test('a give-up reaches the attempt around a scope', async () => {
  const work = () => withRetryScope({}, () => retry(failing(), { maxRetries: 0 }));
  expect(await withRetryScope({}, () => attemptsOf(work))).toBe(1);
});

test('work that outlives an inner scope keeps the limit of the outer one', async () => {
  const left = withRetryScope({ timeout: 100 }, () => {
    let later;
    withRetryScope({ timeout: 10 }, () => void (later = wait(5).then(remainingTime)));
    return later;
  });
  expect((await settle(left)).value).toBe(95);
});

test('outside any scope or method there is no current attempt', () =>
  expect(currentAttempt).toThrow('works only in a @Retryable method'));
