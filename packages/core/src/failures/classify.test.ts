// How verdicts combine. Those on what real clients throw are tested in packages/client-tests.

import {
  AttemptTimeoutError,
  isSafeToRepeat,
  isTransient,
  retryAfterOf,
  RetryException,
  RetryPolicy,
} from '@retrykit/core';
import fc from 'fast-check';
import { failing } from '@retrykit/test-support';

const verdictOf = (error) =>
  isSafeToRepeat(error) ? 'safe' : isTransient(error) ? 'transient' : 'neither';
const [refused, reset, unknown] = [
  { code: 'ECONNREFUSED' },
  { code: 'ECONNRESET' },
  new Error('?'),
];
const all = (...errors) => new AggregateError(errors);

test.each([
  ['an unknown error', unknown, 'neither'],
  ['a bare number', { code: 14 }, 'neither'],
  ['an exit status', { status: 1 }, 'neither'],
  ['text', 'ECONNREFUSED', 'neither'],
  ['an attempt timeout', new AttemptTimeoutError(5), 'transient'],
  ['an unknown wrapper', new Error('wrapped', { cause: { original: refused } }), 'safe'],
  ['an unknown cause', { ...refused, cause: unknown }, 'safe'],
  ['a more doubtful cause', { status: 429, cause: reset }, 'transient'],
  ['a more doubtful wrapper', { status: 504, cause: refused }, 'transient'],
  ['a final wrapper', { status: 404, cause: refused }, 'neither'],
  ['an abort for the sake of another error', { name: 'AbortError', cause: refused }, 'neither'],
  ['a browser’s failed fetch', new TypeError('Failed to fetch'), 'transient'],
  ['members that agree', all(refused, refused), 'safe'],
  ['members that differ', all(refused, reset), 'transient'],
  ['an unknown member', all(refused, unknown), 'neither'],
  [
    'more members than are looked at',
    all(...Array.from({ length: 500 }, () => ({ ...refused }))),
    'neither',
  ],
  [
    'more repeats of a member than are looked at',
    all(...Array(500).fill(refused), reset),
    'neither',
  ],
  [
    'a run that was only refused',
    new RetryException('a', 'exhausted', 2, [refused, refused]),
    'safe',
  ],
  [
    'a run that once got through',
    new RetryException('a', 'exhausted', 2, [reset, refused]),
    'transient',
  ],
  ['a 429 after a redirect', { response: { status: 429, redirected: true } }, 'transient'],
  [
    'a 429 that says not to retry',
    { status: 429, headers: { 'X-Should-Retry': 'False' } },
    'neither',
  ],
  ['a 409 that says to retry', { status: 409, headers: { 'x-should-retry': 'true' } }, 'transient'],
  ...[408, 425, 500, 502, 599].map((status) => [status, { status }, 'transient']),
  ...[200, 400, 409, 501, 505, 511].map((status) => [status, { status }, 'neither']),
  ...['08006', '08007', 'P1008', 'EPIPE', 'EHOSTUNREACH'].map((code) => [
    code,
    { code },
    'transient',
  ]),
  ['TRYAGAIN', new Error('TRYAGAIN Multiple keys request during rehashing'), 'transient'],
  [
    'AWS after its own retries',
    { name: 'SlowDown', $metadata: { httpStatusCode: 503, attempts: 3 } },
    'transient',
  ],
  ['OpenAI with no money left', { status: 429, code: 'insufficient_quota' }, 'neither'],
  ['node:sqlite', { code: 'ERR_SQLITE_ERROR', errcode: 517 }, 'safe'],
])('%s', (_kind, error, verdict) => expect(verdictOf(error)).toBe(verdict));

describe('nothing throws or goes on without end on', () => {
  const policy = RetryPolicy.from({ excludes: [RangeError, 'EPERM', '4xx', /denied/] });
  const examine = (error) => [verdictOf(error), retryAfterOf(error), policy.shouldRetry(error)];

  test('a proxy that makes up more of itself', () => {
    let reads = 0;
    const endless = () =>
      new Proxy(
        {},
        {
          get: (_target, key) => (
            reads++,
            { name: 'AggregateError', length: 2 ** 32 }[key] ?? endless()
          ),
        },
      );
    expect(examine(endless())).toEqual(['neither', undefined, true]);
    expect(reads).toBeLessThan(1e6);
  });

  const revoked = Proxy.revocable({}, {});
  revoked.revoke();
  const cyclic = all();
  cyclic.errors.push((cyclic.cause = cyclic));

  test.each([
    ['a cycle', cyclic],
    ['a revoked proxy', { cause: revoked.proxy, status: 400.5, headers: revoked.proxy }],
    ['headers that throw', { status: 304, headers: { get: failing() } }],
    ['a huge message', new Error(`${'A_'.repeat(5e6)}!`)],
    ['a huge code', { code: 'A_'.repeat(5e6) }],
    [
      'a long chain',
      Array(1e5)
        .fill(0)
        .reduce((cause) => ({ cause }), refused),
    ],
  ])('%s', (_kind, error) => expect(examine(error)).toEqual(['neither', undefined, true]));

  test('anything at all', () => {
    const key = fc.constantFrom(
      'cause',
      'code',
      'errors',
      'headers',
      'name',
      'response',
      'status',
      'errorLabels',
      'length',
    );
    const anything = fc.anything({ key, withBigInt: true, withNullPrototype: true, withMap: true });
    fc.assert(
      fc.property(anything, (error) => examine(error).length === 3),
      { seed: 13, numRuns: 1000 },
    );
  });
});
