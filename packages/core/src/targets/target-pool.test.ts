// What a pool remembers, and how that orders the targets of later calls.

import {
  BackOff,
  ConcurrencyLimiter,
  Hedge,
  isAccountError,
  isSafeToRepeat,
  isTransient,
  onTransientErrors,
  perKey,
  perTarget,
  RateLimiter,
  retry,
  RetryBudget,
  RetryPolicy,
  RetryTemplate,
  TargetPool,
} from '@retrykit/core';
import { abortAfter, collect, hang, settle, useFakeClock, wait } from '@retrykit/test-support';

useFakeClock();

const [DOWN, DENIED] = [{ status: 503 }, { status: 401 }];
const hinted = (seconds) => ({ status: 429, headers: { 'retry-after': String(seconds) } });
const advance = (millis) => jest.advanceTimersByTimeAsync(millis);

/** Replicas that fail with `errors[target]`, which a test may change: an error, or a list of them. */
function system(errors, options?, poolOptions?, names = ['a', 'b', 'c']) {
  const pool = new TargetPool(names, poolOptions);
  const template = new RetryTemplate({
    ...onTransientErrors,
    backOff: BackOff.fixed(100).limit(3),
    targets: pool,
    ...options,
  });
  const log = [];
  function operation({ target }) {
    log.push([target, performance.now()]);
    const error = Array.isArray(errors[target]) ? errors[target].shift() : errors[target];
    if (error) throw error;
    return target;
  }
  return {
    pool,
    errors,
    operation,
    isUp: (name) => pool.snapshot()[name].isUp,
    timesAt: (name) => log.filter(([target]) => target === name).map(([, at]) => at),
    /** Makes one call to its end, and gives the targets that it asked. */
    async call(through = template, more?) {
      const before = log.length;
      await settle(through.invoke(operation, more));
      return log
        .slice(before)
        .map(([target]) => target)
        .join('');
    },
    async callTimes(count) {
      while (count-- > 0) await this.call();
    },
    /** Starts a call at each step of this time. */
    async load(millis, step, through = template) {
      for (let time = 0; time < millis; time += step) {
        through.invoke(operation).catch(() => {});
        await advance(step);
      }
    },
  };
}
const pair = (errors, options?, poolOptions?) => system(errors, options, poolOptions, ['a', 'b']);

describe('a target is down', () => {
  test('after three failures in a row, and later calls start at the next', async () => {
    const replicas = system({ a: DOWN });
    await replicas.callTimes(2);
    expect([replicas.isUp('a'), await replicas.call()]).toEqual([true, 'ab']);
    expect([replicas.isUp('a'), await replicas.call()]).toEqual([false, 'b']);
  });

  test('only if it has had no success in the last second', async () => {
    const replicas = system({});
    await replicas.call();
    replicas.errors.a = DOWN;
    await replicas.load(990, 10);
    expect(replicas.isUp('a')).toBe(true);
    await replicas.load(20, 10);
    expect(replicas.isUp('a')).toBe(false);
  });

  test('for as long as its hint says', async () => {
    const replicas = system({ a: [hinted(5)] });
    await replicas.load(5100, 100);
    expect(replicas.timesAt('a')).toEqual([0, 5000]);
  });

  test('after it has lost to three hedges', async () => {
    const targets = new TargetPool(['a', 'b']);
    const template = new RetryTemplate({ targets, hedge: new Hedge({ after: 10 }) });
    const call = () => settle(template.invoke(({ target }) => (target === 'a' ? hang() : target)));
    for (let calls = 0; calls < 3; calls++) await call();
    expect(targets.snapshot()).toEqual({
      a: { isUp: false, running: 0 },
      b: { isUp: true, running: 0 },
    });
  });

  test.each([
    [DOWN, false],
    [{ code: 'ECONNRESET' }, false],
    [{ status: 500 }, false],
    [DENIED, false],
    [{ status: 404 }, true],
    [new TypeError('a bug'), true],
  ])('after errors like %j that are not retried: up is %s', async (error, isUp) => {
    const replicas = system({ a: error }, { includes: [isSafeToRepeat] });
    await replicas.callTimes(3);
    expect(replicas.isUp('a')).toBe(isUp);
  });

  test('only while its attempts report no progress', async () => {
    const targets = new TargetPool(['a']);
    const work = ({ reportProgress }) => Promise.reject(reportProgress());
    await settle(retry(work, { targets, delay: 2000, signal: abortAfter(9000) }));
    expect(targets.snapshot().a.isUp).toBe(true);
  });
});

