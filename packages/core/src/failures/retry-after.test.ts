// The forms of the headers themselves are tested through `parseRetryAfter`, in the http package.

import { retryAfterOf } from '@retrykit/core';
import { flaky, settle, templateOf, useFakeClock } from '@retrykit/test-support';

useFakeClock();
beforeEach(() => jest.setSystemTime(Date.UTC(2031, 10, 16, 8, 49, 30)));

const asking = (seconds) => ({ 'retry-after': seconds });
const metadata = new Map([['grpc-retry-pushback-ms', ['250']]]);
const limited = (RateLimit) => ({ status: 429, headers: { RateLimit } });

test.each([
  [{ responseHeaders: asking(2) }, 2000],
  [{ headers: asking(1), response: { headers: asking(2) } }, 2000],
  [{ code: 14, details: '', metadata }, 250],
  [{ code: 14, metadata }, undefined],
  [{ headers: { ...Array(200).fill(''), ...asking(2) } }, undefined],
  [{ headers: asking(`${'1, '.repeat(400)}9`) }, 1000],
  [limited('remaining=4, reset=30'), undefined],
  [limited('"a";r=05;t=30'), undefined],
  [{ status: 429, headers: { 'ratelimit-reset': 1e9 } }, 0],
  [{ status: 429, headers: { 'ratelimit-reset': 1e12 } }, 0],
])('finds the hint of %j to be %p (%#)', (error, millis) =>
  expect(retryAfterOf(error)).toBe(millis),
);

test.each([
  'Sun, 16 Nov 2031 08:49:37 GMT',
  'Sunday, 16-Nov-31 08:49:37 GMT',
  'Sun Nov 16 08:49:37 2031',
])('%j is a date, but not with more around it or the wrong weekday', (date) => {
  const texts = [date, `- ${date}`, `${date} -`, date.replace('Sun', 'Mon')];
  expect(texts.map((text) => retryAfterOf({ headers: asking(text) }))).toEqual([
    7000,
    undefined,
    undefined,
    undefined,
  ]);
});

test('a year of four digits may be any time ahead', () =>
  expect(retryAfterOf({ headers: asking('Fri, 16 Nov 2131 08:49:30 GMT') })).toBe(
    Date.UTC(2131, 10, 16) - Date.UTC(2031, 10, 16),
  ));

test.each([
  [' False ', 0],
  ['not false', 1000],
  ['false-ish', 1000],
])(
  'under retryNested: false, x-should-retry: %j on a cause ends the run at %d',
  async (text, at) => {
    const error = new Error('wrapped', { cause: { headers: { 'x-should-retry': text } } });
    expect((await settle(templateOf().invoke(flaky(error), { retryNested: false }))).at).toBe(at);
  },
);
