import { propertyOf, valueAt } from '../options/objects.js';
import { listAt } from './causes.js';
import { headerReader, headersOf, statusOf } from './fields.js';

/** Whether the error itself is a 429, or the 403 that GitHub and Google send in its place. */
export function isRateLimited(error: object): boolean {
  const status = statusOf(error);
  if (status !== 403) return status === 429;
  const read = headerReader(headersOf(error));
  const reasons = listAt(valueAt(error, 'response.data.error') ?? error, 'errors');
  return (
    read('retry-after') !== '' ||
    read('x-ratelimit-remaining') === '0' ||
    reasons.some((each) =>
      ['rateLimitExceeded', 'userRateLimitExceeded'].includes(propertyOf(each, 'reason') as string),
    )
  );
}
