import {
  CircuitBreaker,
  CircuitOpenError,
  InvocationRejectedError,
  RetryException,
} from '@retrykit/core';
import { flaky, templateOf } from '@retrykit/test-support';

// What real clients throw is tried in packages/client-tests.
async function stateAfter(error, { policy, isFailure } = {}) {
  const breaker = new CircuitBreaker({ minimumCalls: 1, isFailure });
  const template = templateOf({ maxRetries: 0, ...policy }, { guards: [breaker] });
  await expect(template.invoke(flaky(error))).rejects.toBe(error);
  return breaker.state;
}

test.each([
  [{ status: 404 }],
  [{ cause: { response: { status: 425 } } }],
  [{ parent: { code: '40001' } }],
  [{ sqlState: '23000' }],
  [{ code: 'SQLITE_CONSTRAINT_UNIQUE' }],
  [{ code: 'P2002' }],
  [{ code: 5, details: '', metadata: new Map() }],
  [{ code: 8, details: '', metadata: new Map(), message: 'Sent message larger than max' }],
  [{ code: 11000, codeName: 'DuplicateKey' }],
  [new Error('wrapped', { cause: new CircuitOpenError() })],
  [new RetryException('inner', 'budget', 0, [])],
])('%j opens a breaker only under isFailure: () => true', async (error) => {
  expect([await stateAfter(error), await stateAfter(error, { isFailure: () => true })]).toEqual([
    'closed',
    'open',
  ]);
});

test.each([
  [{ status: 408 }],
  [{ status: 429 }],
  [{ status: 403, headers: { 'retry-after': '1' } }],
  [{ status: 400, name: 'ThrottlingException' }],
  [{ status: 502, cause: { status: 404 } }],
  [{ code: '53300' }],
  [new Error('unknown')],
  ['text'],
])('%j is a failure', async (error) => expect(await stateAfter(error)).toBe('open'));

test('an error that the policy does not retry is a failure only if it is transient', async () => {
  const policy = { includes: 'EPIPE' };
  expect(await stateAfter(new TypeError('a bug'), { policy })).toBe('closed');
  expect(await stateAfter({ code: 'ECONNRESET' }, { policy })).toBe('open');
});

test('a limiter’s refusal is no success either, whatever isFailure says', async () => {
  for (const isFailure of [undefined, () => true]) {
    const breaker = new CircuitBreaker({ minimumCalls: 2, isFailure });
    const refused = new Error('wrapped', { cause: new InvocationRejectedError() });
    for (const error of [refused, 'down']) await breaker.execute(flaky(error)).catch(() => {});
    expect(breaker.state).toBe('closed');
  }
});

test.each([
  [{ status: 400 }, 'closed'],
  [{ status: 500 }, 'open'],
  [{ kind: 'UniqueConstraintViolation' }, 'closed'],
])('%j leaves a breaker %s', async (error, state) => expect(await stateAfter(error)).toBe(state));

test.each(['40001', 'ER_CHECKREAD', 'P2002', 'database is locked'])(
  '%j is a conflict, but a message that only quotes it is not',
  async (text) => {
    const errors = [text, `${text} came up`, `it is not: ${text}`].map((each) => new Error(each));
    expect(await Promise.all(errors.map((error) => stateAfter(error)))).toEqual([
      'closed',
      'open',
      'open',
    ]);
  },
);

test.each(['E11000 duplicate key', 'UNIQUE constraint failed: users.id'])(
  '%j is a conflict only at the start of a message',
  async (text) => {
    const states = [await stateAfter(new Error(text)), await stateAfter(new Error(`at: ${text}`))];
    expect(states).toEqual(['closed', 'open']);
  },
);

test.each([
  'database table is locked',
  'FOREIGN KEY constraint failed',
  'NullConstraintViolation',
  'WriteConflict',
])('%j is a conflict too', async (text) =>
  expect(await stateAfter(new Error(text))).toBe('closed'),
);

test.each([
  ['TransactionConflictException', 'closed'],
  ['NoTransactionConflictException', 'open'],
  ['TransactionConflictExceptions', 'open'],
])('an error named %s leaves it %s', async (name, state) =>
  expect(await stateAfter({ name })).toBe(state),
);
