import { isObject, propertyOf, valueAt } from '../options/objects.js';
import { toNumber } from '../options/readers.js';
import { listAt } from './causes.js';
import { codesOf, messageOf, nameOf, statusOf } from './fields.js';
import type { ErrorTable } from './verdict.js';

/** PostgreSQL, and the pools and ORMs around it. */
export const POSTGRESQL_ERRORS: ErrorTable = {
  moreKeysOf: (error) => (codesOf(error).includes('08P01') ? [`08P01: ${messageOf(error)}`] : []),
  rows: [
    {
      verdict: 'safe',
      ownerFields: ['severity', 'sqlState', 'originalCode'],
      of: ['40001', '40P01', '55P03', '53300', '57P03', '08001', '08004', '25006'],
    },
    // postgres.js
    { verdict: 'safe', causes: 'ignored', ownerFields: ['address'], of: ['CONNECT_TIMEOUT'] },
    { verdict: 'safe', of: ['QUEUE_TIMEOUT'] },
    { verdict: 'transient', causes: 'ignored', of: ['QUERY_TIMEOUT'] },
    // PgBouncer gives all its errors one code. After these it has passed nothing on.
    {
      verdict: 'safe',
      of: [/^08P01: (query_wait_timeout|client_login_timeout|no more connections allowed)/],
    },
    {
      verdict: 'transient',
      of: [/^08P01: (query[ _]timeout|server conn crashed|server login has been failing)/],
    },
    {
      // The client got no connection, from the server or from a pool.
      verdict: 'safe',
      causes: 'ignored',
      of: [
        /^Connection terminated due to connection timeout$/,
        /^timeout exceeded when trying to connect$/,
        /^Knex: Timeout acquiring a connection\./,
        'SequelizeConnectionAcquireTimeoutError',
      ],
    },
    {
      verdict: 'transient',
      of: [
        /^(0800[0367]|57P0[12])$/,
        /(^| - )(Connection terminated unexpectedly|Query read timeout)$/,
        /(^| - )Client has encountered a connection error and is not queryable$/,
        'KnexTimeoutError',
        /^QueryRunner(Provider)?AlreadyReleasedError$/,
        // Neon, over HTTP
        /^Server error \(HTTP status (429|50[0234])\)/,
        // postgres.js
        'CONNECTION_CLOSED',
      ],
    },
    // Data, constraints and syntax, in any SQL database
    { verdict: 'neither', of: [/^(22|23|42)[\dA-Z]{3}$/] },
  ],
};

