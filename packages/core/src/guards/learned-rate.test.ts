// Each rule by which a limiter with no `limit` finds one. `npm run test:simulations` checks how well
// they work together.

import { RateLimiter, retry } from '@retrykit/core';
import { abortAfter, settle, useFakeClock } from '@retrykit/test-support';

useFakeClock();

const TOO_MANY = { status: 429 };
const now = () => performance.now();
const pass = (millis) => jest.advanceTimersByTime(millis);
const rateOf = (limiter) => limiter.snapshot().rate;
const waitOf = (limiter, cost = 1) =>
  limiter.admit('first-attempt', { cost, remainingTime: 0 }).error?.retryAfter ?? 0;

/** Waits for a turn, and begins an attempt. */
async function begin(limiter, cost = 1) {
  const { value: permit } = await settle(Promise.resolve(limiter.admit('first-attempt', { cost })));
  permit.confirm();
  return permit;
}

async function succeed(limiter, count = 1, cost = 1) {
  for (let done = 0; done < count; done++) (await begin(limiter, cost)).settle('success');
}

async function refuse(limiter, cost = 1, error = TOO_MANY) {
  pass(1);
  (await begin(limiter, cost)).settle('failure', error);
}

/** Ends an attempt while another call waits. Gives the factor by which the rate grew. */
function growthAt(limiter, permit, ...report) {
  const [before, controller] = [rateOf(limiter), new AbortController()];
  limiter.admit('first-attempt', { signal: controller.signal }).catch(() => {});
  permit.settle(...report);
  controller.abort();
  return rateOf(limiter) / before;
}

/** A limiter whose server accepted a burst of this many attempts, and refused the last two. */
async function afterBurst(accepted = 20, cost = 1) {
  const limiter = new RateLimiter({ counts: 'cost' });
  await succeed(limiter, accepted, cost);
  const refused = [await begin(limiter, cost), await begin(limiter, cost)];
  for (const permit of refused) permit.settle('failure', TOO_MANY);
  return limiter;
}

describe('at the first refusals', () => {
  test('the rate is what the server has accepted, less each refusal of the same burst', async () => {
    const limiter = new RateLimiter();
    await succeed(limiter, 20);
    const refused = [await begin(limiter), await begin(limiter), await begin(limiter)];
    const rates = refused.map((permit) => (permit.settle('failure', TOO_MANY), rateOf(limiter)));
    expect(rates).toEqual([22, 21, 20]);
  });

  test('that is measured since the first attempt of the last minute', async () => {
    const limiter = new RateLimiter();
    pass(5000);
    await succeed(limiter, 20);
    pass(3999);
    await refuse(limiter);
    expect(rateOf(limiter)).toBe(5);
  });

  test('it is at least one attempt a second, whatever that costs', async () =>
    expect(rateOf(await afterBurst(0, 30))).toBe(30));

  test('with nothing accepted, one refusal sets no rate, but a second does', async () => {
    const limiter = new RateLimiter({ counts: 'cost' });
    await refuse(limiter, 10);
    expect(rateOf(limiter)).toBe(Infinity);
    await refuse(limiter, 10);
    expect([rateOf(limiter), waitOf(limiter)]).toEqual([8, 2000]);
  });

  test('after a lone one, each success doubles the rate, and the tenth lifts it', async () => {
    const limiter = new RateLimiter();
    await succeed(limiter, 20);
    await refuse(limiter);
    await succeed(limiter, 9);
    expect(rateOf(limiter)).toBe(20 * 2 ** 9);
    await succeed(limiter);
    expect(rateOf(limiter)).toBe(Infinity);
  });

  test('a success that began before the refusal does not count', async () => {
    const limiter = new RateLimiter();
    const early = await begin(limiter);
    await refuse(limiter);
    early.settle('success');
    expect(rateOf(limiter)).toBe(1);
  });
});

