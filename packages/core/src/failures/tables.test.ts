// Every entry of the tables, and its near misses, where a wrong `safe` would repeat a payment. That
// clients really throw these is tested in packages/client-tests.

import { isSafeToRepeat, isTransient } from '@retrykit/core';

const verdictOf = (error) =>
  isSafeToRepeat(error) ? 'safe' : isTransient(error) ? 'transient' : 'neither';
const words = (text) => text.trim().split(/\s+/);
const refused = { code: 'ECONNREFUSED' };
/** An error that is not known would leave the verdict to its cause. */
const isFinal = (error) => !isTransient({ ...error, cause: refused });

const CODES = {
  safe: words(`
    25006 40001 40P01 55P03 53300 57P03 08001 08004 SequelizeConnectionAcquireTimeoutError CONNECT_TIMEOUT
    ER_LOCK_DEADLOCK ER_CON_COUNT_ERROR POOL_CONNLIMIT SQLITE_BUSY SQLITE_LOCKED_SHAREDCACHE
    P2024 P2034 P2037 DatabaseNotReachable TransactionWriteConflict TooManyConnections
    ECONNREFUSED ENOTFOUND EAI_AGAIN UND_ERR_CONNECT_TIMEOUT
    BandwidthLimitExceeded EC2ThrottledException LimitExceededException PriorRequestNotComplete
    ProvisionedThroughputExceededException RequestLimitExceeded RequestThrottled
    RequestThrottledException SlowDown ThrottledException Throttling ThrottlingException
    TooManyRequestsException TransactionConflictException`),
  transient: words(`
    P1001 ConnectionRefused EMFILE EBUSY EADDRNOTAVAIL MongooseServerSelectionError
    MongoWaitQueueTimeoutError overloaded_error server_error
    08000 08003 08006 08007 57P01 57P02 KnexTimeoutError QueryRunnerProviderAlreadyReleasedError
    CONNECTION_CLOSED ER_LOCK_WAIT_TIMEOUT ER_CHECKREAD 08S01 ER_GET_CONNECTION_TIMEOUT
    PROTOCOL_CONNECTION_LOST PROTOCOL_SEQUENCE_TIMEOUT P1002 P1008 P1017 SocketTimeout
    ConnectionClosed MongoNetworkError MongoNetworkTimeoutError MongoServerSelectionError
    MaxRetriesPerRequestError ClientOfflineError SocketTimeoutError ECONNRESET ECONNABORTED EPIPE
    ETIMEDOUT ESOCKETTIMEDOUT EHOSTDOWN ENETUNREACH UND_ERR_SOCKET UND_ERR_BODY_TIMEOUT
    ERR_HTTP2_GOAWAY_SESSION StripeConnectionError ERR_NETWORK APIConnectionError TimeoutError
    APIConnectionTimeoutError RequestTimeout RequestTimeoutException TransactionInProgressException`),
};
const FINAL_CODES = words(`
  22P02 23505 42601 CERT_HAS_EXPIRED ERR_TLS_CERT_ALTNAME_INVALID DEPTH_ZERO_SELF_SIGNED_CERT
  UNABLE_TO_VERIFY_LEAF_SIGNATURE ERR_SSL_WRONG_VERSION_NUMBER TooManyRedirects UnexpectedRedirect
  ERR_INVALID_URL UND_ERR_INVALID_ARG AbortError CanceledError APIUserAbortError insufficient_quota`);

const proof = { severity: 'ERROR', address: 'db', clientVersion: '7', $metadata: {} };

// `…` stands where any text may.
const MESSAGES = {
  safe: [
    'Connection terminated due to connection timeout',
    'timeout exceeded when trying to connect',
    'Knex: Timeout acquiring a connection.…',
    'Transaction API error: Unable to start a transaction in the given time.',
    'Stream closed with error code NGHTTP2_REFUSED_STREAM',
  ],
  transient: [
    'Connection terminated unexpectedly',
    'Query read timeout',
    'Client has encountered a connection error and is not queryable',
    "Can't add new command when connection is in closed state",
    'Connection is closed.',
    "Stream isn't writeable…",
    'stream has been aborted',
    'fetch failed',
    'Failed to fetch (api.example)',
    'NetworkError when attempting to fetch…',
    'error sending request for url (http://a/): client error (Connect): dns error…',
    'error reading a body from connection…',
    ...['LOADING …', 'TRYAGAIN …', 'CLUSTERDOWN …', 'READONLY …', 'MASTERDOWN …', 'BUSY …'],
  ],
};

