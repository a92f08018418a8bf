// Random crowds of runs that share errors, promises and results.

import { PassThrough, Readable } from 'node:stream';
import { ConcurrencyLimiter, retry } from '@retrykit/core';
import { withRetryScope } from '@retrykit/core/scope';
import fc from 'fast-check';
import { abortAfter, settle, useFakeClock, wait } from '@retrykit/test-support';
import { fastFetch } from '@retrykit/test-support/http';

useFakeClock();

const time = fc.constantFrom(0, 3, 10, 25, 60);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const ENDS = ['value', 'own error', 'shared error', 'wrapped shared error', 'failing batch'];
const RESULTS = ['connection', 'client', 'stream', 'holder', 'response'];

/** A run, whose attempts may start runs that they await, catch or leave behind. */
const runsWith = (features) =>
  fc.letrec((tie) => ({
    run: fc.record({
      startsAt: time,
      maxRetries: fc.nat(3),
      delay: time,
      abortAt: maybe(time),
      isGuarded: fc.boolean(),
      passesSignal: fc.boolean(),
      recovers: fc.constantFrom(false, false, true),
      ...features.options,
      attempts: fc.array(tie('attempt'), { minLength: 1, maxLength: 4 }),
    }),
    attempt: fc.record({
      takes: time,
      posts: features.posts ?? fc.constant(false),
      child: fc.option(tie('run'), { nil: undefined, freq: 2, maxDepth: 2 }),
      childIs: fc.constantFrom('awaited', 'caught', 'left behind'),
      ends: fc.constantFrom(...features.ends),
    }),
  })).run;

/** What the runs of one scenario share. */
function createWorld() {
  const error = new Error('shared');
  const batch = wait(40).then(() => Promise.reject(new Error('batch')));
  batch.catch(() => {});
  const client = { destroyed: false, [Symbol.dispose]: () => (client.destroyed = true) };
  const results = {
    connection: new PassThrough(),
    client,
    stream: Readable.from(['a']),
    holder: { data: Readable.from(['a']) },
    response: new Response('a'),
  };
  const arrival = wait(30);
  const ends = {
    value: () => 'value',
    'own error': () => Promise.reject(new Error('own')),
    'shared error': () => Promise.reject(error),
    'wrapped shared error': () => Promise.reject(new Error('wrapped', { cause: error })),
    'failing batch': () => batch,
  };
  for (const kind of RESULTS) ends[kind] = () => arrival.then(() => results[kind]);
  return { ends, results };
}

const isClosed = (value) => Boolean(value?.destroyed || value?.data?.destroyed || value?.bodyUsed);
const post = fastFetch({ fetch: async () => new Response(null, { status: 503 }) });

/** Plays a run, and notes in `log` each attempt and ending at any depth. */
async function play(spec, world, log, path = '', parentSignal?) {
  const { maxRetries, delay, attemptTimeout, retryNested, abortAt, rejects = 0 } = spec;
  let rejected = 0;
  async function operation({ retryCount, signal }) {
    log.push(`${path}/${retryCount}`);
    const { takes, posts, child, childIs, ends } = spec.attempts[retryCount] ?? spec.attempts[0];
    if (posts) await post('http://127.0.0.1/', { method: 'POST' });
    await wait(takes);
    if (child) {
      const inner = play(
        child,
        world,
        log,
        `${path}/${retryCount}`,
        child.passesSignal ? signal : undefined,
      );
      const caught = inner.catch(() => {});
      if (childIs !== 'left behind') await (childIs === 'caught' ? caught : inner);
    }
    return world.ends[ends]();
  }
  await wait(spec.startsAt);
  const run = retry(operation, {
    maxRetries,
    delay,
    attemptTimeout,
    retryNested,
    signal: parentSignal ?? (abortAt === undefined ? undefined : abortAfter(abortAt + 0.5)),
    guards: spec.isGuarded ? [new ConcurrencyLimiter(1)] : [],
    retryIfResult: rejects ? () => rejected++ < rejects : undefined,
    recover: spec.recovers ? () => 'recovered' : undefined,
  });
  const note = (end) => log.push(`${path} ${end}`);
  run.then(
    (value) => note(isClosed(value) ? 'closed' : 'succeeded'),
    () => note('failed'),
  );
  return run;
}

/** The sorted log of each of these runs, when they are played together. */
async function logsOf(specs, start, world = createWorld()) {
  const logs = specs.map(() => []);
  await settle(
    Promise.allSettled(specs.map((spec, at) => start(() => play(spec, world, logs[at])))),
  );
  return logs.map((log) => log.sort());
}

const unscoped = (work) => work();
/** It stays open, so that it also covers the work that a run leaves behind. */
const scoped = (work) => withRetryScope({}, () => Promise.allSettled([work(), wait(60_000)]));
const attemptTimeout = maybe(fc.constantFrom(7, 20));
const check = (seed, ...property) =>
  fc.assert(fc.asyncProperty(...property), { seed, numRuns: 120 });

test.each([
  ['in scopes', scoped, fc.constantFrom(undefined, false, false)],
  // Outside a scope, retryNested: false goes by the mark on an error, which is the one exception.
  ['outside scopes', unscoped, fc.constant(undefined)],
])('a run’s outcome does not depend on unrelated runs, %s', (_where, start, retryNested) => {
  const runs = runsWith({
    options: { attemptTimeout, retryNested },
    posts: fc.constantFrom(false, false, true),
    ends: [...ENDS, 'connection', 'client'],
  });
  return check(21, fc.array(runs, { minLength: 2, maxLength: 5 }), async (specs) => {
    const together = await logsOf(specs, start);
    for (const [at, spec] of specs.entries()) {
      expect(together[at]).toEqual((await logsOf([spec], start))[0]);
    }
  });
});

test('with no time limit and no unkeyed request, a scope with no options changes no outcome', () =>
  check(
    22,
    fc.array(runsWith({ ends: [...ENDS, 'connection'] }), { minLength: 1, maxLength: 4 }),
    async (specs) => {
      expect(await logsOf(specs, scoped)).toEqual(await logsOf(specs, unscoped));
    },
  ));

test('no value that a run delivers has been closed by that run', async () => {
  const runs = runsWith({
    options: { attemptTimeout, rejects: fc.nat(2) },
    ends: ['own error', ...RESULTS],
  });
  let delivered = 0;
  await check(23, runs, fc.constantFrom(scoped, unscoped), async (spec, start) => {
    const alone = {
      ...spec,
      attempts: spec.attempts.map((each) => ({ ...each, child: undefined })),
    };
    const world = createWorld();
    let value;
    await settle(start(() => play(alone, world, []).then((result) => (value = result))));
    if (typeof value === 'object') delivered++;
    // By now all late results have come too.
    expect(isClosed(value)).toBe(false);
  });
  expect(delivered).toBeGreaterThan(15);
});
