import { propertyOf } from '../options/objects.js';
import { toNumber } from '../options/readers.js';
import { listAt } from './causes.js';
import { codesOf } from './fields.js';
import type { ErrorTable } from './verdict.js';

/** PostgreSQL, and the pools and ORMs around it. */
export const POSTGRESQL_ERRORS: ErrorTable = {
  rows: [
    { verdict: 'safe', of: ['40001', '40P01', '55P03', '53300', '57P03', '08001', '08004'] },
    {
      // No connection was had, from the server or from a pool.
      verdict: 'safe',
      causes: 'ignored',
      of: [
        /^Connection terminated due to connection timeout$/,
        /^timeout exceeded when trying to connect$/,
        /^Knex: Timeout acquiring a connection\./,
        'SequelizeConnectionAcquireTimeoutError',
        // postgres.js
        'CONNECT_TIMEOUT',
      ],
    },
    {
      verdict: 'transient',
      of: [
        /^(0800[0367]|57P0[12])$/,
        /(^| - )(Connection terminated unexpectedly|Query read timeout)$/,
        /(^| - )Client has encountered a connection error and is not queryable$/,
        'KnexTimeoutError',
        'QueryRunnerProviderAlreadyReleasedError',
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
      of: ['ER_LOCK_DEADLOCK', 'mysql:1213', 'ER_CON_COUNT_ERROR', 'POOL_CONNLIMIT'],
    },
    {
      verdict: 'transient',
      of: [
        // This rolls back only the statement, not its transaction.
        'ER_LOCK_WAIT_TIMEOUT',
        'mysql:1205',
        'ER_CHECKREAD',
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

/** SQLite. `node:sqlite` has only a number, whose low byte is the primary code. */
export const SQLITE_ERRORS: ErrorTable = {
  moreKeysOf: (error) =>
    propertyOf(error, 'code') === 'ERR_SQLITE_ERROR'
      ? [`sqlite:${toNumber(propertyOf(error, 'errcode')) & 255}`]
      : [],
  rows: [{ verdict: 'safe', of: [/^SQLITE_(BUSY|LOCKED)(_[A-Z]+)?$/, 'sqlite:5', 'sqlite:6'] }],
};

/** Prisma. A raw query's code is always P2010, and only its `kind` tells more. */
export const PRISMA_ERRORS: ErrorTable = {
  moreKeysOf: (error) => [propertyOf(error, 'kind')],
  rows: [
    {
      verdict: 'safe',
      of: [
        /^P(1001|2024|2034|2037)$/,
        /^(DatabaseNotReachable|TransactionWriteConflict|TooManyConnections)$/,
        /^Transaction API error: Unable to start a transaction in the given time\.$/,
      ],
    },
    { verdict: 'transient', of: ['P1002', 'P1008', 'P1017', 'SocketTimeout', 'ConnectionClosed'] },
  ],
};

/** MongoDB, whose labels say more than the network error behind them. */
export const MONGODB_ERRORS: ErrorTable = {
  moreKeysOf: (error) => listAt(error, 'errorLabels'),
  rows: [
    { verdict: 'transient', of: ['UnknownTransactionCommitResult'] },
    { verdict: 'safe', causes: 'ignored', of: ['TransientTransactionError'] },
    { verdict: 'transient', of: ['RetryableWriteError'] },
    {
      verdict: 'transient',
      causes: 'decide',
      of: ['MongoNetworkError', 'MongoNetworkTimeoutError', 'MongoServerSelectionError'],
    },
  ],
};

/** Redis, whose clients give only messages. */
export const REDIS_ERRORS: ErrorTable = {
  rows: [
    { verdict: 'safe', of: [/^(LOADING|TRYAGAIN|CLUSTERDOWN) /] },
    {
      verdict: 'transient',
      of: [
        /^(Command timed out|Connection is closed\.|Socket closed unexpectedly)$/,
        /^Stream isn't writeable/,
        'MaxRetriesPerRequestError',
        // node-redis
        'ClientOfflineError',
        'SocketTimeoutError',
      ],
    },
  ],
};