describe('a target that is down', () => {
  test('is probed by one call after 1 s, and then at doubling gaps up to 30 s', async () => {
    const replicas = system({ a: DOWN });
    await replicas.load(95_000, 100);
    expect(
      replicas
        .timesAt('a')
        .slice(3)
        .map((at) => (at - 200) / 1000),
    ).toEqual([1, 3, 7, 15, 31, 61, 91]);
  });

  test.each([{ status: 404 }, undefined])(
    'is brought back by the answer %j, and its gaps start again',
    async (answer) => {
      const replicas = system({ a: DOWN });
      await replicas.load(5000, 100);
      replicas.errors.a = answer;
      await replicas.load(3000, 100);
      expect(replicas.isUp('a')).toBe(true);
      replicas.errors.a = DOWN;
      await replicas.load(2000, 100);
      expect(replicas.timesAt('a').slice(-2)).toEqual([8900, 9900]);
    },
  );

  test('is not probed before its hint has passed', async () => {
    const replicas = system({ a: [DOWN, DOWN, hinted(5)] });
    await replicas.load(5300, 100);
    expect(replicas.timesAt('a')).toEqual([0, 100, 200, 5200]);
  });

  test('is probed by a call that cannot move only if no other has for 30 s', async () => {
    const replicas = system({ a: DOWN });
    const once = new RetryTemplate({ maxRetries: 0, targets: replicas.pool });
    await replicas.load(300, 100);
    await replicas.load(61_000, 100, once);
    expect(replicas.timesAt('a').slice(3)).toEqual([30_200, 60_200]);
  });

  test('costs at most one in twenty of the calls that cannot move, however seldom they come', async () => {
    const replicas = system({ a: DOWN });
    await replicas.load(
      63 * 60_000,
      60_000,
      new RetryTemplate({ maxRetries: 0, targets: replicas.pool }),
    );
    expect(replicas.timesAt('a').map((at) => at / 60_000)).toEqual([0, 1, 2, 3, 23, 43]);
  });

  test('by a hint of an hour is asked again after five minutes', async () => {
    const replicas = system({ a: [hinted(3600)] });
    await replicas.load(301_000, 1000);
    expect(replicas.timesAt('a')).toEqual([0, 300_000]);
  });

  test('behind one that is up costs no call a probe, and later counts as up', async () => {
    await advance(60_000);
    const replicas = pair({ a: DOWN, b: DOWN });
    await replicas.callTimes(2);
    delete replicas.errors.a;
    await replicas.load(10_000, 100);
    const asked = replicas.timesAt('b').length;
    expect(replicas.isUp('b')).toBe(false);
    await replicas.load(30_000, 100);
    expect([replicas.isUp('b'), replicas.timesAt('b').length]).toEqual([true, asked]);
  });

  test('gets one retry, once every target that is up has failed the call', async () => {
    const replicas = pair({ a: DOWN });
    await replicas.callTimes(3);
    Object.assign(replicas.errors, { a: undefined, b: DOWN });
    expect(await replicas.call()).toBe('ba');
  });

  test('gets it too from a call that began with a probe of another', async () => {
    const replicas = system({ a: DOWN, b: DOWN });
    await replicas.callTimes(3);
    await advance(1000);
    replicas.errors.c = DOWN;
    expect(await replicas.call()).toBe('acbcc');
  });

  test('gets only one', async () => {
    const replicas = system({ a: DOWN, b: DOWN });
    await replicas.callTimes(3);
    replicas.errors.c = DOWN;
    expect(await replicas.call()).toBe('cacc');
  });

  test('does not cost the call its last retry', async () => {
    const replicas = pair({ a: DOWN }, { backOff: BackOff.of(100) });
    await replicas.callTimes(3);
    replicas.errors.b = [DOWN];
    expect(await replicas.call()).toBe('bab');
  });

  test('does not cost the call a retry at a target that serves other calls', async () => {
    const replicas = pair({ a: DOWN });
    await replicas.callTimes(3);
    replicas.errors.b = [DOWN, undefined, DOWN, DOWN];
    setTimeout(() => retry(replicas.operation, { targets: replicas.pool }), 50);
    expect(await replicas.call()).toBe('bbabbb');
  });
});

