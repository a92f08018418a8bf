// Which runs retry after an unkeyed request inside them has succeeded, or an inner run used its key.

import { BackOff, Hedge, retry, retryBatch, RetryPolicy, RetryTemplate } from '@retrykit/core';
import { outsideRetryScope, withRetryScope } from '@retrykit/core/scope';
import { currentAttempt, Retryable } from '@retrykit/decorators';
import { createRetryingFetch } from '@retrykit/http';
import { collect, hang, settle, useFakeClock, wait } from '@retrykit/test-support';
import { stubFetch } from '@retrykit/test-support/http';

useFakeClock();

const template = new RetryTemplate();
const fail = () => Promise.reject(new Error('failed'));

function poster(...replies) {
  const stub = stubFetch(...replies);
  const fetch = createRetryingFetch({ fetch: stub });
  const post = (init?) => fetch('http://127.0.0.1/pay', { method: 'POST', ...init });
  return Object.assign(post, { calls: stub.calls });
}

/** An inner run that sends its key to a server which honours it. */
function charger(status) {
  const calls = [];
  const charge = (options?) =>
    retry(({ idempotencyKey }) => {
      if (!calls.includes(idempotencyKey)) calls.push(idempotencyKey);
      return status === 200 ? 'charged' : fail();
    }, options);
  return Object.assign(charge, { calls });
}

describe.each([
  ['an unkeyed POST', poster, /not safe to repeat has been carried out/],
  ['an inner run that read its key', charger, /outermost run’s key, or .* from the data/],
])('after %s has succeeded', (_what, make, explanation) => {
  /** Sends and fails, until the sixth attempt succeeds. */
  const untilSixth =
    (send) =>
    ({ retryCount }) =>
      send().then(() => (retryCount < 5 ? fail() : 'done'));

  test('an error is not retried or recovered, and the run says why', async () => {
    const send = make(200);
    const { error } = await settle(template.execute(() => send().then(fail), { recover: () => 1 }));
    expect([send.calls.length, error.reason]).toEqual([1, 'not-retryable']);
    expect(error.explanation).toMatch(explanation);
  });

  test('an attempt’s timeout is not retried', async () => {
    const send = make(200);
    await settle(retry(() => send().then(hang), { attemptTimeout: 10 }));
    expect(send.calls).toHaveLength(1);
  });

  test.each([
    ['options', { maxRetries: Infinity }],
    ['text', { maxRetries: 'Infinity' }],
    ['a back-off', { maxRetries: Infinity, backOff: { start: () => ({ nextBackOff: () => 1 }) } }],
    ['a built policy', RetryPolicy.builder().maxRetries(Infinity).build()],
    ['withMaxRetries', RetryPolicy.withMaxRetries(Infinity)],
  ])('a loop with no limit goes on, given as %s', async (_how, options) => {
    expect((await settle(retry(untilSixth(make(200)), options))).value).toBe('done');
  });

  test.each([
    ['its own timeout', (operation) => retry(operation, { maxRetries: Infinity, timeout: '1h' })],
    [
      'only a timeout',
      (operation) => retry(operation, { backOff: BackOff.fixed(1), timeout: '1h' }),
    ],
    [
      'a scope’s timeout',
      (operation) =>
        withRetryScope({ timeout: '1h' }, () => retry(operation, { maxRetries: Infinity })),
    ],
  ])('a run that is limited by %s stops', async (_limit, run) => {
    const send = make(200);
    await settle(run(untilSixth(send)));
    expect(send.calls).toHaveLength(1);
  });

  test('a result that is rejected is retried, and so is a later attempt that sends nothing', async () => {
    const send = make(200);
    const poll = ({ retryCount }) => (retryCount === 1 ? fail() : send().then(() => retryCount));
    const { value } = await settle(retry(poll, { retryIfResult: (count) => count < 3 }));
    expect([value, send.calls.length]).toEqual([3, 3]);
  });

  test('the items that a batch returns are sent again, but not those of a send that throws', async () => {
    const send = make(200);
    const answers = [[1, 2], [2]];
    const { error } = await settle(
      retryBatch([1, 2], () => send().then(() => answers.shift() ?? fail())),
    );
    expect([send.calls.length, error.remaining]).toEqual([3, [2]]);
  });

  test('progress releases what came before it, and not what comes after', async () => {
    const send = make(200);
    const operation = ({ reportProgress }) => {
      if (send.calls.length < 2) return send().then(reportProgress).then(fail);
      reportProgress();
      return send().then(fail);
    };
    await settle(retry(operation));
    expect(send.calls).toHaveLength(3);
  });

  test.each([
    ['progress', (send) => retry(({ reportProgress }) => send().then(reportProgress))],
    [
      'a rejected result',
      (send) => retry(() => send(), { maxRetries: 0, retryIfResult: () => true }),
    ],
    ['a loop', (send) => retry(() => send(), { maxRetries: Infinity })],
  ])('%s releases no outer run', async (_how, inner) => {
    const send = make(200);
    await settle(retry(() => inner(send).then(fail)));
    expect(send.calls).toHaveLength(1);
  });

  test('a stream is resumed, however often, but is not opened twice', async () => {
    const send = make(200);
    async function* open(items) {
      await send();
      yield* items;
      if (items[0] !== 'c') await send().then(fail);
    }
    const later = [[], ['b'], ['c']];
    const read = (first) =>
      withRetryScope({}, () =>
        collect(template.stream(() => open(first), { resume: () => open(later.shift()) })),
      );
    expect((await settle(read([]))).error.message).toBe('failed');
    expect((await settle(read(['a']))).value).toEqual(['a', 'b', 'c']);
  });

  test('a run that is not around it retries', async () => {
    const send = make(200);
    await settle(retry(() => outsideRetryScope(() => send()).then(fail)));
    expect(send.calls).toHaveLength(4);
  });

  test('a hedged run sends it once', async () => {
    const send = make(200);
    const slow = () =>
      wait(50)
        .then(() => send())
        .then(() => wait(50));
    await settle(withRetryScope({}, () => retry(slow, { hedge: new Hedge({ after: 10 }) })));
    expect(send.calls).toHaveLength(1);
  });
});

