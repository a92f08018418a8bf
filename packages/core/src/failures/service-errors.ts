import { grpcPushbackOf, grpcStatusOf, headerReader, headersOf, statusOf } from './fields.js';
import type { ErrorTable } from './verdict.js';

/** A call that its own caller gave up on. */
export const ABORTS: ErrorTable = {
  rows: [
    { verdict: 'neither', of: ['AbortError', 'CanceledError', 'APIUserAbortError'] },
    { verdict: 'transient', of: ['TimeoutError', 'APIConnectionTimeoutError'] },
  ],
};

/** Responses, whichever client reports them. */
export const HTTP_ERRORS: ErrorTable = {
  moreKeysOf(error) {
    const status = statusOf(error);
    if (status === undefined) return [];
    const read = headerReader(headersOf(error));
    const names = ['x-should-retry', 'stripe-should-retry', 'x-restate-error-source'];
    return [`status:${status}`, ...names.map((name) => `${name}:${read(name).toLowerCase()}`)];
  },
  rows: [
    {
      verdict: 'neither',
      of: [
        'x-should-retry:false',
        'stripe-should-retry:false',
        'x-restate-error-source:invocation',
        // OpenAI's 429 for an account that has run out of money
        'insufficient_quota',
      ],
    },
    {
      verdict: 'safe',
      of: [
        'status:429',
        // AWS turns requests away with a 400 or 503 too.
        'BandwidthLimitExceeded',
        'EC2ThrottledException',
        'LimitExceededException',
        'PriorRequestNotComplete',
        'ProvisionedThroughputExceededException',
        'RequestLimitExceeded',
        'RequestThrottled',
        'RequestThrottledException',
        'SlowDown',
        'ThrottledException',
        'Throttling',
        'ThrottlingException',
        'TooManyRequestsException',
        'TransactionConflictException',
      ],
    },
    {
      verdict: 'transient',
      of: [
        'x-should-retry:true',
        'stripe-should-retry:true',
        /^status:(408|425|5(?!01|05|11)\d\d)$/,
        // AWS again
        'RequestTimeout',
        'RequestTimeoutException',
        'TransactionInProgressException',
      ],
    },
    { verdict: 'neither', of: [/^status:[45]\d\d$/] },
  ],
};

/** Statuses of gRPC. */
export const GRPC_ERRORS: ErrorTable = {
  moreKeysOf(error) {
    const status = grpcStatusOf(error);
    if (typeof status !== 'number') return [];
    return [/^\d*$/.test(grpcPushbackOf(error)) ? `grpc:${status}` : 'grpc:pushed back'];
  },
  rows: [
    // Deadline exceeded, resource exhausted, aborted, unavailable
    { verdict: 'transient', of: ['grpc:4', 'grpc:8', 'grpc:10', 'grpc:14'] },
    { verdict: 'neither', of: [/^grpc:(\d+|pushed back)$/] },
  ],
};
