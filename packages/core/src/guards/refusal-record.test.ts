// Which refusals a learning limiter takes for a quota, and which for a matter of one call.

import { RateLimiter, retry } from '@retrykit/core';
import { flaky, settle, useFakeClock, wait } from '@retrykit/test-support';

useFakeClock();

const TOO_MANY = { status: 429 };
const pass = () => {};
const refuse = () => Promise.reject(TOO_MANY);
const isLimiting = (limiter) => limiter.snapshot().rate < Infinity;

async function call(limiter, count, operation) {
  for (let made = 0; made < count; made++) {
    await wait(10);
    await limiter.execute(operation).catch(() => {});
  }
}

/** One call that is refused at each attempt. */
const insist = (limiter, options, operation = refuse) =>
  retry(operation, { guards: [limiter], ...options }).catch(() => {});

describe('a call that is refused again', () => {
  async function after({ accepted, refused = 0, delay = 2000, operation = refuse }) {
    const limiter = new RateLimiter();
    await settle(call(limiter, 30, pass));
    const others = call(limiter, accepted, pass).then(() => call(limiter, refused, refuse));
    await settle(Promise.all([insist(limiter, { maxRetries: 1, delay }, operation), others]));
    return limiter;
  }

  test.each([
    ['four others passed meanwhile', { accepted: 4 }, false],
    ['eight others passed, and one was refused', { accepted: 8, refused: 1 }, false],
    ['only three others passed', { accepted: 3 }, true],
    ['four others passed, and two were refused', { accepted: 4, refused: 2 }, true],
    ['its refusals are over ten seconds apart', { accepted: 4, delay: 11_000 }, true],
  ])('if %s (%j), leaves a limit: %s', async (_case, trouble, expected) =>
    expect(isLimiting(await after(trouble))).toBe(expected),
  );

  test.each([
    [4, 0],
    [3, 5000],
  ])('beside %i that pass, pauses the others for %i ms with its hint', async (accepted, pause) => {
    const errors = [TOO_MANY, { ...TOO_MANY, headers: { 'retry-after': '5' } }];
    const limiter = await after({ accepted, operation: () => Promise.reject(errors.shift()) });
    expect(limiter.snapshot().pausedFor).toBe(pause);
  });
});

test.each([
  [4, 3, false],
  [3, 3, true],
  [4, 2, true],
])(
  'a lone caller that has %i calls pass, and then one refused %i times, stays limited: %s',
  async (passed, attempts, expected) => {
    const limiter = new RateLimiter();
    await settle(call(limiter, passed, pass));
    await settle(insist(limiter, { maxRetries: attempts - 1, delay: 100 }));
    await settle(call(limiter, 1, pass));
    expect(isLimiting(limiter)).toBe(expected);
  },
);

describe('after a lone caller’s call was always refused', () => {
  async function afterBadCall() {
    const limiter = new RateLimiter();
    await settle(call(limiter, 9, pass));
    await settle(insist(limiter, { maxRetries: 3, delay: 100 }));
    await settle(call(limiter, 9, pass));
    return limiter;
  }
  async function isLimitingAfter(limiter, badCalls) {
    for (let count = 0; count < badCalls; count++) {
      await settle(insist(limiter, { maxRetries: 3, delay: 100 }));
    }
    return isLimiting(limiter);
  }

  test('the next such call sets no limit', async () =>
    expect(await isLimitingAfter(await afterBadCall(), 1)).toBe(false));

  test('two such calls in a row set a limit', async () =>
    expect(await isLimitingAfter(await afterBadCall(), 2)).toBe(true));

  test('one such call sets a limit, if a refused call has passed at its retry since', async () => {
    const limiter = await afterBadCall();
    await settle(retry(flaky({ status: 429 }), { guards: [limiter], delay: 100 }));
    await settle(call(limiter, 20, pass));
    expect(await isLimitingAfter(limiter, 1)).toBe(true);
  });
});

describe('refusals that go on however low the rate falls', () => {
  /** Five callers make requests. Gives whether each of those after the 200th found a limit. */
  async function limitsOf(count, isRefused, error = { status: 429 }) {
    const [limiter, limits] = [new RateLimiter(), []];
    function request() {
      const number = limits.push(isLimiting(limiter)) - 200;
      return wait(20).then(() => number > 0 && isRefused(number) && Promise.reject(error));
    }
    await settle(Promise.all(Array.from({ length: 5 }, () => call(limiter, count / 5, request))));
    return limits.slice(200);
  }
  const everyNth = (nth) => (number) => number % nth === 1;

  test.each([5, 8, 12])('are ignored if they hit 1 request in %d', async (nth) => {
    const limits = await limitsOf(600, everyNth(nth));
    expect([limits[5 * nth], limits.slice(200).includes(true)]).toEqual([true, false]);
  });

  test('are a quota if they hit 1 request in 3', async () =>
    expect((await limitsOf(300, everyNth(3))).slice(20)).not.toContain(false));

  test('are a quota if they come with a hint', async () => {
    const hinted = { status: 429, headers: { 'retry-after-ms': '1' } };
    expect((await limitsOf(400, everyNth(8), hinted)).slice(20)).not.toContain(false);
  });

  test('are a quota again once they have become much more frequent', async () => {
    const limits = await limitsOf(600, (number) => everyNth(number < 300 ? 8 : 2)(number));
    expect([limits[310], limits.slice(360).includes(false)]).toEqual([false, false]);
  });

  test('are judged again after two minutes', async () => {
    const limiter = new RateLimiter();
    let requests = 0;
    const request = () => wait(20).then(++requests % 8 === 0 ? refuse : pass);
    const limitsAfter = async (millis) => {
      jest.advanceTimersByTime(millis);
      await settle(call(limiter, 8, request));
      return isLimiting(limiter);
    };
    await settle(call(limiter, 200, request));
    expect([await limitsAfter(100_000), await limitsAfter(20_000)]).toEqual([false, true]);
  });
});
