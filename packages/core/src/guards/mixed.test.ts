// Random runs, some nested, that each use some of the built-in guards in any order.

import {
  CircuitBreaker,
  ConcurrencyLimiter,
  perKey,
  perTarget,
  RateLimiter,
  retry,
  RetryBudget,
  TargetPool,
} from '@retrykit/core';
import fc from 'fast-check';
import { abortAfter, useFakeClock, wait } from '@retrykit/test-support';

useFakeClock();

const PER = 50;
const HINT = 70;
const LIMITS = {
  slots: 2,
  moreSlots: 3,
  innerSlots: 1,
  keySlots: 1,
  targetSlots: 1,
  rate: 3,
  tokens: 10,
  keyRate: 2,
  targetRate: 2,
  keyTokens: 7,
};
const NOT_SLOTS = [
  'rate',
  'tokens',
  'keyRate',
  'targetRate',
  'keyTokens',
  'learned',
  'breaker',
  'holding',
  'budget',
];

function createGuards() {
  const rate = (name, counts?) => new RateLimiter({ limit: LIMITS[name], per: PER, counts });
  const slots = (name) => new ConcurrencyLimiter(LIMITS[name]);
  return {
    keyRate: perKey(() => rate('keyRate')),
    tokens: rate('tokens', 'cost'),
    slots: slots('slots'),
    rate: rate('rate'),
    keySlots: perKey(() => slots('keySlots')),
    targetSlots: perTarget(() => slots('targetSlots')),
    targetRate: perTarget(() => rate('targetRate')),
    keyTokens: perKey(() => rate('keyTokens', 'cost')),
    moreSlots: slots('moreSlots'),
    innerSlots: slots('innerSlots'),
    learned: new RateLimiter(),
    breaker: new CircuitBreaker({ minimumCalls: 999 }),
    holding: perKey(() => new CircuitBreaker({ minimumCalls: 3, whenOpen: 'wait' })),
    budget: new RetryBudget(),
  };
}

const time = fc.constantFrom(0, 5, 20, 80);
const runWith = (slots, more = {}) =>
  fc.record({
    takes: time,
    key: fc.constantFrom('a', 'b'),
    targets: fc.constantFrom(undefined, 'one', 'two', 'two'),
    cost: fc.integer({ min: 0, max: 6 }),
    fails: fc.constantFrom(undefined, undefined, 'down', {
      status: 429,
      headers: { 'retry-after-ms': HINT },
    }),
    abortAt: fc.option(time, { nil: undefined, freq: 2 }),
    uses: fc.shuffledSubarray([...NOT_SLOTS, ...slots], { minLength: 1 }),
    ...more,
  });
// Nested runs that need the same slot can deadlock, so inner runs have a limiter of their own.
const inner = fc.option(runWith(['innerSlots']), { nil: undefined, freq: 2 });
const callers = fc.array(
  runWith(['slots', 'moreSlots', 'keySlots', 'targetSlots'], { arrives: time, inner }),
  {
    minLength: 8,
    maxLength: 20,
  },
);

function checkLimit(name, attempt, attempts) {
  const { from } = attempt;
  const by = /^(key|target)/.exec(name)?.[0];
  const shared = attempts.filter((each) => each.uses.includes(name) && each[by] === attempt[by]);
  const isSlots = /slots/i.test(name);
  const counted = shared.filter(
    (each) => each.from <= from && from < (isSlots ? each.to : each.from + PER),
  );
  const used = counted.reduce((sum, { cost }) => sum + (/tokens/i.test(name) ? cost : 1), 0);
  expect(used).toBeLessThanOrEqual(LIMITS[name]);
  const hints = shared.filter(
    ({ hasHinted, abortAt, target }) =>
      !isSlots &&
      hasHinted &&
      abortAt === undefined &&
      [undefined, attempt.target].includes(target),
  );
  expect(hints.filter(({ to }) => to < from && from < to + HINT)).toEqual([]);
}

test('every run ends, no limit or pause is broken, and no permit is lost', () =>
  fc.assert(
    fc.asyncProperty(callers, async (specs) => {
      const [all, attempts] = [createGuards(), []];
      const pools = { one: new TargetPool(['x']), two: new TargetPool(['x', 'y']) };
      let running = 0;
      function play(spec) {
        async function work({ target }) {
          const attempt = { ...spec, target, from: performance.now(), to: Infinity };
          attempts.push(attempt);
          if (spec.inner) await play(spec.inner);
          if (spec.takes) await wait(spec.takes);
          Object.assign(attempt, { to: performance.now(), hasHinted: spec.fails?.headers });
          if (spec.fails) throw spec.fails;
        }
        const [{ key, cost, abortAt, uses }, targets] = [spec, pools[spec.targets]];
        const signal = abortAt === undefined ? undefined : abortAfter(abortAt);
        const guards = uses.map((name) => all[name]);
        running++;
        return retry(work, { guards, signal, key, cost, targets, maxRetries: 1, delay: 5 })
          .catch(() => {})
          .then(() => running--);
      }
      for (const spec of specs) setTimeout(play, spec.arrives, spec);
      await jest.runAllTimersAsync();

      expect(running).toBe(0);
      for (const attempt of attempts) {
        for (const name of attempt.uses) if (name in LIMITS) checkLimit(name, attempt, attempts);
      }
      jest.advanceTimersByTime(1000);
      const limiters = Object.keys(LIMITS).flatMap(
        (name) => all[name].entries?.().map(([, each]) => each) ?? all[name],
      );
      expect(
        limiters.filter((each) => each.snapshot().running > 0 || each.isIdle === false),
      ).toEqual([]);
    }),
    { seed: 24, numRuns: 100 },
  ));