test.each([
  [2, 'abba'],
  [120, 'abb'],
])(
  'a target that asks for %d s gets a last attempt if that is not too long',
  async (seconds, asked) => {
    const replicas = pair({ a: [hinted(seconds)], b: DOWN }, { backOff: BackOff.of(100) });
    expect(await replicas.call()).toBe(asked);
    expect(replicas.timesAt('a').at(-1)).toBe(seconds === 2 ? 2000 : 0);
  },
);

test('a target that has been asked again after its hint gets no last attempt', async () =>
  expect(await pair({ a: hinted(1), b: hinted(2) }, { backOff: BackOff.of(100, 100) }).call()).toBe(
    'abab',
  ));

test('a run keeps to a target’s hint, though another call has brought that target back', async () => {
  const replicas = pair({ a: [hinted(5)], b: DOWN }, { backOff: BackOff.of(100, 100) });
  setTimeout(
    () =>
      retry(() => 'ok', {
        targets: replicas.pool,
        guards: [
          { admit: (_step, { target }) => (target === 'a' ? { settle() {} } : { reason: 'no' }) },
        ],
      }),
    50,
  );
  await replicas.call();
  expect(replicas.timesAt('a')).toEqual([0, 5000]);
});

test('while all are down, retries take them in turn', async () => {
  const replicas = pair({ a: DOWN, b: DOWN }, { backOff: BackOff.fixed(1).limit(5) });
  await replicas.call();
  expect(await replicas.call()).toBe('ababab');
});

test('while all are down, a call starts at the one that succeeded last, and has no free move', async () => {
  const replicas = system({ a: [DOWN] });
  await replicas.call();
  Object.assign(replicas.errors, { a: DOWN, b: DOWN, c: DOWN });
  await replicas.load(1500, 100);
  await advance(350);
  expect(await replicas.call()).toBe('bacb');
});

describe('while all are down, and none has failed in the last second', () => {
  /** Takes the targets down in the order c, b, a. */
  async function outage() {
    const replicas = system({});
    for (const name of 'cba') {
      replicas.errors[name] = DOWN;
      replicas.pool.update([name, ...[...'abc'].filter((other) => other !== name)]);
      const once = new RetryTemplate({ maxRetries: 0, targets: replicas.pool });
      await replicas.load(300, 100, once);
    }
    await advance(1000);
    return { ...replicas, once: new RetryTemplate({ maxRetries: 0, targets: replicas.pool }) };
  }

  test('a call starts at the one that failed longest ago', async () => {
    const { call, once } = await outage();
    expect([await call(once), await call(once), await call(once)]).toEqual(['c', 'b', 'a']);
  });

  test('calls that start together probe one target each', async () => {
    const { once } = await outage();
    const call = () => once.invoke(({ target }) => wait(100).then(() => target));
    expect((await settle(Promise.all([call(), call(), call()]))).value).toEqual(['c', 'b', 'a']);
  });
});

describe('free moves', () => {
  const all = (names) => Object.fromEntries([...names].map((name) => [name, DOWN]));

  test('are at most five', async () => {
    const replicas = system(all('abcdefgh'), { backOff: BackOff.of(100) }, {}, [...'abcdefgh']);
    expect([await replicas.call(), replicas.timesAt('g')[0] >= 100]).toEqual(['abcdefg', true]);
  });

  test('include the last move, so a sixth is not made for a target that sent a hint', async () => {
    const errors = { ...all('bcdefg'), a: [hinted(2)] };
    expect(await system(errors, { backOff: BackOff.of(100) }, {}, [...'abcdefg']).call()).toBe(
      'abcdefg',
    );
  });

  test('use none of the back-off', async () => {
    const [replicas, onBackOff] = [
      system(all('abc'), { backOff: BackOff.exponential(20).limit(2) }),
      jest.fn(),
    ];
    await replicas.call(undefined, { listeners: [{ onBackOff }] });
    expect(onBackOff.mock.calls.map(([, delay]) => delay)).toEqual([0, 0, 20, 40]);
  });

  test.each([
    { maxRetries: 0 },
    RetryPolicy.withMaxRetries(0),
    { backOff: { start: () => ({ nextBackOff: () => -1 }) } },
  ])('are not made under a policy that allows no retry (%#)', async (policy) => {
    const replicas = system({ a: DOWN });
    expect(await replicas.call(new RetryTemplate(policy, { targets: replicas.pool }))).toBe('a');
  });

  test.each([
    ['succeeds', {}, 100],
    ['fails', { b: { status: 404 } }, 99],
  ])('take a budget’s token, unless the move %s', async (_end, errors, remaining) => {
    const budget = new RetryBudget({ ratio: 0 });
    await system({ a: DOWN, ...errors }, { guards: [budget] }).call();
    expect(budget.snapshot().remaining).toBe(remaining);
  });

  test('of a stream give the token back at its first item, and only once', async () => {
    const budget = new RetryBudget({ ratio: 0 });
    const template = new RetryTemplate({ targets: ['a', 'b'], guards: [budget] });
    const items = template.stream(({ target }) => (target === 'a' ? Promise.reject(DOWN) : [1, 2]));
    await settle(items.next());
    const early = budget.snapshot().remaining;
    await collect(items);
    expect([early, budget.snapshot().remaining]).toEqual([100, 100]);
  });

  test('get every call past a dead target under a budget, at 100 calls a second', async () => {
    const replicas = pair({ a: DOWN }, { guards: [new RetryBudget()] });
    await replicas.load(20_000, 10);
    expect(replicas.timesAt('b')).toHaveLength(2000);
  });
});