describe('after a burst', () => {
  test('attempts are evenly spaced, and one that is late may catch up by 5 ms', async () => {
    const [limiter, starts] = [await afterBurst(), []];
    for (let count = 0; count < 3; count++) await succeed(limiter).then(() => starts.push(now()));
    expect(starts).toEqual([0, 45, 95]);
  });

  test('a turn that is reserved delays the next, until it is given back', async () => {
    const limiter = await afterBurst();
    const reserved = limiter.admit('first-attempt', { cost: 2 });
    const waits = [waitOf(limiter)];
    limiter.admit('first-attempt', { cost: 3 }).catch(() => {});
    waits.push(waitOf(limiter));
    reserved.settle('unused');
    expect([...waits, waitOf(limiter)]).toEqual([100, 250, 150]);
  });

  test('a turn that was confirmed is not given back', async () => {
    const limiter = await afterBurst();
    (await begin(limiter)).settle('unused');
    expect(waitOf(limiter)).toBe(45);
  });

  test('only a success while calls wait raises the rate, by 5%', async () => {
    const limiter = await afterBurst();
    await succeed(limiter, 12);
    expect(rateOf(limiter)).toBe(20);
    expect(growthAt(limiter, await begin(limiter), 'success')).toBeCloseTo(1.05, 9);
    expect(growthAt(limiter, await begin(limiter), 'failure', { status: 500 })).toBe(1);
  });

  test.each([
    ['by at least 5%', 0, 0, 19],
    ['by at most 20%', 0, 10_000, 16],
    ['to what is accepted', 0, 1149, 20 / 1.15],
    ['by up to 20% after nine successes', 9, 10_000, 16],
    ['by only 5% after ten', 10, 10_000, 19],
  ])('a refusal lowers the rate %s', async (_how, successes, millis, rate) => {
    const limiter = await afterBurst();
    await succeed(limiter, successes);
    pass(millis);
    await refuse(limiter);
    expect(rateOf(limiter)).toBeCloseTo(rate, 9);
  });

  test('a refusal of an attempt from before that lowers it no further', async () => {
    const limiter = await afterBurst();
    const early = await begin(limiter);
    await refuse(limiter);
    early.settle('failure', TOO_MANY);
    expect(rateOf(limiter)).toBe(19);
  });

  test('the rate never falls below one attempt a minute', async () => {
    const limiter = await afterBurst(0, 6);
    for (let count = 0; count < 25; count++) await refuse(limiter, 6);
    expect(rateOf(limiter)).toBeCloseTo(0.1, 9);
  });
});

describe('refusals in a row', () => {
  test('double the gap, which a refusal after a success does not', async () => {
    const [inARow, apart] = [await afterBurst(), await afterBurst()];
    await refuse(inARow);
    expect(waitOf(inARow)).toBe(100);
    await succeed(apart);
    await refuse(apart);
    expect(waitOf(apart)).toBe(50);
  });

  test('end with any other answer, which brings the next attempt forward', async () => {
    const limiter = await afterBurst();
    await refuse(limiter);
    const probe = await begin(limiter);
    expect(waitOf(limiter)).toBe(100);
    probe.settle('failure', { status: 500 });
    expect(waitOf(limiter)).toBeCloseTo(1000 / 19);
  });
});

describe('a server that has accepted nothing', () => {
  async function afterRefusals(count) {
    const limiter = new RateLimiter();
    for (let done = 0; done < count; done++) await refuse(limiter);
    return limiter;
  }

  test('has shown no rate, so successes double it, and the tenth ends the limit', async () => {
    const [limiter, rates] = [await afterRefusals(12), []];
    while (rates.length < 10) rates.push(await succeed(limiter).then(() => rateOf(limiter)));
    expect(rates).toEqual([2, 4, 8, 16, 32, 64, 128, 256, 512, Infinity]);
  });

  test('gets an attempt every 8 s, or every second if calls cannot wait', async () => {
    const limiter = await afterRefusals(7);
    expect([waitOf(limiter), waitOf(limiter)]).toEqual([8000, 1000]);
  });

  test('lets a call with a deadline join a long queue, which may soon be served', async () => {
    const limiter = await afterRefusals(2);
    const call = () => retry(now, { guards: [limiter], timeout: '5s' });
    const { error } = await settle(Promise.all(Array.from({ length: 100 }, call)));
    expect(error).toBeUndefined();
  });
});

test.each([
  [5, 2],
  [6, 1],
])('after refusals up to attempt %d, a success multiplies the rate by %d', async (last, factor) => {
  const limiter = await afterBurst(last - 2);
  const before = rateOf(limiter);
  await succeed(limiter);
  expect(rateOf(limiter) / before).toBe(factor);
});

test('a call that is aborted in the queue counts as one that could not wait', async () => {
  const limiter = new RateLimiter();
  for (let done = 0; done < 7; done++) await refuse(limiter);
  const refusedAt = now();
  await settle(limiter.execute(now, { signal: abortAfter(10) }).catch(() => {}));
  expect((await settle(limiter.execute(now))).value).toBe(refusedAt + 1000);
});

