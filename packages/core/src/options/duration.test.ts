import { BackOff, FixedBackOff, RetryPolicy } from '@retrykit/core';
import fc from 'fast-check';
import { Duration, Settings } from 'luxon';

const millis = (input) => new FixedBackOff(input).interval;
const seeded = { seed: 7, numRuns: 300 };

test.each([
  [250, 250],
  [0, 0],
  [-0, 0],
  [0.5, 0.5],
  [Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
  ['250', 250],
  [' 250\r\n', 250],
  ['+250', 250],
  ['250.', 250],
  ['12.75', 12.75],
  ['.25', 0.25],
  ['1e3', 1000],
  ['1E+10', 1e10],
  ['250ms', 250],
  ['250\u00a0MS', 250],
  ['1.5s', 1500],
  ['1.1s', 1100],
  ['1.25s', 1250],
  ['.25s', 250],
  ['2 min', 120_000],
  ['1h 30m', 5_400_000],
  ['1h30m', 5_400_000],
  ['  2   Seconds ', 2000],
  ['PT0.5S', 500],
  [' pt1s ', 1000],
  ['P1DT1H', 90_000_000],
  [{ seconds: 2 }, 2000],
  [{ minute: '1', seconds: 30, hours: undefined }, 90_000],
  [Duration.fromObject({ minutes: 1, seconds: -30, months: 0 }), 30_000],
  [Duration.fromObject({}), 0],
])('reads %j as %d ms', (input, expected) => expect(millis(input)).toBe(expected));

test.each([
  ['ms msec msecs millis millisecond milliseconds', 1],
  ['s sec secs second seconds', 1000],
  ['m min mins minute minutes', 60_000],
  ['h hr hrs hour hours', 3_600_000],
  ['d day days', 86_400_000],
  ['w week weeks', 604_800_000],
])('knows the units %s, and nothing that only contains them', (units, size) => {
  for (const unit of units.split(' ')) {
    expect(millis(`2${unit}`)).toBe(2 * size);
    expect(() => millis(`2x${unit}`)).toThrow(TypeError);
    expect(() => millis(`2${unit}x`)).toThrow(TypeError);
  }
});

test.each([
  ...['-1s', '1,5s', '1,000', 'PT', 'P', 'P1M', 'P1Y', 'PT1M-30S', '-PT1S', 'Pfoo'],
  ...['1 month', '2y', 'soon', '1h 30', '1m 30m', 's', '0x10', '1s!', 'in 1s', '1 2'],
  ...[true, {}, { months: 1 }, { seconds: 'x' }, { secnds: 1 }],
])('refuses %j with a TypeError that names the option and the value', (input) => {
  const build = () => RetryPolicy.builder().delay(input);
  expect(build).toThrow(TypeError);
  expect(build).toThrow(/^delay must be a duration in fixed units/);
  expect(build).toThrow(`but got ${JSON.stringify(input)}`);
});

test.each([[[1]], [new Date(0)], [Duration.fromObject({ years: 1 })], [Duration.invalid('no')]])(
  'refuses the object %s',
  (input) => expect(() => millis(input)).toThrow(TypeError),
);

test.each([-1, '-5', NaN, Infinity, 2 ** 53, { seconds: -1 }, '99999999999999 days'])(
  'refuses %p as out of range',
  (input) => {
    expect(() => millis(input)).toThrow(RangeError);
    expect(() => millis(input)).toThrow(/^interval must be a duration from 0 to \d+ ms, but got /);
  },
);

test('refuses a megabyte of digits with a short message', () => {
  expect(() => millis(`${'1'.repeat(1e6)}!`)).toThrow(/^interval must be .{80,200}…$/);
});

test('a bound may be Infinity, as a number or as text', () => {
  expect(BackOff.of(5).cap(Infinity).cap(' infinity ').preview(1)).toEqual([5]);
});

test('works whatever luxon’s Settings are', () => {
  Settings.throwOnInvalid = true;
  Settings.defaultLocale = 'ar-EG';
  try {
    expect(millis('PT2S')).toBe(2000);
    expect(() => millis('Pnonsense')).toThrow(/^interval must be/);
  } finally {
    Settings.throwOnInvalid = false;
    Settings.defaultLocale = undefined;
  }
});

test('every spelling of a duration gives the same length', () => {
  const space = fc.constantFrom('', ' ', '  ', '\t');
  const part = fc.nat(500);
  fc.assert(
    fc.property(part, part, part, space, fc.boolean(), (hours, minutes, seconds, gap, upper) => {
      const duration = Duration.fromObject({ hours, minutes, seconds });
      const text = ['', hours, 'h', minutes, 'min', seconds, 'Seconds', ''].join(gap);
      const forms = [upper ? text.toUpperCase() : text, duration, duration.toISO()];
      for (const form of [...forms, duration.toObject(), `${gap}${duration.toMillis()}`]) {
        expect(millis(form)).toBe(duration.toMillis());
      }
    }),
    seeded,
  );
});

test('any input gives a usable length or an error that names the option', () => {
  const nearMiss = fc.string({ unit: fc.constantFrom(...'0159.,- eEsSmMhPT') });
  fc.assert(
    fc.property(fc.oneof(fc.anything(), nearMiss), (input) => {
      let result;
      try {
        result = millis(input);
      } catch (error) {
        return /^interval must be /.test(error.message);
      }
      return Number.isFinite(result) && result >= 0;
    }),
    { ...seeded, numRuns: 2000 },
  );
});

test('reads ISO 8601 as luxon does', () => {
  const term = (unit, ...amounts) => fc.constantFrom('', ...amounts.map((amount) => amount + unit));
  const texts = fc
    .tuple(
      term('W', 1),
      term('D', 0, 2, 1.5),
      term('H', 36, 0.25),
      term('M', 5),
      term('S', 7, '1,5', 0.0129),
    )
    .map(([w, d, ...time]) => `P${w}${d}T${time.join('')}`)
    .filter((text) => text !== 'PT');
  fc.assert(
    fc.property(texts, (text) => millis(text) === Duration.fromISO(text).toMillis()),
    seeded,
  );
});