describe('an account error', () => {
  const includes = [isTransient, isAccountError];

  test('takes its target out of the run', async () =>
    expect(await pair({ a: DENIED, b: [DOWN, DOWN] }, { includes }).call()).toBe('abbb'));

  test('does not take out the last target', async () =>
    expect(await pair({ a: DENIED, b: DENIED }, { includes }).call()).toBe('abbbb'));

  test.each([
    ['the first target', { a: DENIED }, {}, {}, 'a'],
    ['a backup', { a: [DOWN], b: DENIED }, {}, {}, 'aba'],
    ['a backup, if excludes names it', { a: [DOWN], b: DENIED }, { excludes: [401] }, {}, 'ab'],
    ['a balanced target', { a: [DOWN], b: DENIED }, {}, { balance: true }, 'ab'],
    ['a backup’s certificate', { a: [DOWN], b: { code: 'CERT_HAS_EXPIRED' } }, {}, {}, 'aba'],
  ])('that the policy does not retry, from %s', async (_from, errors, options, pool, asked) =>
    expect(await pair(errors, options, pool).call()).toBe(asked),
  );

  test('that a built policy excludes ends the run at a backup', async () => {
    const replicas = pair({ a: [DOWN], b: DENIED });
    const template = new RetryTemplate(RetryPolicy.from({ excludes: [401] }), {
      targets: replicas.pool,
    });
    expect(await replicas.call(template)).toBe('ab');
  });
});

test.each([
  ['a refused connection', { code: 'ECONNREFUSED' }, 'a'],
  ['a lost answer', { code: 'ECONNRESET' }, 'b'],
])('a run that ends with %s at one target throws what says most', async (_end, atB, whose) => {
  const replicas = pair({ a: hinted(120), b: atB });
  const { error } = await settle(
    retry(replicas.operation, { ...onTransientErrors, targets: replicas.pool }),
  );
  expect(error).toBe(replicas.errors[whose]);
});

describe('under balance', () => {
  test('calls take the targets that are up in turns', async () => {
    const replicas = system({ b: [hinted(60)] }, {}, { balance: ' TRUE ' });
    const asked = [];
    for (let calls = 0; calls < 6; calls++) asked.push(await replicas.call());
    expect(asked).toEqual(['a', 'bc', 'a', 'c', 'a', 'c']);
  });

  test('a call starts at the target with the fewest attempts running', async () => {
    const targets = new TargetPool(['a', 'b', 'c'], { balance: true });
    const call = () => retry(({ target }) => (target === 'b' ? target : hang()), { targets });
    for (let calls = 0; calls < 9; calls++) await Promise.race([call(), advance(1)]);
    expect(Object.values(targets.snapshot()).map(({ running }) => running)).toEqual([1, 0, 1]);
  });

  test('a move goes to the target with the fewest attempts running, and equals take turns', async () => {
    const replicas = system({ c: DOWN, d: DOWN }, {}, { balance: true });
    const occupy = () => void retry(hang, { targets: replicas.pool });
    for (let calls = 0; calls < 5; calls++) occupy();
    expect(Object.values(replicas.pool.snapshot()).map(({ running }) => running)).toEqual([
      2, 2, 1,
    ]);
    replicas.pool.update(['a', 'b', 'c', 'd']);
    expect(await replicas.call()).toBe('dca');
  });

  test('calls are still spread while all are down', async () => {
    const replicas = system({ a: DOWN, b: DOWN, c: DOWN }, {}, { balance: true });
    const once = new RetryTemplate({ maxRetries: 0, targets: replicas.pool });
    await replicas.load(3000, 100, once);
    expect([...'abc'].map((name) => replicas.timesAt(name).length)).toEqual([10, 10, 10]);
  });
});