describe.each(['safe', 'transient'])('%s', (verdict) => {
  test.each(CODES[verdict])('the code %s, and none that only holds it', (code) => {
    const verdicts = [code, `x${code}`, `${code}x`].map((each) =>
      verdictOf({ ...proof, code: each }),
    );
    expect(verdicts).toEqual([verdict, 'neither', 'neither']);
  });

  test.each(MESSAGES[verdict])('the message %j, and none that only quotes it', (pattern) => {
    const text = pattern.replace('…', '');
    const verdicts = [text, `x${text}`, `${text}x`].map((each) => verdictOf(new Error(each)));
    expect(verdicts).toEqual([verdict, 'neither', text === pattern ? 'neither' : verdict]);
  });
});

test.each(['40001', '40P01', '53300', 'P2034', 'CONNECT_TIMEOUT', 'Throttling', 'SlowDown'])(
  'an unrelated error with the code %s is not safe',
  (code) => expect(verdictOf({ code })).toBe('transient'),
);

test.each(FINAL_CODES)('the code %s is final, and none that only holds it', (code) => {
  const codes = [code, `x${code}`, `${code}x`];
  expect(codes.map((each) => isFinal({ code: each }))).toEqual([true, false, false]);
});

test.each([
  ['bad port', true],
  ['a bad port', false],
  ['bad port 7', false],
  ['URL scheme must be a HTTP(S) scheme', true],
  ['the URL scheme must be', false],
  ['error: invalid peer certificate: Expired', true],
])('the message %j is final: %p', (message, expected) =>
  expect(isFinal({ message })).toBe(expected),
);

test.each(MESSAGES.transient.slice(0, 4))('%j also counts after a long query of Knex', (text) =>
  expect(verdictOf(new Error(`select ${'a, '.repeat(500)}b - ${text}`))).toBe('transient'),
);

const grpc = (code, pushback = []) => ({
  code,
  details: '',
  metadata: new Map([['grpc-retry-pushback-ms', pushback]]),
});
const answer = (status, name, value) => ({ status, headers: { [name]: value } });

