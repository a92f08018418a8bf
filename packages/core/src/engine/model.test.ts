// Random trees of runs and streams, under aborts, drains, timeouts and guards.

import { ConcurrencyLimiter, perKey, RateLimiter } from '@retrykit/core';
import fc from 'fast-check';
import {
  abortAfter,
  abortListeners,
  settle,
  templateOf,
  useFakeClock,
  wait,
} from '@retrykit/test-support';

useFakeClock();

const HOUR = 3_600_000;
const time = fc.constantFrom(0, 5, 10, 20, 35, 80);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

const { run: runs } = fc.letrec((tie) => ({
  run: fc.record({
    isStream: fc.boolean(),
    policy: fc.record({ maxRetries: fc.nat(3), delay: time }),
    limits: fc.record({ timeout: maybe(time), retryNested: fc.boolean() }),
    attemptTimeout: maybe(fc.constantFrom(7, 20, HOUR)),
    abortAt: maybe(time),
    drainAt: maybe(time),
    leaveAt: maybe(time),
    refusesStep: maybe(fc.nat(5)),
    guardTakes: maybe(time),
    recovers: fc.boolean(),
    attempts: fc.array(tie('attempt'), { minLength: 1, maxLength: 4 }),
  }),
  attempt: fc.record({
    takes: time,
    ends: fc.constantFrom('well', 'badly', 'badly', 'rejected', 'late'),
    child: fc.option(tie('run'), { nil: undefined, freq: 2, maxDepth: 2 }),
  }),
}));

/** What a scenario has handed out. Each entry counts how often it was given back. */
class Ledger {
  entries = [];
  signals = [];
  faults = [];

  lend(kind) {
    const entry = { kind, returns: 0 };
    this.entries.push(entry);
    return () => void entry.returns++;
  }

  signalAt(millis) {
    if (millis === undefined) return undefined;
    this.signals.push(abortAfter(millis));
    return this.signals.at(-1);
  }
}

async function play(spec, ledger, parentSignal?) {
  let [hasEnded, steps, attempts] = [false, 0, 0];
  const check = (event) => hasEnded && ledger.faults.push(`${event} after the end`);
  const admit = () => (check('a permit'), { settle: ledger.lend('permit') });
  const refuse = () => (steps++ === spec.refusesStep ? { reason: 'budget' } : admit());
  const slowly = () =>
    Promise.resolve(refuse()).then((answer) => wait(spec.guardTakes).then(() => answer));
  const options = {
    ...spec.limits,
    attemptTimeout: spec.attemptTimeout,
    signal: ledger.signalAt(spec.abortAt),
    drain: ledger.signalAt(spec.drainAt),
    guards: [{ admit }, { admit: spec.guardTakes === undefined ? refuse : slowly }, { admit }],
  };
  async function work({ signal }) {
    check('an attempt');
    if (!spec.isStream) ledger.signals.push(signal);
    const { takes, ends, child } = spec.attempts[attempts++] ?? { takes: 0, ends: 'badly' };
    await wait(takes);
    if (child) await play(child, ledger, signal);
    if (ends === 'badly') throw new Error('down');
    if (ends === 'late') await wait(200);
    return ends;
  }
  const template = templateOf(spec.policy, { signal: parentSignal });
  try {
    await (spec.isStream ? read : call)(template, work, options, spec, ledger);
  } finally {
    hasEnded = true;
  }
}

async function call(template, work, options, spec, ledger) {
  const end = ledger.lend('ending');
  const listener = {
    onRetryableExecution: ({ successful }) => successful && end(),
    onRetryPolicyTimeout: end,
    onRetryPolicyInterruption: end,
    onRetryPolicyExhaustion: end,
  };
  const useResultIn = (error) => (error?.result?.use(), delete error?.result);
  const result = await template
    .invoke(async (context) => ({ ends: await work(context), use: ledger.lend('result') }), {
      ...options,
      listeners: [listener],
      retryIfResult: ({ ends }) => ends === 'rejected',
      discard: ({ use }) => use(),
      recover: spec.recovers ? (error) => void useResultIn(error) : undefined,
    })
    .catch((error) => (useResultIn(error), Promise.reject(error)));
  result?.use();
}

