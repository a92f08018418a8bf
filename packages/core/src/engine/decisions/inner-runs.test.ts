// Which give-ups reach an outer run through a run in between.

import { retry, RetryTemplate } from '@retrykit/core';
import { createRetryingFetch } from '@retrykit/http';
import { abortAfter, failing, settle, useFakeClock } from '@retrykit/test-support';
import { stubFetch } from '@retrykit/test-support/http';

useFakeClock();

const URL = 'http://127.0.0.1/';
const fetchOf = (options?) =>
  createRetryingFetch({ fetch: stubFetch(503), initialInterval: 100, ...options });
const refusing = (wanted) => {
  let waits = 0;
  return {
    admit: (step) => (step === 'wait' && ++waits >= wanted ? { reason: 'no' } : { settle() {} }),
  };
};

async function outerAttempts(work) {
  const operation = jest.fn(work);
  await settle(retry(operation, { retryNested: false, maxRetries: 1, delay: 0 }));
  return operation.mock.calls.length;
}

test.each([
  ['used up its attempts', () => ({ maxAttempts: 2 }), 1],
  ['used up its time on retries', () => ({ maxDuration: 200 }), 1],
  ['had no time for a retry', () => ({ maxDuration: 10 }), 2],
  ['was stopped by a guard after a retry', () => ({ guards: [refusing(2)] }), 2],
])(
  'an unlinked run around one whose fetch %s makes the right attempts',
  async (_end, optionsOf, attempts) => {
    const failAfterFetch = ({ signal }) =>
      fetchOf(optionsOf())(URL, { signal }).then(() => Promise.reject(new Error('own')));
    const middle = jest.fn(failAfterFetch);
    expect(await outerAttempts(() => retry(middle, { retryNested: false }))).toBe(attempts);
    expect(middle).toHaveBeenCalledTimes(attempts);
  },
);

test('a linked run that was drained stops no outer run', async () => {
  const drain = abortAfter(5);
  expect(await outerAttempts(({ signal }) => retry(failing(), { signal, drain }))).toBe(2);
});

test('only the last error of a linked run is final', async () => {
  const work = ({ signal }) => {
    const inner = failing();
    return retry(inner, { signal }).catch(() => Promise.reject(inner.errors[0]));
  };
  expect(await outerAttempts(work)).toBe(2);
});

test('a linked run that returns something else than its fetch’s response stops nothing', async () => {
  const fallBack = ({ signal }) => fetchOf()(URL, { signal }).then(() => 'cached');
  const work = ({ signal }) =>
    retry(fallBack, { signal }).then(() => Promise.reject(new Error('own')));
  expect(await outerAttempts(work)).toBe(2);
});

test('a run that an inner give-up ends calls its recover', async () => {
  const run = retry(({ signal }) => retry(failing(), { signal }), {
    retryNested: false,
    recover: () => 'recovered',
  });
  expect((await settle(run)).value).toBe('recovered');
});

test('an inner give-up calls no recover of a run whose policy does not retry that error', async () => {
  const template = new RetryTemplate({ retryNested: false, predicate: () => false });
  const run = template.execute(({ signal }) => retry(failing(), { signal }), {
    recover: () => 'recovered',
  });
  expect((await settle(run)).error).toMatchObject({
    reason: 'not-retryable',
    explanation: expect.stringContaining('predicate'),
  });
});

test('a linked run that returns its fetch’s last response passes that give-up on', async () => {
  const work = ({ signal }) =>
    retry(({ signal }) => fetchOf()(URL, { signal }), { signal }).then(() =>
      Promise.reject(new Error('own')),
    );
  expect(await outerAttempts(work)).toBe(1);
});