test.each([poster, charger])(
  'a loop with no limit stops for a request in doubt (%#)',
  async (make) => {
    const send = make(503);
    const operation = ({ retryCount }) => retryCount || send().then(fail);
    const { error } = await settle(retry(operation, { maxRetries: Infinity }));
    expect(error.message).toBe('failed');
  },
);

test('a loop with no limit goes on after its POST was refused, as in a restart', async () => {
  const refused = () =>
    Promise.reject(new TypeError('fetch failed', { cause: { code: 'ECONNREFUSED' } }));
  const post = poster(refused, refused, 200);
  expect((await settle(retry(() => post(), { maxRetries: Infinity }))).value.status).toBe(200);
});

test('a POST that has succeeded stops the run, though a later one had no effect', async () => {
  const post = poster(200, 404);
  await settle(retry(({ signal }) => post({ signal }).then(() => post({ signal }).then(fail))));
  expect(post.calls).toHaveLength(2);
});

test('progress releases a POST that the run knows of only by its response', async () => {
  const post = poster(200);
  async function operation({ reportProgress }) {
    await null;
    const response = await post();
    if (post.calls.length === 1) reportProgress();
    throw { response };
  }
  await settle(retry(operation));
  expect(post.calls).toHaveLength(2);
});

describe('an inner run’s key', () => {
  test('is sent by a decorated method in a scope only once for each order', async () => {
    const keys = new Set();
    class Shop {
      @Retryable()
      async order() {
        await wait(1);
        await this.charge();
        throw { code: '40001' };
      }
      @Retryable()
      async charge() {
        await wait(1);
        keys.add(currentAttempt().idempotencyKey);
      }
    }
    const orders = Array.from({ length: 8 }, () => withRetryScope({}, () => new Shop().order()));
    await settle(Promise.allSettled(orders));
    expect(keys.size).toBe(8);
  });

  test('stops an unlinked run that fails with the inner run’s error', async () => {
    const charge = charger(503);
    await settle(retry(() => wait(1).then(() => charge())));
    expect(charge.calls).toHaveLength(1);
  });

  test('stops an unlinked run whose timeout has aborted the inner run', async () => {
    const charge = charger(503);
    const operation = ({ signal }) =>
      wait(1).then(() => charge({ signal: AbortSignal.any([signal]) }));
    await settle(retry(operation, { attemptTimeout: 10 }));
    expect(charge.calls).toHaveLength(1);
  });

  test('in a scope stops no unrelated run that shares an error', async () => {
    const shared = new Error('shared');
    const unrelated = jest.fn(() => wait(10).then(() => Promise.reject(shared)));
    const keyed = () =>
      retry(({ idempotencyKey }) => Promise.reject(idempotencyKey && shared), { maxRetries: 0 });
    await settle(withRetryScope({}, () => Promise.allSettled([retry(unrelated), keyed()])));
    expect(unrelated).toHaveBeenCalledTimes(4);
  });

  test('stops nothing if it is not read, as when the outermost key is passed in', async () => {
    const [post, keys] = [poster(200), new Set()];
    await settle(
      retry(({ idempotencyKey }) => {
        keys.add(idempotencyKey);
        return retry(() => post({ idempotencyKey })).then(fail);
      }),
    );
    expect([post.calls.length, keys.size]).toEqual([4, 1]);
  });
});
