import { BackOff } from '@retrykit/core';
import { createRetryingFetch } from '@retrykit/http';
import { settle, useFakeClock } from '@retrykit/test-support';
import { stubFetch } from '@retrykit/test-support/http';

useFakeClock();

const asking = (seconds) => () =>
  new Response(null, { status: 503, headers: { 'retry-after': seconds } });

async function run(options, ...replies) {
  const fetch = stubFetch(...replies);
  const { error } = await settle(createRetryingFetch({ ...options, fetch })('http://127.0.0.1/'));
  return { error, times: fetch.times };
}

test('a middling draw gives the interval itself', async () => {
  jest.spyOn(Math, 'random').mockReturnValue(0.5);
  expect((await run({}, 503, 503, 200)).times).toEqual([0, 250, 750]);
});

test('a hint replaces a delay of 0, also after a hint of 0, and adds no retry', async () => {
  const { times } = await run({ backOff: BackOff.of(0, 0) }, asking(0), asking(2));
  expect(times).toEqual([0, 0, 2000]);
});

test.each([Infinity, NaN])('a hint does not hide a delay of %d', async (delay) => {
  const backOff = { start: () => ({ nextBackOff: () => delay }) };
  expect((await run({ backOff }, asking(1))).error.message).toContain('a delay must be a finite');
});
