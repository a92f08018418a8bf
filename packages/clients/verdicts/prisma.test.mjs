// Prisma's own error classes, filled in as its runtime does.

import { test } from 'node:test';
import {
  PrismaClientInitializationError,
  PrismaClientKnownRequestError,
} from '@prisma/client/runtime/client';
import { DriverAdapterError } from '@prisma/driver-adapter-utils';
import { assertVerdict, NEITHER, SAFE, TRANSIENT } from '../support/verdict.mjs';

const clientVersion = '7.0.0';
const known = (code, meta) =>
  new PrismaClientKnownRequestError('Failed', { code, clientVersion, meta });
const adapted = (code, kind, originalCode) =>
  known(code, { driverAdapterError: new DriverAdapterError({ kind, originalCode }) });

// The failure, its error, its verdict, and then the matchers that find it.
const failures = [
  [
    'a write conflict',
    adapted('P2034', 'TransactionWriteConflict', '40001'),
    SAFE,
    'P2034',
    '40001',
  ],
  [
    'a write conflict at COMMIT',
    new DriverAdapterError({ kind: 'TransactionWriteConflict', originalCode: '40001' }),
    SAFE,
    '40001',
  ],
  ['an unreachable server', adapted('P1001', 'DatabaseNotReachable'), SAFE, 'P1001'],
  [
    'an unreachable server, at the start',
    new PrismaClientInitializationError('Failed', clientVersion, 'P1001'),
    SAFE,
  ],
  ['a full pool', known('P2024'), SAFE, 'P2024'],
  ['too many connections', adapted('P2037', 'TooManyConnections', '53300'), SAFE, 'P2037'],
  ['a socket timeout', adapted('P1008', 'SocketTimeout'), TRANSIENT, 'P1008'],
  ['a closed connection', adapted('P1017', 'ConnectionClosed'), TRANSIENT, 'P1017'],
  ['a restart', adapted('P2039', 'postgres', '57P01'), TRANSIENT, '57P01'],
  ['a unique violation', adapted('P2002', 'UniqueConstraintViolation', '23505'), NEITHER, 'P2002'],
  ['a missing record', known('P2025'), NEITHER, 'P2025'],
  ['a raw query in conflict', adapted('P2010', 'TransactionWriteConflict', '40001'), SAFE, '40001'],
  ['a raw query in conflict, without an adapter', known('P2010', { code: '40001' }), SAFE, '40001'],
  ['a raw query to an unreachable server', adapted('P2010', 'DatabaseNotReachable'), SAFE],
  ['a raw query on a closed connection', adapted('P2010', 'ConnectionClosed'), TRANSIENT],
  ['a raw query with a syntax error', adapted('P2010', 'postgres', '42601'), NEITHER, '42601'],
];

for (const [failure, error, verdict, ...matchers] of failures) {
  test(`Prisma: ${failure}`, () => assertVerdict(error, { verdict, matchers }));
}