test.each([
  [{ errno: 1213, sqlState: 'HY000' }, 'safe'],
  [{ errno: 1205, sqlState: 'HY000' }, 'transient'],
  [{ errno: 1927, sqlState: '70100' }, 'transient'],
  [{ errno: 1213 }, 'neither'],
  [{ code: 'ERR_SQLITE_ERROR', errcode: 6 }, 'safe'],
  [{ code: 'ERR_SQLITE_ERROR', errcode: 19 }, 'neither'],
  [{ errcode: 5 }, 'neither'],
  [
    { clientVersion: '7', meta: { driverAdapterError: { cause: { kind: 'TooManyConnections' } } } },
    'safe',
  ],
  [{ errorCode: 'P1001', clientVersion: '6' }, 'safe'],
  [{ code: 'P2010', clientVersion: '6', meta: { code: '40001' } }, 'safe'],
  [{ code: 'EREQUEST', number: 1205 }, 'safe'],
  [{ number: 1205 }, 'neither'],
  ...[91, 189, 262, 10107, 11600, 11602, 13435].flatMap((code) => [
    [{ name: 'MongoServerError', code }, 'transient'],
    [{ code }, 'neither'],
  ]),
  [{ $retryable: {}, $metadata: { httpStatusCode: 400 } }, 'transient'],
  [{ retriable: true, ...refused }, 'transient'],
  [{ retryable: true }, 'transient'],
  [{ retryable: false }, 'neither'],
  [{ retryable: true, status: 429, code: 'insufficient_quota' }, 'neither'],
  [{ error: { error: { type: 'overloaded_error' } } }, 'transient'],
  [{ status: 400, type: 'server_error' }, 'neither'],
  [{ responseCode: 451, command: 'DATA' }, 'transient'],
  [{ responseCode: 550, command: 'DATA' }, 'neither'],
  [{ statusCode: 429, meta: { meta: { attempts: 0 } } }, 'transient'],
  [{ statusCode: 429, type: 'StripeRateLimitError' }, 'transient'],
  [{ ...grpc(8), message: 'Received message larger than max (5 vs 4)' }, 'neither'],
  [{ code: 14, rawMessage: '', metadata: new Headers() }, 'transient'],
  [answer(403, 'retry-after', '5'), 'safe'],
  [answer(403, 'x-ratelimit-remaining', '0'), 'safe'],
  [answer(403, 'x-ratelimit-remaining', '7'), 'neither'],
  [{ status: 403, errors: [{ reason: 'userRateLimitExceeded' }] }, 'safe'],
  ...[
    [['None', 'TransactionConflict', 'ThrottlingError'], 'safe'],
    [['TransactionConflict', 'ConditionalCheckFailed'], 'neither'],
    [['None'], 'neither'],
  ].map(([codes, verdict]) => [
    { $metadata: { httpStatusCode: 400 }, CancellationReasons: codes.map((Code) => ({ Code })) },
    verdict,
  ]),
  [{ kind: 'ConnectionClosed' }, 'transient'],
  [{ message: 'exit status:503' }, 'neither'],
  [{ message: 'status:5030' }, 'neither'],
  ...['exit status:404', 'status:4040', 'no grpc:3', 'grpc:3s'].map((message) => [
    { message, cause: refused },
    'safe',
  ]),
  [{ ...grpc('14'), cause: refused }, 'safe'],
  [{ ...refused, name: 'AggregateError', errors: [refused, {}] }, 'neither'],
  [{ name: 'AggregateError', errors: Array(100).fill(refused) }, 'safe'],
  [{ name: 'RetryException', cause: { status: 404 }, exceptions: [{ status: 404 }] }, 'neither'],
  [{ originalCode: '40001' }, 'safe'],
  [{ errorLabels: ['TransientTransactionError'], cause: { code: 'EPIPE' } }, 'safe'],
  [{ errorLabels: ['TransientTransactionError', 'UnknownTransactionCommitResult'] }, 'transient'],
  [{ errorLabels: ['RetryableWriteError'], cause: refused }, 'transient'],
  [{ name: 'MongoNetworkError', cause: refused }, 'transient'],
  [{ name: 'MongoServerSelectionError', cause: refused }, 'transient'],
  [{ message: 'fetch failed', cause: refused }, 'safe'],
  [{ code: 'CONNECT_TIMEOUT', address: 'db', cause: { code: 'EPIPE' } }, 'safe'],
  [{ code: 'ETIMEDOUT', syscall: 'connect' }, 'safe'],
  [{ code: 'ETIMEDOUT', event: 'connect' }, 'safe'],
  [{ code: 'ETIMEDOUT', syscall: 'read' }, 'transient'],
  [{ code: 'ECONNRESET', syscall: 'connect' }, 'transient'],
  [answer(503, 'stripe-should-retry', 'false'), 'neither'],
  [answer(400, 'stripe-should-retry', 'true'), 'transient'],
  [answer(503, 'x-restate-error-source', 'invocation'), 'neither'],
  [{ headers: { 'x-should-retry': 'true' } }, 'neither'],
  [{ status: 200, cause: refused }, 'safe'],
  [{ $response: { statusCode: 503 } }, 'transient'],
  ...[4, 8, 10, 14].map((code) => [grpc(code), 'transient']),
  [grpc(14, ['250']), 'transient'],
  [{ ...grpc(14, ['-1']), cause: refused }, 'neither'],
  [grpc(14, ['1s']), 'neither'],
  [{ ...grpc(13), cause: refused }, 'neither'],
  [{ ...grpc(14), details: undefined }, 'neither'],
  [{ code: 14, details: '' }, 'neither'],
  [{ ...refused, request: { _redirectCount: 1 } }, 'transient'],
  [{ ...refused, request: { _redirectable: { _redirectCount: 1 } } }, 'transient'],
  [{ ...refused, request: { redirectUrls: ['/next'] } }, 'transient'],
  [{ ...refused, request: { retryCount: 1 } }, 'transient'],
  [{ ...refused, $metadata: { attempts: 1 } }, 'safe'],
  [{ status: 404, response: { redirected: true } }, 'neither'],
  [{ ...refused, exceptions: [{ code: 'EPIPE' }], cause: refused }, 'safe'],
  [{ ...refused, name: 'AggregateError', errors: [{}] }, 'safe'],
])('%j is %s', (error, verdict) => expect(verdictOf(error)).toBe(verdict));

