import { BackOff, BackOffExecution, ExponentialBackOff, FixedBackOff } from '@retrykit/core';
import fc from 'fast-check';
import { IoError, ValidationError } from '@retrykit/test-support';

const { STOP } = BackOffExecution;
const MAX = Number.MAX_SAFE_INTEGER;
const first = (count, backOff) => BackOff.from(backOff).preview(count);
const fixRandom = (value) => jest.spyOn(Math, 'random').mockReturnValue(value);
const sum = (delays) => delays.reduce((total, delay) => total + delay, 0);

function after(errors, backOff) {
  const execution = backOff.start();
  return errors.map((error) => execution.nextBackOff(error));
}

describe('FixedBackOff', () => {
  test('waits 5 seconds endlessly by default', () => {
    expect(first(1000, new FixedBackOff())).toEqual(Array(1000).fill(5000));
  });

  test('stops after maxRetries, and stays stopped', () => {
    expect(after([1, 2, 3, 4], new FixedBackOff('1s', '2'))).toEqual([1000, 1000, -1, -1]);
  });
});

describe('ExponentialBackOff', () => {
  test.each([
    [undefined, [2000, 3000, 4500, 6750, 10125, 15187, 22780, 30000, 30000]],
    [{ initialInterval: 1, maxRetries: 6 }, [1, 2, 3, 4, 6, 9]],
    [{ initialInterval: 0, maxRetries: 3 }, [0, 0, 0]],
    [{ initialInterval: 0.5, multiplier: 1, maxRetries: 2 }, [0.5, 0.5]],
    [{ initialInterval: 100, multiplier: 2, maxElapsedTime: 300 }, [100, 200]],
    [{ initialInterval: 100, multiplier: 2, maxElapsedTime: 301 }, [100, 200, 400]],
    [{ initialInterval: '1s', maxInterval: 300, maxRetries: 2 }, [300, 300]],
  ])('%j gives %j', (options, delays) => {
    expect(first(9, new ExponentialBackOff(options))).toEqual(delays);
  });

  test.each([
    [0, [100, 180, 360]],
    [0.5, [105, 200, 385]],
    [0.999, [109, 219, 409]],
  ])('jitter grows with the delay (random %d)', (random, delays) => {
    fixRandom(random);
    const options = { initialInterval: 100, multiplier: 2, jitter: 10, maxInterval: 410 };
    expect(first(3, new ExponentialBackOff(options))).toEqual(delays);
  });

  test.each([
    { initialInterval: 2000, jitter: 500 },
    { initialInterval: 0, jitter: 100 },
    { initialInterval: 100, jitter: 200 },
  ])('%j stays within 0 and the cap for 5,000 steps', (options) => {
    const delays = first(5000, new ExponentialBackOff({ ...options, multiplier: 2 }));
    expect(delays.filter((delay) => delay >= 0 && delay <= 30_000)).toHaveLength(5000);
  });

  test('stays finite with no cap, even from the tiniest start', () => {
    const options = {
      initialInterval: 5e-324,
      jitter: 5,
      multiplier: 1e300,
      maxInterval: Infinity,
    };
    for (const random of [0, 0.5]) {
      fixRandom(random);
      expect(first(5, new ExponentialBackOff(options)).filter(Number.isFinite)).toHaveLength(5);
    }
  });
});

describe('sources', () => {
  test.each([
    ['of', BackOff.of(50, '1s', 0), [50, 1000, 0]],
    ['fixed', BackOff.fixed('1s'), [1000, 1000, 1000, 1000, 1000]],
    ['linear', BackOff.linear(10), [10, 20, 30, 40, 50]],
    ['fibonacci', BackOff.fibonacci(10), [10, 10, 20, 30, 50]],
    ['exponential', BackOff.exponential('10s'), [1e4, 2e4, 4e4, 8e4, 16e4]],
    ['exponential by 3', BackOff.exponential(1, '3'), [1, 3, 9, 27, 81]],
  ])('%s', (_name, backOff, delays) => expect(backOff.preview(5)).toEqual(delays));

  test('growing delays level off and never overflow', () => {
    expect(BackOff.exponential(1).preview(2000).at(-1)).toBe(MAX);
    expect(BackOff.fibonacci(2).preview(2000).at(-1)).toBe(MAX);
    expect(BackOff.fibonacci(0).preview(2000).at(-1)).toBe(0);
    fixRandom(0.999);
    expect(BackOff.fixed(MAX).jitter(1).preview(1)).toEqual([MAX]);
  });

  test('decorrelatedJitter draws from the base to three times the last delay', () => {
    fixRandom(0.5);
    expect(BackOff.decorrelatedJitter(100, 800).preview(5)).toEqual([200, 350, 575, 800, 800]);
  });

  test('from takes a generator function, which sees each error', () => {
    const backOff = BackOff.from(function* (error) {
      const second = yield `${error}s`;
      yield second;
      yield STOP;
    });
    expect(after([1, 7, 0, 0], backOff)).toEqual([1000, 7, STOP, STOP]);
  });

  test('byError keeps the progress of each case, and the first match wins', () => {
    const backOff = BackOff.byError(
      [
        [IoError, BackOff.linear(10)],
        ['BUSY', BackOff.of(7)],
      ],
      BackOff.linear(1000),
    );
    const [io, busy] = [Object.assign(new IoError(), { code: 'BUSY' }), { code: 'BUSY' }];
    expect(after([io, 'x', busy, io, 'x', busy], backOff)).toEqual([10, 1000, 7, 20, 2000, STOP]);
  });

  test('byError stops for other errors by default', () => {
    const backOff = BackOff.byError([[IoError, BackOff.fixed(1)]]);
    expect(after([new IoError(), new ValidationError()], backOff)).toEqual([1, STOP]);
  });
});

