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
  ...[
    [{ 'X-RateLimit-Remaining': '0, 14000', 'X-RateLimit-Reset': '1, 1419704' }, 1000],
    [{ 'X-RateLimit-Remaining': '1,0', 'X-RateLimit-Reset': '1,60' }, 60_000],
    [{ 'x-ratelimit-reset': '2031-11-16T08:49:37Z' }, 7000],
    [{ 'x-ratelimit-reset': '2031-13-46T08:49:37Z' }, undefined],
    [{ 'x-ms-retry-after-ms': '250' }, 250],
    [{ 'x-ratelimit-reset-requests': '1h6m0.5s' }, 3_960_500],
    [
      {
        'x-ratelimit-remaining-requests': '9',
        'x-ratelimit-reset-requests': '6m0s',
        'x-ratelimit-remaining-tokens': '0',
        'x-ratelimit-reset-tokens': '20ms',
      },
      20,
    ],
    [
      {
        'anthropic-ratelimit-requests-remaining': '3',
        'anthropic-ratelimit-requests-reset': '2031-11-16T08:50:00Z',
        'anthropic-ratelimit-input-tokens-remaining': '0',
        'anthropic-ratelimit-input-tokens-reset': '2031-11-16T08:49:32Z',
      },
      2000,
    ],
  ].map(([headers, millis]) => [{ status: 429, headers }, millis]),
  [{ status: 403, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '5' } }, 5000],
  [{ response: { data: { error: { details: [{}, { retryDelay: '34s' }] } } } }, 34_000],
  [{ statusDetails: [{ retryDelay: { seconds: '2', nanos: 5e8 } }] }, 2500],
  [{ message: '{"error":{"details":[{"retryDelay":"1.5s"}]}}' }, 1500],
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

test.each([
  ['12h', 43_200_000],
  ['15m', 900_000],
  ['1.25s', 1250],
  ['in 5s', undefined],
  ['2031-11-16T10:49:37+02:00', 7000],
  ['2031-11-16T08:49:37Z (UTC)', undefined],
  ['+002031-11-16T08:49:37Z', undefined],
])('a quota that resets at %j gives %j', (reset, millis) => {
  const headers = { 'anthropic-ratelimit-output-tokens-reset': reset };
  expect(retryAfterOf({ status: 429, headers })).toBe(millis);
});

test.each([
  [{ code: 'slack_webapi_rate_limited_error', retryAfter: 3 }, 3000],
  [{ code: 'slack_webapi_platform_error', data: { response_metadata: { retryAfter: 2 } } }, 2000],
  [{ code: 'other', retryAfter: 3 }, undefined],
])('a retryAfter is read as seconds only on Slack’s errors: %j', (error, millis) =>
  expect(retryAfterOf(error)).toBe(millis),
);