async function read(template, work, options, spec, ledger) {
  function sourceOf(breaks) {
    const [close, reads] = [ledger.lend('source'), ['item', 'item', 'end']];
    let isOpen = true;
    const finish = () => (isOpen && close(), (isOpen = false), { done: true });
    const next = async () => {
      await wait(5);
      if (reads.shift() === 'item') return { done: false, value: 1 };
      return breaks ? (finish(), Promise.reject(new Error('cut'))) : finish();
    };
    return { [Symbol.asyncIterator]: () => ({ next, return: async () => finish() }) };
  }
  const open = async (context) => sourceOf((await work(context)) === 'rejected');
  const items = template.stream(open, {
    ...options,
    resume: (_last, context) => open(context),
    recover: spec.recovers ? () => sourceOf(false) : undefined,
  });
  if (spec.leaveAt !== undefined) setTimeout(() => items.return(), spec.leaveAt);
  for await (const _item of items) await wait(3);
}

test('a run ends once, starts nothing after its end, and leaves nothing behind', async () => {
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(runs, async (spec) => {
      const ledger = new Ledger();
      await settle(play(spec, ledger));

      expect(ledger.faults).toEqual([]);
      expect(ledger.entries.filter(({ returns }) => returns !== 1)).toEqual([]);
      expect(ledger.signals.filter(abortListeners)).toEqual([]);
      // A timer that is left running would have moved the clock on by an hour.
      expect(performance.now()).toBeLessThan(HOUR);
      for (const { kind } of ledger.entries) seen.add(kind);
    }),
    { seed: 12, numRuns: 600 },
  );
  expect([...seen].sort()).toEqual(['ending', 'permit', 'result', 'source']);
});

const crowds = fc.record({
  rateFirst: fc.boolean(),
  callers: fc.array(
    fc.record({
      arrives: time,
      takes: time,
      fails: fc.boolean(),
      abortAt: maybe(time),
      timeout: maybe(time),
      attemptTimeout: maybe(fc.constant(7)),
      isRefused: fc.constantFrom(false, false, false, true),
    }),
    { minLength: 5, maxLength: 20 },
  ),
});

test('limiters keep their limits and their order, and lose no slot or token', () =>
  fc.assert(
    fc.asyncProperty(crowds, async ({ rateFirst, callers }) => {
      const [slots, rate] = [new ConcurrencyLimiter(2), new RateLimiter({ limit: 3, per: 50 })];
      const limiters = rateFirst ? [rate, perKey(() => slots)] : [slots, perKey(() => rate)];
      const [starts, arrivals, firstAttempts] = [[], [], []];
      let [running, mostRunning] = [0, 0];

      async function arrive({ arrives, takes, fails, abortAt, isRefused, ...limits }, id) {
        await wait(arrives);
        arrivals.push(id);
        async function work({ retryCount }) {
          starts.push(performance.now());
          if (retryCount === 0) firstAttempts[id] = performance.now();
          mostRunning = Math.max(mostRunning, ++running);
          await wait(takes);
          running--;
          if (fails) throw new Error('down');
        }
        const guards = isRefused ? [...limiters, { admit: () => ({ reason: 'no' }) }] : limiters;
        const signal = abortAt === undefined ? undefined : abortAfter(abortAt);
        await templateOf({ maxRetries: 1, delay: 5 }).invoke(work, { ...limits, guards, signal });
      }
      await settle(Promise.allSettled(callers.map(arrive)));

      expect(mostRunning).toBeLessThanOrEqual(2);
      expect(starts.filter((start, index) => start - starts[index - 3] < 50)).toEqual([]);
      const inTurn = arrivals.flatMap((id) => firstAttempts[id] ?? []);
      expect(inTurn).toEqual([...inTurn].sort((a, b) => a - b));
      const recent = starts.filter((start) => performance.now() - start < 50).length;
      const room = (guard) =>
        [1, 2, 3, 4].filter(() => 'settle' in guard.admit('retry', { remainingTime: 0 })).length;
      expect([room(slots), room(rate)]).toEqual([2, 3 - recent]);
    }),
    { seed: 15, numRuns: 300 },
  ));
