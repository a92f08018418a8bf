// Which refusals a learning limiter takes for a quota, and which for a matter of one call.

import { RateLimiter, retry } from '@retrykit/core';
import { settle, useFakeClock, wait } from '@retrykit/test-support';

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

describe('refusals that go on however low the rate falls', () => {
  /** Whether the limiter ever lets go of a limit that it has held for 40 requests. */
  async function dropsLimit(oneIn) {
    const limiter = new RateLimiter();
    let [requests, heldFor, hasDropped] = [0, 0, false];
    function request() {
      hasDropped ||= heldFor > 40 && !isLimiting(limiter);
      heldFor = isLimiting(limiter) ? heldFor + 1 : 0;
      const isRefused = ++requests > 200 && (requests <= 203 || requests % oneIn === 0);
      return wait(20).then(isRefused ? refuse : pass);
    }
    await settle(Promise.all(Array.from({ length: 5 }, () => call(limiter, 200, request))));
    return hasDropped;
  }

  test('are strays if they are rare', async () => expect(await dropsLimit(20)).toBe(true));

  test('are a quota if they are frequent', async () => expect(await dropsLimit(8)).toBe(false));
});
