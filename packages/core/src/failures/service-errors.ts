import { propertyOf, valueAt } from '../options/objects.js';
import { toNumber } from '../options/readers.js';
import { listAt } from './causes.js';
import {
  grpcPushbackOf,
  grpcStatusOf,
  headerReader,
  headersOf,
  messageOf,
  nameOf,
  statusOf,
} from './fields.js';
import { isRateLimited } from './throttling.js';
import type { ErrorTable } from './verdict.js';

/** Aborts and timeouts on the caller's side. */
export const ABORTS: ErrorTable = {
  // gaxios reports its own `timeout` as an abort.
  moreKeysOf: (error) =>
    valueAt(error, 'config.timeout') &&
    valueAt(error, 'config.signal.reason.name') === 'TimeoutError'
      ? ['own timeout']
      : [],
  rows: [
    { verdict: 'transient', causes: 'ignored', of: ['own timeout', /^network timeout at: /] },
    { verdict: 'neither', of: ['AbortError', 'CanceledError', 'APIUserAbortError'] },
    { verdict: 'transient', of: ['TimeoutError', 'APIConnectionTimeoutError'] },
  ],
};

/** Errors with a "retryable" flag of their own: those of AWS, kafkajs, Cloudflare and others. */
export const FLAGGED_ERRORS: ErrorTable = {
  moreKeysOf: flagsOf,
  rows: [{ verdict: 'transient', of: ['flag:retryable'] }],
};

/** The names of AWS's throttling errors, mostly under a 400 or 503. */
export const AWS_THROTTLING = [
  /^(EC2|Request)?Throttl(ed|ing)(Exception)?$/,
  /^(Limit|ProvisionedThroughput)ExceededException$/,
  /^(Bandwidth|Request)LimitExceeded$/,
  'PriorRequestNotComplete',
  'SlowDown',
  'TooManyRequestsException',
];

/** Responses, whichever client reports them. */
export const HTTP_ERRORS: ErrorTable = {
  moreKeysOf(error) {
    const status = statusOf(error);
    // Octokit gives an abort the status 500.
    if (status === undefined || nameOf(error) === 'AbortError') return [];
    const read = headerReader(headersOf(error));
    const names = ['x-should-retry', 'stripe-should-retry', 'x-restate-error-source'];
    return [
      `status:${isRateLimited(error) ? 429 : status}`,
      ...names.map((name) => `${name}:${read(name).toLowerCase()}`),
      ...flagsOf(error),
      propertyOf(error, 'type'),
      isCancelledByContention(error) && 'TransactionConflictException',
    ];
  },
  rows: [
    {
      verdict: 'neither',
      of: [
        'x-should-retry:false',
        'stripe-should-retry:false',
        'x-restate-error-source:invocation',
      ],
    },
    { verdict: 'safe', of: ['status:429'] },
    {
      verdict: 'safe',
      ownerFields: ['$metadata'],
      of: [...AWS_THROTTLING, 'TransactionConflictException'],
    },
    {
      verdict: 'transient',
      of: [
        'flag:retryable',
        'x-should-retry:true',
        'stripe-should-retry:true',
        /^status:(408|425|5(?!01|05|11)\d\d)$/,
        // AWS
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
    if (isTooLargeForGrpc(error)) return ['grpc:too large'];
    return [/^\d*$/.test(grpcPushbackOf(error)) ? `grpc:${status}` : 'grpc:pushed back'];
  },
  rows: [
    // Deadline exceeded, resource exhausted, aborted, unavailable
    { verdict: 'transient', of: ['grpc:4', 'grpc:8', 'grpc:10', 'grpc:14'] },
    { verdict: 'neither', of: [/^grpc:(\d+|pushed back|too large)$/] },
  ],
};

/** The events with which a language model's stream fails. They have no status. */
export const MODEL_ERRORS: ErrorTable = {
  moreKeysOf: (error) =>
    ['type', 'error.type', 'error.error.type'].map((path) => valueAt(error, path)),
  rows: [{ verdict: 'transient', of: [/^(overloaded|server|api|rate_limit)_error$/] }],
};

/** Slack's client, whose rate limits and outages have no status. */
export const SLACK_ERRORS: ErrorTable = {
  rows: [
    {
      verdict: 'transient',
      of: [
        'slack_webapi_rate_limited_error',
        /^An API error occurred: (ratelimited|service_unavailable)$/,
        /^A rate limit was exceeded \(url: |^Retry header did not contain a valid timeout/,
      ],
    },
  ],
};

/** SMTP, as nodemailer reports it. Unlike in HTTP, a 4xx means "try again later". */
export const SMTP_ERRORS: ErrorTable = {
  moreKeysOf: (error) =>
    propertyOf(error, 'command') ? [`smtp:${toNumber(propertyOf(error, 'responseCode'))}`] : [],
  rows: [{ verdict: 'transient', of: [/^smtp:4\d\d$/, /^Connection closed unexpectedly$/] }],
};

/** gRPC gives a message above its size limit the same status as a spent quota. */
export function isTooLargeForGrpc(error: object): boolean {
  return (
    grpcStatusOf(error) === 8 &&
    /larger than (max|configured)|decompresses to a size larger/.test(messageOf(error))
  );
}

function flagsOf(error: object): string[] {
  const isFlagged = ['retriable', 'retryable'].some((key) => propertyOf(error, key) === true);
  return isFlagged || propertyOf(error, '$retryable') ? ['flag:retryable'] : [];
}

/** Whether DynamoDB cancelled a transaction for nothing but conflicts and throttling. */
function isCancelledByContention(error: object): boolean {
  const contention: unknown[] = [
    'TransactionConflict',
    'ThrottlingError',
    'ProvisionedThroughputExceeded',
  ];
  const reasons = listAt(error, 'CancellationReasons')
    .map((reason) => propertyOf(reason, 'Code'))
    .filter((code) => code !== 'None');
  return reasons.length > 0 && reasons.every((code) => contention.includes(code));
}
