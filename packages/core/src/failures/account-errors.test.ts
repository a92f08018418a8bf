import { isAccountError } from '@retrykit/core';

const grpc = (code) => ({ code, details: '', metadata: new Map() });

test.each([
  { status: 401 },
  { statusCode: 402 },
  { response: { status: 403 } },
  new Error('wrapped', { cause: { status: 401 } }),
  grpc(7),
  grpc(16),
  { status: 429, code: 'insufficient_quota' },
  { status: 429, type: 'insufficient_quota' },
  { status: 429, code: 'credit_balance_exhausted' },
  { status: 400, error: { code: 'billing_hard_limit_reached' } },
  { error: { error: { type: 'billing_error' } } },
  { statusCode: 429, data: { error: { code: 'project_spend_limit_exceeded' } } },
  { response: { status: 429, data: { error: { type: 'insufficient_quota' } } } },
  { error: { error: { details: { error_code: 'enforced_spend_limit_reached' } } } },
  { status: 400, message: 'Your credit balance is too low to access the API' },
  { status: 400, message: 'You have reached your specified API usage limits' },
])('%j is an account error', (error) => expect(isAccountError(error)).toBe(true));

test.each([
  { status: 429 },
  { status: 429, code: 'rate_limit_exceeded' },
  { status: 403, headers: { 'retry-after': '5' } },
  { status: 403, headers: { 'x-ratelimit-remaining': '0' } },
  { status: 400 },
  { status: 404 },
  { code: 7 },
  grpc(8),
  undefined,
])('%j is not', (error) => expect(isAccountError(error)).toBe(false));
