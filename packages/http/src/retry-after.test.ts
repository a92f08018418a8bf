import { BackOff } from '@retrykit/core';
import { parseRetryAfter } from '@retrykit/http';
import { Settings } from 'luxon';
import { useFakeClock } from '@retrykit/test-support';

useFakeClock();
beforeEach(() => jest.setSystemTime(Date.UTC(2031, 10, 6, 8, 49, 30)));

const DATES = [
  'Thu, 06 Nov 2031 08:49:37 GMT',
  'Thursday, 06-Nov-31 08:49:37 GMT',
  'Thu Nov  6 08:49:37 2031',
];

test.each([
  ['0', 0],
  [' 120 ', 120_000],
  ['1.1', 1100],
  ['0.25', 250],
  ['3, 3', 3000],
  [`2, ${DATES[0]}, ${DATES[1]}`, 7000],
  ['9'.repeat(400), Number.MAX_SAFE_INTEGER],
  ['Sunday, 06-Nov-94 08:49:37 GMT', 0],
  ['Thursday, 06-Nov-81 08:49:30 GMT', Date.UTC(2081, 10, 6) - Date.UTC(2031, 10, 6)],
  ...[
    '',
    'soon 5',
    '5 soon',
    '-1',
    '1e3',
    '1.',
    '0x10',
    '1,5',
    '2031-11-07',
    `x ${DATES[1]}`,
    null,
    undefined,
  ].map((text) => [text, undefined]),
])('reads %j as %p', (text, millis) => expect(parseRetryAfter(text)).toBe(millis));

test.each(DATES)('reads %j the same in any zone and under any luxon Settings', (date) => {
  const { defaultZone, twoDigitCutoffYear } = Settings;
  expect(parseRetryAfter(date)).toBe(7000);
  try {
    for (const zone of ['Pacific/Kiritimati', 'Nowhere/Land']) {
      Object.assign(Settings, { defaultZone: zone, twoDigitCutoffYear: 0, throwOnInvalid: true });
      expect([parseRetryAfter(date), parseRetryAfter('soon')]).toEqual([7000, undefined]);
    }
  } finally {
    Object.assign(Settings, { defaultZone, twoDigitCutoffYear, throwOnInvalid: false });
  }
});

test('measures a date against the server’s own clock, if it can be read', () => {
  const against = (date) => parseRetryAfter(new Headers({ 'retry-after': DATES[0], date }));
  expect([against('Thu, 06 Nov 2031 08:49:00 GMT'), against('today')]).toEqual([37_000, 7000]);
});

test('prefers a valid retry-after-ms', () => {
  const beside = (ms) => parseRetryAfter({ 'Retry-After': 2, 'Retry-After-Ms': ms });
  expect(['15.5', '0', 'soon'].map(beside)).toEqual([15.5, 0, 2000]);
});

test('feeds a back-off from another client’s error', () => {
  const backOff = BackOff.of(1, 1)
    .withHint((error) => parseRetryAfter(error.response?.headers))
    .start();
  const errors = [{ response: { headers: { 'retry-after': '3' } } }, new Error()];
  expect(errors.map((error) => backOff.nextBackOff(error))).toEqual([3000, 1]);
});

const NOW = Date.UTC(2031, 10, 6, 8, 49, 30);

test.each([
  [{ 'RateLimit-Reset': '30' }, 30_000],
  [{ 'X-RateLimit-Reset': NOW / 1000 + 30, 'X-RateLimit-Remaining': '0' }, 30_000],
  [{ 'X-Rate-Limit-Reset': NOW + 1500 }, 1500],
  [{ 'X-RateLimit-Reset': NOW / 1000 + 30, Date: 'Thu, 06 Nov 2031 08:49:50 GMT' }, 10_000],
  [{ 'X-RateLimit-Reset': DATES[0] }, 7000],
  [{ RateLimit: '"a";r=0;t=30' }, 30_000],
  [{ RateLimit: '"minute";r=0;t=30, "day";r=5;t=9000, "second";r=0;t=1' }, 30_000],
  [{ RateLimit: 'limit=10, remaining=0, reset=30' }, 30_000],
  [{ 'RateLimit-Reset': '30', 'RateLimit-Remaining': '4' }, undefined],
  [{ 'RateLimit-Reset': 'soon', RateLimit: 'none' }, undefined],
  [{ 'RateLimit-Reset': '30', 'Retry-After': ['2', '3'] }, 3000],
])('reads the rate limit %j as %p', (headers, millis) =>
  expect(parseRetryAfter(headers)).toBe(millis),
);
