// What the JSON body of a 429 says, through the fetch and in an error of Vercel's `ai`.

import { CircuitBreaker, isAccountError, isTransient, retryAfterOf } from '@retrykit/core';
import { createRetryingFetch } from '@retrykit/http';
import { settle, useFakeClock } from '@retrykit/test-support';
import { stubFetch } from '@retrykit/test-support/http';

useFakeClock();

const errorOf = (body) => ({ statusCode: 429, responseBody: JSON.stringify(body) });

async function send(body, status = 429) {
  const fetch = stubFetch(() => Response.json(body, { status }), 200);
  const { value } = await settle(createRetryingFetch({ fetch })('http://a.test/'));
  return { response: value, times: fetch.times };
}

test.each([
  { type: 'insufficient_quota', code: 'credit_balance_exhausted' },
  { type: 'insufficient_quota', code: 'project_spend_limit_exceeded' },
  { type: 'insufficient_quota' },
  { type: 'rate_limit_error', details: { error_code: 'enforced_spend_limit_reached' } },
])('%j is an account error, and is not retried', async (error) => {
  for (const thrown of [errorOf({ error }), { status: 429, error }, error]) {
    expect([isTransient(thrown), isAccountError(thrown)]).toEqual([false, true]);
  }
  const { response, times } = await send({ error });
  expect([await response.json(), times]).toEqual([{ error }, [0]]);
});

test('a used-up credit is a give-up that says why, and opens no breaker', async () => {
  const [onRetryPolicyExhaustion, breaker] = [jest.fn(), new CircuitBreaker({ minimumCalls: 1 })];
  const fetch = createRetryingFetch({
    fetch: async () => Response.json({ error: { type: 'insufficient_quota' } }, { status: 429 }),
    listeners: [{ onRetryPolicyExhaustion }],
    guards: [breaker],
  });
  expect((await fetch('http://a.test/')).status).toBe(429);
  expect(onRetryPolicyExhaustion.mock.calls[0][1].explanation).toMatch(/credit/);
  expect(breaker.state).toBe('closed');
});

test.each([{ error: { type: 'rate_limit_error' } }, null, 'insufficient_quota'])(
  '%j is retried',
  async (body) =>
    expect([isTransient(errorOf(body)), (await send(body)).response.status]).toEqual([true, 200]),
);

test.each(['<html>', `{"error":{"type":"insufficient_quota"},"more":"${'x'.repeat(70_000)}"}`])(
  'a body that is no JSON, or is too long, says nothing (%#)',
  (responseBody) => expect(isTransient({ statusCode: 429, responseBody })).toBe(true),
);

const google = { error: { details: [{ reason: 'quota' }, { retryDelay: '0.6s' }] } };

test.each([[google], [[google]]])('Google’s RetryInfo is a hint (%#)', async (body) =>
  expect([retryAfterOf(errorOf(body)), (await send(body)).times]).toEqual([600, [0, 600]]),
);