describe('modifiers', () => {
  const steps = BackOff.linear(10);

  test.each([
    ['limit', steps.limit('2'), [10, 20]],
    ['limit 0', steps.limit(0), []],
    ['within', steps.within(60), [10, 20, 30]],
    ['within, just short', steps.within(59), [10, 20]],
    ['cap', steps.cap(25), [10, 20, 25, 25]],
    ['andThen', BackOff.of(1).andThen(new FixedBackOff(2, 2)), [1, 2, 2]],
    ['map', steps.map((delay) => delay + 1), [11, 21, 31, 41]],
    ['map to STOP', steps.map((delay) => (delay > 10 ? STOP : delay)), [10]],
    ['map after a stop', BackOff.of(1).map(() => 5), [5]],
    ['withHint', steps.withHint((error) => error.retryAfter), [10, 20, 30, 40]],
    ['none: the source is unchanged', steps, [10, 20, 30, 40]],
  ])('%s', (_name, backOff, delays) => expect(backOff.preview(4)).toEqual(delays));

  test('andThen never returns to the first back-off', () => {
    const picky = BackOff.byError([[IoError, BackOff.fixed(1)]]);
    expect(after(['x', new IoError()], picky.andThen(steps))).toEqual([10, 20]);
  });

  test.each([
    ['full', 0, 100],
    [' Equal ', 50, 100],
    [0.2, 80, 120],
    ['1', 0, 200],
    [0, 100, 100],
  ])('jitter(%p) spans %d to %d', (kind, low, high) => {
    const draw = (random) => (fixRandom(random), BackOff.fixed(100).jitter(kind).preview(1)[0]);
    expect([draw(0), draw(0.5), draw(0.9999)]).toEqual([low, (low + high) / 2, high]);
  });

  test('a hint replaces the delay, moves the sequence on and adds no retry', () => {
    const backOff = steps.limit(5).withHint((error) => error.hint);
    const errors = ['2s', undefined, 0, null, 1, 5].map((hint) => ({ hint }));
    expect(after(errors, backOff)).toEqual([2000, 20, 0, 40, 1, STOP]);
  });

  test('map is given the error', () => {
    expect(
      after(
        [3],
        steps.map((delay, error) => delay * error),
      ),
    ).toEqual([30]);
  });

  test('no modifier disguises a bad delay', () => {
    const endlessWait = BackOff.from({ start: () => ({ nextBackOff: () => Infinity }) });
    expect(() => endlessWait.cap(5).preview(1)).toThrow(/^a delay must be a finite.*Infinity$/);
    expect(() =>
      steps
        .map(() => '5')
        .cap(5)
        .preview(1),
    ).toThrow('but got "5"');
    expect(() => steps.map(() => -2).preview(1)).toThrow('but got -2');
    expect(() => steps.withHint(() => 'soon').preview(1)).toThrow(/^a hint must be.*"soon"$/);
    expect(() =>
      first(1, function* () {
        yield -2;
      }),
    ).toThrow(/^a yielded delay must be.*-2$/);
  });
});