describe('update', () => {
  test('keeps what is known of the names that stay, and takes their new objects', async () => {
    const replicas = system({ a: DOWN });
    await replicas.callTimes(3);
    const newer = { name: 'b', port: 2 };
    replicas.pool.update(['a', newer, 'd']);
    expect([...'abd'].map(replicas.isUp)).toEqual([false, true, true]);
    expect(await retry(({ target }) => target, { targets: replicas.pool })).toBe(newer);
  });

  test('is seen by a running call at its next attempt', async () => {
    const replicas = system({ a: DOWN }, {}, {}, ['a']);
    setTimeout(() => replicas.pool.update(['z']), 50);
    expect(await replicas.call()).toBe('az');
  });

  test('is seen by a call that waits for a guard of a target that is removed', async () => {
    const options = {
      targets: new TargetPool(['a']),
      guards: [perTarget(() => new ConcurrencyLimiter(1))],
    };
    const call = () => retry(({ target }) => wait(100).then(() => target), options);
    setTimeout(() => options.targets.update(['z']), 50);
    expect((await settle(Promise.all([call(), call(), call()]))).value).toEqual(['a', 'z', 'z']);
    expect(options.guards[0].snapshot().a).toMatchObject({ running: 0, waiting: 0 });
  });

  test('takes 1,000 targets', () => {
    const pool = new TargetPool(['a']);
    pool.update(Array.from({ length: 1000 }, (_, at) => `t${at}`));
    expect(Object.keys(pool.snapshot())).toHaveLength(1000);
  });

  test('that leaves only a target which has refused the account does not end a run', async () => {
    const replicas = pair({ a: [DENIED], b: DOWN }, { includes: [isTransient, isAccountError] });
    setTimeout(() => replicas.pool.update(['a']), 50);
    expect(await replicas.call()).toBe('aba');
  });

  test('leaves no probe of a target that is gone', async () => {
    const replicas = system({ a: DOWN }, {}, { balance: true });
    await replicas.load(900, 100);
    replicas.pool.update(['b']);
    await replicas.load(5000, 100);
    expect(replicas.timesAt('a').at(-1)).toBeLessThan(900);
  });

  test('refuses an empty list, and keeps the old one', () => {
    const pool = new TargetPool(['a']);
    expect(() => pool.update([])).toThrow('at least one');
    expect(Object.keys(pool.snapshot())).toEqual(['a']);
  });
});

test('a list that is given to one call lasts only for that call', async () => {
  const [replicas, targets] = [system({ a: DOWN }), ['a', 'b']];
  for (let calls = 0; calls < 5; calls++) await settle(retry(replicas.operation, { targets }));
  expect(replicas.timesAt('a')).toHaveLength(5);
});