test('a chain of over 100 errors is final, whatever its first says', () => {
  const chainOf = (length) =>
    Array.from({ length: length - 1 }).reduce((cause) => ({ ...refused, cause }), {});
  expect([100, 101].map((length) => verdictOf(chainOf(length)))).toEqual(['safe', 'neither']);
});

const timedOut = { reason: { name: 'TimeoutError' } };
const abort = (config) => ({ name: 'AbortError', config, cause: { name: 'AbortError' } });
const prisma = (fields) => ({ clientVersion: '6', ...fields });
const cancelled = (Code) => ({
  $metadata: { httpStatusCode: 400 },
  CancellationReasons: [{ Code }],
});
const grpcError = (code, message) => ({ code, message, details: '', metadata: new Map() });

test.each([
  ['gaxios’s own timeout', abort({ timeout: 5, signal: timedOut }), 'transient'],
  ['a caller’s timeout under gaxios', abort({ signal: timedOut }), 'neither'],
  ['a caller’s abort under gaxios', abort({ timeout: 5, signal: {} }), 'neither'],
  ['node-fetch’s timeout', { message: 'network timeout at: http://a' }, 'transient'],
  ['Octokit’s abort', { name: 'AbortError', status: 500 }, 'neither'],
  [
    'gaxios’s retry',
    { ...refused, config: { retryConfig: { currentRetryAttempt: 1 } } },
    'transient',
  ],
  [
    'axios-retry’s retry',
    { ...refused, config: { 'axios-retry': { retryCount: 1 } } },
    'transient',
  ],
  ['a partly confirmed batch', { confirmedCount: 1, cause: refused }, 'transient'],
  ['a model’s event', { type: 'api_error' }, 'transient'],
  ['an error around one', { error: { type: 'api_error' } }, 'transient'],
  ['too large a message', { ...grpcError(8, 'larger than max'), cause: refused }, 'neither'],
  ['the same words under another status', grpcError(14, 'larger than max'), 'transient'],
  ['a throttled transaction', cancelled('ProvisionedThroughputExceeded'), 'safe'],
  ['an SQL state of MySQL', { sqlState: '40001' }, 'safe'],
  [
    'a pool’s timeout',
    { name: 'SequelizeConnectionAcquireTimeoutError', cause: { code: 'EPIPE' } },
    'safe',
  ],
  ['Prisma’s raw deadlock', prisma({ meta: { code: '1213' } }), 'safe'],
  ['Prisma’s P1001 for a refusal', { code: 'P1001', cause: refused }, 'safe'],
  ['Prisma’s errorCode', { errorCode: 'P1002' }, 'transient'],
  ['a MongoDB label', { errorLabels: ['RetryableError'] }, 'transient'],
  ['a cleared pool', { name: 'PoolClearedOnNetworkError' }, 'transient'],
  ['a MongoDB code on another error', { name: 'Other', code: 91 }, 'neither'],
  ['a longer MongoDB code', { name: 'MongoServerError', code: 66 }, 'neither'],
  ['a failed Redis transaction', { previousErrors: [null, { message: 'LOADING x' }] }, 'transient'],
  ['node-redis’s timeout', { name: 'ConnectionTimeoutError' }, 'transient'],
  ['an SMTP code that is too long', { command: 'DATA', responseCode: 4500 }, 'neither'],
  [
    'Google’s 403',
    { status: 403, response: { data: { error: { errors: [{ reason: 'rateLimitExceeded' }] } } } },
    'safe',
  ],
])('%s', (_what, error, verdict) => expect(verdictOf(error)).toBe(verdict));

