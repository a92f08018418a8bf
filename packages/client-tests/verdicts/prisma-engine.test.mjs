// The errors of Prisma's Rust engine, which is not on npm, made with Prisma's own classes.

import { test } from 'node:test';
import {
  PrismaClientInitializationError,
  PrismaClientKnownRequestError,
} from '@prisma/client/runtime/client';
import { assertVerdict, SAFE, TRANSIENT } from '../support/verdict.mjs';

const clientVersion = '6.0.0';
const known = (code, meta) =>
  new PrismaClientKnownRequestError('Failed', { code, clientVersion, meta });

// The failure, its error, its verdict, and then the matchers that find it.
const failures = [
  [
    'an unreachable server, at the start',
    new PrismaClientInitializationError('Failed', clientVersion, 'P1001'),
    SAFE,
  ],
  ['an unreachable server, in mid-query', known('P1001'), TRANSIENT, 'P1001'],
  ['a full pool', known('P2024'), SAFE, 'P2024'],
  ['a socket timeout', known('P1008'), TRANSIENT, 'P1008'],
  ['a raw query in conflict', known('P2010', { code: '40001' }), SAFE, '40001'],
];

for (const [failure, error, verdict, ...matchers] of failures) {
  test(`Prisma's engine: ${failure}`, () => assertVerdict(error, { verdict, matchers }));
}
