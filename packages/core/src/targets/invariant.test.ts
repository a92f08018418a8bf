// Through any outage, a backup or a hedge serves about as many calls as its absence, or more.

import {
  CircuitBreaker,
  Hedge,
  onTransientErrors,
  RetryBudget,
  RetryTemplate,
} from '@retrykit/core';
import fc from 'fast-check';
import { hang, useFakeClock, wait } from '@retrykit/test-support';

useFakeClock();

const [CALLS, MILLIS_BETWEEN_CALLS] = [150, 100];
const FAULTS = {
  refuses: () => Promise.reject({ code: 'ECONNREFUSED' }),
  fails: () => wait(5).then(() => Promise.reject({ status: 503 })),
  throttles: () => Promise.reject({ status: 429, headers: { 'retry-after': '1' } }),
  denies: () => Promise.reject({ status: 401 }),
  hangs: hang,
  'is slow': () => wait(300),
};

/** A fault that lasts for a part of each period, and strikes a share of the requests or one model. */
const outage = fc.record({
  fault: fc.constantFrom(...Object.keys(FAULTS)),
  from: fc.constantFrom(0, 2000, 5000),
  lasts: fc.constantFrom(300, 900, 2500, Infinity),
  period: fc.constantFrom(4000, 8000),
  share: fc.constantFrom(1, 1, 0.3),
  model: fc.constantFrom(undefined, undefined, 0, 1),
});
const scenario = fc.record({
  outages: fc.array(fc.array(outage, { maxLength: 2 }), { minLength: 2, maxLength: 4 }),
  maxRetries: fc.constantFrom(1, 3, 3),
  hasHedge: fc.boolean(),
  hasBudget: fc.boolean(),
  hasBreaker: fc.boolean(),
});

function seeded(state) {
  return () => (state = (state * 48_271) % (2 ** 31 - 1)) / 2 ** 31;
}

async function countServed(outages, options) {
  jest.spyOn(Math, 'random').mockImplementation(seeded(1));
  const [random, startedAt] = [seeded(2), performance.now()];
  const targets = outages.map((each, at) => ({ name: `replica ${at}`, outages: each }));
  const template = new RetryTemplate({
    ...onTransientErrors,
    attemptTimeout: 500,
    targets,
    ...options,
  });
  function request({ target }, call) {
    const now = performance.now() - startedAt;
    const strikes = ({ from, lasts, period, share, model = call % 2 }) =>
      now >= from && (now - from) % period < lasts && model === call % 2 && random() < share;
    return (FAULTS[target.outages.find(strikes)?.fault] ?? (() => wait(20)))();
  }
  let served = 0;
  for (let call = 0; call < CALLS; call++) {
    template
      .invoke((context) => request(context, call))
      .then(
        () => served++,
        () => {},
      );
    await jest.advanceTimersByTimeAsync(MILLIS_BETWEEN_CALLS);
  }
  await jest.runAllTimersAsync();
  return served;
}

test('backups and a hedge serve about as many calls as the first target alone', () =>
  fc.assert(
    fc.asyncProperty(scenario, async ({ outages, maxRetries, hasHedge, hasBudget, hasBreaker }) => {
      const common = () => ({
        maxRetries,
        guards: [hasBudget && new RetryBudget(), hasBreaker && new CircuitBreaker()].filter(
          Boolean,
        ),
      });
      const alone = await countServed(outages.slice(0, 1), common());
      const backed = await countServed(outages, { ...common(), hedge: hasHedge && new Hedge() });
      expect(backed).toBeGreaterThanOrEqual(alone - 0.03 * CALLS);
    }),
    { seed: 5, numRuns: 120 },
  ));