test.each([
  'Connection closed unexpectedly',
  'Timeout: Request failed to complete in 15000ms',
  'None of startup nodes is available',
])('the message "%s" is transient, and none that only holds it', (message) => {
  const messages = [message, `x${message}`, `${message}x`];
  expect(messages.map((each) => isTransient({ message: each }))).toEqual([true, false, false]);
});

test.each(['read-only', 'super-read-only', 'read-only=ON'])('a server with --%s', (option) => {
  const message = `The server is running with the --${option} option so it cannot execute this`;
  expect(verdictOf({ message })).toBe('transient');
});

const overLimit = "User 'app' has exceeded the 'max_user_connections' resource (current value: ";

test.each([
  ['QUEUE_TIMEOUT', '', 'safe'],
  ['QUERY_TIMEOUT', '', 'transient'],
  ['08P01', 'query_wait_timeout', 'safe'],
  ['08P01', 'no more connections allowed (max_client_conn)', 'safe'],
  ['08P01', 'query timeout', 'transient'],
  ['08P01', 'server conn crashed?', 'transient'],
  ['08P01', 'bind message supplies 1 parameters', 'neither'],
  ['XX000', 'query_wait_timeout', 'neither'],
  ['QueryRunnerAlreadyReleasedError', '', 'transient'],
  [undefined, 'Server error (HTTP status 503): busy', 'transient'],
  [undefined, 'Server error (HTTP status 501): unknown', 'neither'],
  ['ER_TOO_MANY_USER_CONNECTIONS', '', 'safe'],
  ['POOL_ENQUEUELIMIT', '', 'safe'],
  ['ER_USER_LIMIT_REACHED', `${overLimit}5)`, 'safe'],
  ['ER_USER_LIMIT_REACHED', `${overLimit}-1)`, 'neither'],
  ['ETIMEOUT', 'Failed to connect to db:1433 in 15000ms', 'safe'],
  ['ETIMEOUT', 'Failed to cancel request in 5000ms', 'transient'],
  ['ELOGIN', "Database 'shop' on server 'db' is not currently available.", 'safe'],
  ['ELOGIN', 'The service is currently busy.', 'safe'],
  ['ELOGIN', "Login failed for user 'app'.", 'neither'],
  ['slack_webapi_rate_limited_error', '', 'transient'],
  ['slack_webapi_platform_error', 'An API error occurred: service_unavailable', 'transient'],
  ['slack_webapi_platform_error', 'An API error occurred: channel_not_found', 'neither'],
  [undefined, 'A rate limit was exceeded (url: chat.postMessage, retry-after: 3)', 'transient'],
])('the code %s with the message "%s" is %s', (code, message, verdict) =>
  expect(verdictOf({ code, message })).toBe(verdict),
);

test.each([
  { raw: { statusCode: 429 } },
  { rawType: 'rate_limit_error' },
  { name: 'RestError' },
  { code: 'slack_webapi_http_error' },
])('a 429 with %j is not safe to repeat, since its client may have resent it', (fields) =>
  expect(verdictOf({ status: 429, ...fields })).toBe('transient'),
);

test.each([
  ['fetch failed', new Error(), 'neither'],
  ['fetch failed', new Error('unknown'), 'transient'],
  ['fetch failed', new TypeError(), 'transient'],
  ['fetch failed', Object.assign(new Error(), refused), 'safe'],
  ['Failed to fetch', new Error(), 'transient'],
])('"%s" with the cause %p is %s', (message, cause, verdict) =>
  expect(verdictOf(new TypeError(message, { cause }))).toBe(verdict),
);