describe('with guards', () => {
  const targets = ['a', 'b', 'c'];

  async function burst(takes, guards = [perTarget(() => new ConcurrencyLimiter(2))]) {
    const [template, counts] = [new RetryTemplate({ targets, guards }), { a: 0, b: 0, c: 0 }];
    const call = () => template.invoke(({ target }) => (counts[target]++, wait(takes[target])));
    const { at, error } = await settle(Promise.all(Array.from({ length: 60 }, call)));
    return [Object.values(counts), error ?? at];
  }

  test('a burst takes each target as it becomes free', async () => {
    expect(await burst({ a: 100, b: 100, c: 100 })).toEqual([[20, 20, 20], 1000]);
  });

  test('a burst does not wait for a first target that is slow', async () => {
    expect(await burst({ a: 1000, b: 100, c: 100 })).toEqual([[4, 28, 28], 2000]);
  });

  test('a call that takes another target while it waits holds a slot there', async () => {
    const slots = perTarget(() => new ConcurrencyLimiter(1));
    const template = new RetryTemplate({ targets: ['a', 'b'], guards: [slots] });
    for (const millis of [1000, 100, 5000]) void template.invoke(() => wait(millis));
    await advance(200);
    expect(slots.snapshot()).toMatchObject({ a: { running: 1, waiting: 0 }, b: { running: 1 } });
  });

  test('a limiter that all targets share serves its queue in order', async () => {
    const [order, guards] = [[], [new ConcurrencyLimiter(2)]];
    const template = new RetryTemplate({
      targets: new TargetPool(targets, { balance: true }),
      guards,
    });
    const numbers = [...Array(20).keys()];
    await settle(Promise.all(numbers.map((n) => template.invoke(() => wait(10 + order.push(n))))));
    expect(order).toEqual(numbers);
  });

  test('a call waits for a target that is up, though one that is down is free', async () => {
    const replicas = pair({ a: DOWN }, { guards: [perTarget(() => new ConcurrencyLimiter(1))] });
    await replicas.callTimes(3);
    const guards = [perTarget(() => new ConcurrencyLimiter(1))];
    const call = () =>
      retry(({ target }) => wait(10).then(() => target), { targets: replicas.pool, guards });
    expect((await settle(Promise.all([call(), call()]))).value).toEqual(['b', 'b']);
  });

  test('a waiting call does not take a target that has gone down', async () => {
    const guards = [perTarget(() => new ConcurrencyLimiter(1))];
    const options = {
      ...onTransientErrors,
      targets: new TargetPool(['a', 'b']),
      guards,
      maxRetries: 0,
    };
    const call = (millis, error?) =>
      retry(
        ({ target }) => wait(millis).then(() => (error ? Promise.reject(error) : target)),
        options,
      ).catch(() => 'failed');
    const { value } = await settle(Promise.all([call(100), call(10, hinted(60)), call(10)]));
    expect(value).toEqual(['a', 'failed', 'a']);
  });

  test('a retry that waits does not take a target that has refused its account', async () => {
    const guards = [perTarget(() => new ConcurrencyLimiter(1))];
    const options = { targets: new TargetPool(targets), guards };
    const occupy = (target, millis) => retry(() => wait(millis), { targets: [target], guards });
    const replicas = system({ a: [DENIED] });
    const calls = [
      occupy('b', 100),
      occupy('c', 200),
      retry(replicas.operation, options),
      wait(10).then(() => retry(() => wait(10), options)),
    ];
    expect((await settle(Promise.all(calls))).value[2]).toBe('b');
  });

  test('targets that become free together each go to a waiting call', async () => {
    const template = new RetryTemplate({
      targets,
      guards: [perTarget(() => new ConcurrencyLimiter(1))],
    });
    const ended = wait(100);
    for (const _ of targets) void template.invoke(() => ended);
    const starts = targets.map(() =>
      template.invoke(() => ((start) => wait(50).then(() => start))(performance.now())),
    );
    expect((await settle(Promise.all(starts))).value).toEqual([100, 100, 100]);
  });

  test('a call goes to one that is down if guards refuse the others', async () => {
    const replicas = pair({ a: [DOWN, DOWN, DOWN] });
    await replicas.callTimes(3);
    const admit = (_step, { target }) => (target === 'b' ? { reason: 'no' } : { settle() {} });
    expect(await replicas.call(undefined, { guards: [{ admit }] })).toBe('a');
  });

  test('perKey keeps a limit for each tenant, and perTarget for each target', async () => {
    const limit = () => new RateLimiter({ limit: 1, per: '1 min' });
    const [byKey, byTarget] = [perKey(limit), perTarget(limit)];
    const template = new RetryTemplate({ targets, guards: [byKey, byTarget] });
    const call = (key) =>
      template.invoke(({ target }) => `${target}@${performance.now()}`, { key });
    const { value } = await settle(Promise.all([call('busy'), call('quiet')]));
    expect([value, Object.keys(byKey.snapshot())]).toEqual([
      ['a@0', 'b@0'],
      ['busy', 'quiet'],
    ]);
  });

  test('a drain while a guard is asked about one target starts no retry at the next', async () => {
    const drain = new AbortController();
    const admit = (step, { target }) =>
      step === 'retry' && target === 'b'
        ? (drain.abort(), Promise.resolve({ reason: 'no' }))
        : { settle() {} };
    expect(
      await system({ a: DOWN }).call(undefined, { guards: [{ admit }], drain: drain.signal }),
    ).toBe('a');
  });
});