test.each([
  [() => new FixedBackOff(1, 1.5), /^maxRetries must be a whole number from 0.*1.5$/],
  [() => new ExponentialBackOff({ multiplier: 0.5 }), /^multiplier must be .*at least 1.*0.5$/],
  [() => new ExponentialBackOff({ maxAttempts: 3 }), /^ExponentialBackOff has no .*maxRetries/],
  [() => new ExponentialBackOff(100), /^ExponentialBackOff takes an object of options.*100$/],
  [() => BackOff.of(1, 'x'), /^delays\[1\] must.*"x"$/],
  [() => BackOff.of([1, 2]), /BackOff.of\(\.\.\.delays\)/],
  [() => BackOff.fixed(undefined), /^delay must.*undefined$/],
  [() => BackOff.linear(-1), /^step must.*-1$/],
  [() => BackOff.fibonacci(-1), /^unit must.*-1$/],
  [() => BackOff.exponential(-1), /^initial must.*-1$/],
  [() => BackOff.decorrelatedJitter(-1, 1), /^base must.*-1$/],
  [() => BackOff.decorrelatedJitter(1, -1), /^cap must.*-1$/],
  [() => BackOff.from([1]), /^The source of BackOff.from must be a BackOff or a generator/],
  [() => BackOff.from(() => 5).preview(1), /function\*/],
  [() => BackOff.byError([IoError]), /^cases\[0\] must be a \[matcher, backOff\] pair/],
  [() => BackOff.byError([[null, BackOff.of()]]), /^cases\[0\]\[0\] must.*null$/],
  [() => BackOff.byError([[IoError, 5]]), /^cases\[0\]\[1\] must be a BackOff.*5$/],
  [() => BackOff.byError([], 5), /^otherwise must.*5$/],
  [() => BackOff.of().limit(-1), /^limit must.*-1$/],
  [() => BackOff.of().within('x'), /^within must.*"x"$/],
  [() => BackOff.of().cap('x'), /^cap must.*"x"$/],
  [() => BackOff.of().jitter(1.1), /^jitter must be "full", "equal" or a ratio.*1.1$/],
  [() => BackOff.of().jitter(-0.1), /^jitter must.*-0.1$/],
  [() => BackOff.of().andThen(5), /^andThen must.*5$/],
  [() => BackOff.of().map(5), /^map must be a function.*5$/],
  [() => BackOff.of().withHint(5), /^withHint must.*5$/],
  [() => BackOff.of().preview(1e6 + 1), /^preview must be a whole number from 0 to 1000000/],
  [() => BackOff.of().preview(-1), /^preview must.*-1$/],
  [() => BackOff.of().preview(0.5), /^preview must.*0.5$/],
])('refuses %s', (make, message) => expect(make).toThrow(message));

test('preview takes 0 and its limit', () => {
  expect([BackOff.of(1).preview(0), BackOff.of(1).preview(1e6)]).toEqual([[], [1]]);
});

describe('any composition', () => {
  const delay = fc.nat(10_000);
  const source = fc.oneof(
    fc.array(delay).map((delays) => BackOff.of(...delays)),
    ...['fixed', 'linear', 'fibonacci', 'exponential'].map((name) => delay.map(BackOff[name])),
    fc.tuple(delay, delay).map(([base, cap]) => BackOff.decorrelatedJitter(base, cap)),
    fc
      .record({
        initialInterval: delay,
        jitter: delay,
        multiplier: fc.double({ min: 1, max: 50, noNaN: true }),
        maxInterval: fc.constantFrom(1, 500, Infinity),
      })
      .map((options) => BackOff.from(new ExponentialBackOff(options))),
  );
  const modifier = fc.oneof(
    fc.tuple(fc.constantFrom('limit', 'within', 'cap'), delay),
    fc.tuple(fc.constant('jitter'), fc.constantFrom('full', 'equal', 0.3, 1)),
    fc.tuple(fc.constant('andThen'), source),
  );
  const composed = fc
    .tuple(source, fc.array(modifier, { maxLength: 4 }))
    .map(([start, chain]) => chain.reduce((backOff, [name, value]) => backOff[name](value), start));

  const holds = (check) =>
    fc.assert(
      fc.property(composed, delay, fc.double({ min: 0, max: 0.999, noNaN: true }), (b, n, r) => {
        const original = Math.random;
        Math.random = () => r;
        try {
          check(b, n);
        } finally {
          Math.random = original;
        }
      }),
      { seed: 11, numRuns: 200 },
    );

  test('gives only finite delays from 0', () =>
    holds((backOff) => {
      expect(backOff.preview(300).filter((ms) => !(ms >= 0 && ms <= MAX))).toEqual([]);
    }));

  test('starts afresh for each run', () =>
    holds((backOff) => expect(backOff.preview(30)).toEqual(backOff.preview(30))));

  test('obeys limit, cap and within', () =>
    holds((backOff, bound) => {
      const delays = backOff.preview(30);
      expect(backOff.limit(bound % 30).preview(30)).toEqual(delays.slice(0, bound % 30));
      expect(backOff.cap(bound).preview(30)).toEqual(delays.map((ms) => Math.min(ms, bound)));
      const fitting = delays.filter((_, index) => sum(delays.slice(0, index + 1)) <= bound);
      expect(backOff.within(bound).preview(30)).toEqual(fitting);
    }));
});

test.each([
  [BackOff.fibonacci(5).jitter(' full '), 'BackOff.fibonacci(5).jitter(full)'],
  [BackOff.decorrelatedJitter(5, '1s'), 'BackOff.decorrelatedJitter(5, 1000)'],
  [BackOff.from(function* squares() {}), 'BackOff.from(squares)'],
  [BackOff.from(function* () {}).map(Number), 'BackOff.from(…).map(…)'],
  [
    BackOff.byError([
      [1, BackOff.of(1)],
      [2, BackOff.of(2)],
    ]),
    'BackOff.byError(1: BackOff.of(1), 2: BackOff.of(2), otherwise: BackOff.of())',
  ],
])('%s shows the calls that made it', (backOff, text) => expect(String(backOff)).toBe(text));
