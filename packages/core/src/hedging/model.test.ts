// Random runs with targets and a hedge, under aborts, drains, timeouts and shared guards.

import { CircuitBreaker, ConcurrencyLimiter, Hedge, perKey, retry } from '@retrykit/core';
import { withRetryScope } from '@retrykit/core/scope';
import fc from 'fast-check';
import {
  abortAfter,
  abortListeners,
  settle,
  useFakeClock,
  ValidationError,
  wait,
} from '@retrykit/test-support';

useFakeClock();

const HOUR = 3_600_000;
const time = fc.constantFrom(0, 5, 10, 20, 35, 80);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const run = fc.record({
  options: fc.record({
    targets: maybe(fc.subarray(['a', 'b', 'c'], { minLength: 1 })),
    maxRetries: fc.nat(3),
    delay: time,
    timeout: maybe(time),
    attemptTimeout: maybe(fc.constantFrom(7, 20, HOUR)),
  }),
  hedgeAfter: maybe(fc.constantFrom(0, 5, 10, HOUR)),
  abortAt: maybe(time),
  drainAt: maybe(time),
  isScoped: fc.boolean(),
  guardTakes: maybe(time),
  refusesStep: maybe(fc.nat(6)),
  attempts: fc.array(fc.tuple(time, fc.constantFrom('well', 'badly', 'for good', 'rejected')), {
    minLength: 1,
    maxLength: 5,
  }),
});

async function play(spec, sharedGuards) {
  const seen = { results: [], permits: [], ends: 0, signals: [], calls: 0, steps: 0 };
  const [signal, drain] = [spec.abortAt, spec.drainAt].map((at) =>
    at === undefined ? at : abortAfter(at),
  );
  seen.signals = [signal, drain].filter(Boolean);
  function answer() {
    if (seen.steps++ === spec.refusesStep) return { reason: 'refused' };
    const permit = { settled: 0, settle: () => void permit.settled++ };
    seen.permits.push(permit);
    return permit;
  }
  async function operation({ signal: own }) {
    const [takes, ends] = spec.attempts[seen.calls++ % spec.attempts.length];
    await wait(takes);
    if (ends === 'badly') throw new Error();
    if (ends === 'for good') throw new ValidationError();
    seen.results.push({ ends, own, discarded: 0 });
    return seen.results.at(-1);
  }
  const end = () => void seen.ends++;
  const start = () =>
    retry(operation, {
      ...spec.options,
      signal,
      drain,
      hedge: spec.hedgeAfter !== undefined && new Hedge({ after: spec.hedgeAfter }),
      excludes: [ValidationError],
      retryIfResult: ({ ends }) => ends === 'rejected',
      discard: (result) => result.discarded++,
      guards: [
        ...sharedGuards,
        {
          admit: () =>
            spec.guardTakes === undefined ? answer() : wait(spec.guardTakes).then(answer),
        },
      ],
      listeners: [
        {
          onRetryableExecution: ({ successful }) => successful && end(),
          onRetryPolicyExhaustion: end,
          onRetryPolicyTimeout: end,
          onRetryPolicyInterruption: end,
        },
      ],
    });
  const delivered = await (spec.isScoped ? withRetryScope({}, start) : start()).catch(
    (error) => error.result,
  );
  return { seen, delivered };
}

test('each run ends once, and leaves no permit, result, timer or listener behind', () =>
  fc.assert(
    fc.asyncProperty(fc.array(run, { minLength: 1, maxLength: 3 }), async (specs) => {
      const slots = perKey(() => new ConcurrencyLimiter(2));
      const guards = [slots, perKey(() => new CircuitBreaker({ minimumCalls: 2, openFor: 15 }))];
      const startedAt = performance.now();
      const { value } = await settle(Promise.all(specs.map((spec) => play(spec, guards))));

      expect(performance.now() - startedAt).toBeLessThan(HOUR);
      for (const { running, waiting } of Object.values(slots.snapshot())) {
        expect(running + waiting).toBe(0);
      }
      for (const [index, { seen, delivered }] of value.entries()) {
        expect(seen.ends).toBe(1);
        // Three targets allow two free moves, and one more for a retry at a target that was down.
        expect(seen.calls).toBeLessThanOrEqual(2 * (specs[index].options.maxRetries + 1 + 3));
        for (const permit of seen.permits) expect(permit.settled).toBe(1);
        for (const signal of seen.signals) expect(abortListeners(signal)).toBe(0);
        for (const result of seen.results) {
          expect(result.discarded).toBe(result === delivered ? 0 : 1);
        }
        if (delivered?.ends === 'well') expect(delivered.own.aborted).toBe(false);
      }
    }),
    { seed: 25, numRuns: 1000 },
  ));
