import { createRetryingFetch } from '@retrykit/http';
import { readJsonLines, settle, useFakeClock, wait } from '@retrykit/test-support';
import { stubFetch } from '@retrykit/test-support/http';

const scenarios = readJsonLines(`${__dirname}/../test/fixtures/restate.jsonl`);

useFakeClock();

test('all 150 scenarios are present', () => expect(scenarios).toHaveLength(150));

test.each(scenarios)('behaves as Restate’s client did in scenario %#', async (scenario) => {
  jest.spyOn(Math, 'random').mockReturnValue(0);
  const { policy, retryOnlyStatuses, keyed, replies } = scenario;
  const fetch = stubFetch(
    ...replies.map(({ takes, networkError, status, headers }) => async () => {
      if (takes > 0) await wait(takes);
      if (networkError) throw new TypeError('networkError');
      return new Response(null, { status, headers });
    }),
  );
  const shouldRetry = retryOnlyStatuses && (({ status }) => retryOnlyStatuses.includes(status));
  const init = { method: 'POST', body: '{}', idempotencyKey: keyed ? 'key' : undefined };

  const { value, error, at } = await settle(
    createRetryingFetch({ ...policy, shouldRetry, fetch })(
      'http://127.0.0.1/Service/handler',
      init,
    ),
  );

  const outcome = value?.status ?? error.message;
  expect({ outcome, startTimes: fetch.times, endTime: at }).toEqual(scenario.expect);
});