describe('near a known limit, a success while calls wait', () => {
  const hinted = { status: 429, headers: { 'retry-after-ms': '1' } };

  test.each([
    ['adds 0.5% a second', 1, 20, TOO_MANY, 0.005 / 19],
    ['whatever an attempt costs', 10, 20, TOO_MANY, 0.005 / 19],
    ['and a fifth of that if refusals have a hint', 1, 20, hinted, 0.001 / 19],
  ])('%s', async (_how, cost, accepted, refusal, growth) => {
    const limiter = await afterBurst(accepted, cost);
    await refuse(limiter, cost, refusal);
    pass(1000);
    const factor = growthAt(limiter, await begin(limiter, cost), 'success');
    expect(factor - 1).toBeCloseTo(growth * 2 ** (1 / 30), 9);
  });

  test.each([
    ['every 30 successes', 20, TOO_MANY, 0.005, () => 2],
    ['but at most every 2 s', 100, TOO_MANY, 0.005, (millis) => millis / 2000],
    ['or 5 s with hints', 100, hinted, 0.001, (millis) => millis / 5000],
  ])('adds twice as much %s', async (_how, accepted, refusal, perSecond, doublingsAfter) => {
    pass(7000);
    const limiter = await afterBurst(accepted);
    await refuse(limiter, 1, refusal);
    const refusedAt = now();
    await succeed(limiter, 59);
    if (accepted === 20) pass(2000);
    const rate = rateOf(limiter);
    const growth = growthAt(limiter, await begin(limiter), 'success') - 1;
    const doublings = doublingsAfter(now() - refusedAt);
    expect(growth).toBeCloseTo((perSecond / rate) * 2 ** doublings, 9);
  });
});

describe('when calls are lost to a known limit', () => {
  /** Is refused and loses a call. Gives the number of the first success that then adds 10%. */
  async function successesUntilTrial(limiter) {
    await refuse(limiter);
    waitOf(limiter);
    for (let successes = 1; successes <= 50; successes++) {
      const before = rateOf(limiter);
      await succeed(limiter);
      if (rateOf(limiter) / before > 1.09) return successes;
    }
  }

  test.each([
    ['twice as many if that is soon refused', 5, 20],
    ['no more if that goes well for longer', 6, 10],
  ])('a higher rate is tried after ten successes, and then %s', async (_how, steps, next) => {
    const limiter = await afterBurst();
    const first = await successesUntilTrial(limiter);
    await succeed(limiter, steps - 1);
    expect([first, await successesUntilTrial(limiter)]).toEqual([10, next]);
  });
});

test('a call that alone is refused leaves a known limit as it was', async () => {
  const limiter = await afterBurst();
  pass(1);
  const refused = retry(() => Promise.reject(TOO_MANY), {
    guards: [limiter],
    maxRetries: 1,
    delay: '5s',
  }).catch(() => {});
  for (let others = 0; others < 5; others++) {
    await jest.advanceTimersByTimeAsync(500);
    await limiter.execute(now);
  }
  const lowered = rateOf(limiter);
  await settle(refused);
  expect([lowered, rateOf(limiter)]).toEqual([19, 20]);
});

describe('a learned limit is kept', () => {
  test('for two minutes after the last refusal, though it still delays calls', async () => {
    const limiter = await afterBurst();
    for (let round = 0; round < 2; round++) {
      pass(50_000);
      await succeed(limiter, 2);
    }
    const rateAt = (time) => (pass(time - now()), rateOf(limiter));
    expect([rateAt(119_999), rateAt(120_000)]).toEqual([20, Infinity]);
  });

  test.each([
    ['for a minute after it last delayed a call', 2, 20],
    ['no longer for calls that it let through at once', 1, Infinity],
  ])('%s', async (_when, calls, rate) => {
    const limiter = await afterBurst();
    pass(50_000);
    await succeed(limiter, calls);
    pass(20_000);
    expect(rateOf(limiter)).toBe(rate);
  });

  test('until the gap after a costly attempt has passed', async () => {
    const limiter = await afterBurst();
    await succeed(limiter, 1, 2000);
    const idleAfter = (millis) => (pass(millis), limiter.isIdle);
    expect([idleAfter(99_994), idleAfter(1)]).toEqual([false, true]);
  });
});
