// better-sqlite3's own error class, which loads without the native addon.

import { test } from 'node:test';
import Database from 'better-sqlite3';
import { assertVerdict, NEITHER, SAFE } from '../support/verdict.mjs';

const failures = [
  ['SQLITE_BUSY', 'database is locked', SAFE],
  ['SQLITE_BUSY_SNAPSHOT', 'database is locked', SAFE],
  ['SQLITE_LOCKED', 'database table is locked', SAFE],
  ['SQLITE_CONSTRAINT_UNIQUE', 'UNIQUE constraint failed: accounts.id', NEITHER],
];

for (const [code, message, verdict] of failures) {
  test(`better-sqlite3: ${code}`, () =>
    assertVerdict(new Database.SqliteError(message, code), { verdict, matchers: [code] }));
}
