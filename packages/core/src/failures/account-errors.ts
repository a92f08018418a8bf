import { valueAt } from '../options/objects.js';
import { errorsIn } from './causes.js';
import { bodyErrorOf, grpcStatusOf, statusOf } from './fields.js';
import { isRateLimited } from './throttling.js';
import { fits, type ErrorTable } from './verdict.js';

/** A used-up credit or spending limit, which OpenAI and Anthropic send as a 429 or a 400. */
const NO_CREDIT = [
  'insufficient_quota',
  'credit_balance_exhausted',
  'billing_hard_limit_reached',
  'billing_error',
  /^\w+_spend_limit_(exceeded|reached)$/,
  /credit balance is too low|reached your specified (workspace )?API usage limits/,
];

/** Where clients keep the `error` of a response's body: the providers' SDKs, `ai`, and axios. */
const BODY_PATHS = ['error', 'error.error', 'data.error', 'response.data.error'];

/** No wait brings the credit back, whatever the status says. */
export const NO_CREDIT_ERRORS: ErrorTable = {
  moreKeysOf: creditKeysOf,
  rows: [{ verdict: 'neither', of: NO_CREDIT }],
};

/** Permission denied, and unauthenticated */
const GRPC_STATUSES: readonly unknown[] = [7, 16];

/**
 * Whether a service refused the caller's account: a 401, 402 or 403, or a used-up credit or
 * spending limit, but not a rate limit. Another provider may still serve the call. Never throws.
 */
export function isAccountError(error: unknown): boolean {
  return errorsIn(error).some(
    (each) => isDenied(each) || fits(each, NO_CREDIT, creditKeysOf(each)),
  );
}

function isDenied(error: object): boolean {
  const isDenial = [401, 402, 403].includes(statusOf(error) ?? 0) && !isRateLimited(error);
  return isDenial || GRPC_STATUSES.includes(grpcStatusOf(error));
}

function creditKeysOf(error: object): unknown[] {
  const details = [error, ...BODY_PATHS.map((path) => valueAt(error, path)), bodyErrorOf(error)];
  return details.flatMap((each) =>
    ['type', 'code', 'details.error_code'].map((path) => valueAt(each, path)),
  );
}