/** MySQL and MariaDB. */
export const MYSQL_ERRORS: ErrorTable = {
  moreKeysOf: (error) =>
    propertyOf(error, 'sqlState') ? codesOf(error).map((code) => `mysql:${code}`) : [],
  rows: [
    {
      verdict: 'safe',
      of: [
        'ER_LOCK_DEADLOCK',
        'mysql:1213',
        // The client got no connection. The code 1226 also stands for quotas that last an hour.
        'ER_CON_COUNT_ERROR',
        'ER_TOO_MANY_USER_CONNECTIONS',
        /^User '.*' has exceeded the 'max_user_connections' resource(?! \(current value: -1)/,
        'POOL_CONNLIMIT',
        'POOL_ENQUEUELIMIT',
      ],
    },
    {
      verdict: 'transient',
      of: [
        // This rolls back only the statement, not its transaction.
        'ER_LOCK_WAIT_TIMEOUT',
        'mysql:1205',
        'ER_CHECKREAD',
        // A primary that has become a replica
        /server is running with the --(super-)?read-only[ =\w]* option so it cannot execute/,
        // Any broken connection, and one that was killed
        '08S01',
        'mysql:1927',
        'ER_GET_CONNECTION_TIMEOUT',
        'PROTOCOL_CONNECTION_LOST',
        'PROTOCOL_SEQUENCE_TIMEOUT',
        /(^| - )Can't add new command when connection is in closed state$/,
      ],
    },
  ],
};

/** SQL Server, through tedious or mssql. A deadlock rolls the victim's transaction back. */
export const SQL_SERVER_ERRORS: ErrorTable = {
  moreKeysOf(error) {
    const code = propertyOf(error, 'code');
    if (code === 'EREQUEST') return [`mssql:${toNumber(propertyOf(error, 'number'))}`];
    return code === 'ELOGIN' || code === 'ETIMEOUT' ? [`${code}: ${messageOf(error)}`] : [];
  },
  rows: [
    {
      verdict: 'safe',
      of: [
        'mssql:1205',
        /^ETIMEOUT: Failed to connect to /,
        // 40613, 40501 and 40197, whose numbers tedious drops at a login
        /^ELOGIN: Database .* is not currently available/,
        /^ELOGIN: The service (is currently busy|has encountered an error)/,
      ],
    },
    {
      verdict: 'transient',
      of: [
        'ETIMEOUT',
        /^Timeout: Request failed to complete in \d+ms$/,
        // Azure SQL: a failover, or too much load
        /^mssql:(40613|40501|40197|10928|10929)$/,
      ],
    },
  ],
};

/** SQLite. `node:sqlite` has only a number, whose low byte is the primary code. */
export const SQLITE_ERRORS: ErrorTable = {
  moreKeysOf: (error) =>
    propertyOf(error, 'code') === 'ERR_SQLITE_ERROR'
      ? [`sqlite:${toNumber(propertyOf(error, 'errcode')) & 255}`]
      : [],
  rows: [{ verdict: 'safe', of: [/^SQLITE_(BUSY|LOCKED)(_[A-Z]+)?$/, 'sqlite:5', 'sqlite:6'] }],
};

/** Prisma. A raw query's code is always P2010, and only its `kind` or its `meta` tells more. */
export const PRISMA_ERRORS: ErrorTable = {
  moreKeysOf(error) {
    const rawCode = valueAt(error, 'meta.code');
    return [
      propertyOf(error, 'kind'),
      typeof rawCode === 'string' && `raw:${rawCode}`,
      propertyOf(error, 'errorCode') === 'P1001' && 'P1001 on connecting',
    ];
  },
  rows: [
    {
      verdict: 'safe',
      ownerFields: ['clientVersion'],
      causes: 'ignored',
      of: [/^P(2024|2034|2037)$/, 'P1001 on connecting', 'raw:40001', 'raw:40P01', 'raw:1213'],
    },
    {
      verdict: 'safe',
      of: [
        /^(DatabaseNotReachable|TransactionWriteConflict|TooManyConnections)$/,
        /^Transaction API error: Unable to start a transaction in the given time\.$/,
      ],
    },
    // The Rust engine also gives this for a connection that breaks in mid-query.
    { verdict: 'transient', causes: 'decide', of: ['P1001'] },
    { verdict: 'transient', of: ['P1002', 'P1008', 'P1017', 'SocketTimeout', 'ConnectionClosed'] },
  ],
};

/** MongoDB. The driver resends writes and commits, so only a label shows that nothing was done. */
export const MONGODB_ERRORS: ErrorTable = {
  moreKeysOf(error) {
    const name = nameOf(error);
    const isMongo = typeof name === 'string' && name.startsWith('Mongo');
    const codes = isMongo ? codesOf(error).map((code) => `mongo:${code}`) : [];
    return [...listAt(error, 'errorLabels'), ...codes];
  },
  rows: [
    { verdict: 'transient', of: ['UnknownTransactionCommitResult'] },
    { verdict: 'safe', causes: 'ignored', of: ['TransientTransactionError'] },
    {
      verdict: 'transient',
      of: [
        'RetryableWriteError',
        'RetryableError',
        'PoolClearedOnNetworkError',
        // The codes that the driver retries: a failover, a shutdown, or a host out of reach
        /^mongo:(6|7|89|91|134|189|262|9001|10107|11600|11602|13435|13436)$/,
        /^Mongo(Network|NetworkTimeout|(ose)?ServerSelection|WaitQueueTimeout|PoolCleared)Error$/,
      ],
    },
  ],
};

/**
 * Redis, whose clients give only messages. No refusal is safe: it may answer one command of a
 * pipeline, or one that ioredis has sent again after a lost answer.
 */
export const REDIS_ERRORS: ErrorTable = {
  // ioredis lists the errors that made a transaction fail in `previousErrors`.
  moreKeysOf: (error) => listAt(error, 'previousErrors').filter(isObject).map(messageOf),
  rows: [
    {
      verdict: 'transient',
      of: [
        /(^|Last error: ReplyError: )(LOADING|TRYAGAIN|CLUSTERDOWN|READONLY|MASTERDOWN|BUSY) /,
        /^(Command timed out|Connection is closed\.|Socket closed unexpectedly)$/,
        /^Stream isn't writeable/,
        /^None of startup nodes is available$/,
        'MaxRetriesPerRequestError',
        // node-redis
        'ClientOfflineError',
        'ConnectionTimeoutError',
        'SocketTimeoutError',
      ],
    },
  ],
};

/** Elasticsearch and OpenSearch. Their clients retry, and a 429 may follow partial writes. */
export const SEARCH_ERRORS: ErrorTable = {
  moreKeysOf: (error) =>
    valueAt(error, 'meta.meta.attempts') === undefined
      ? []
      : [nameOf(error), statusOf(error)]
          .filter((key) => !isObject(key))
          .map((key) => `search:${String(key)}`),
  rows: [{ verdict: 'transient', of: [/^search:(429|ConnectionError|NoLivingConnectionsError)$/] }],
};
