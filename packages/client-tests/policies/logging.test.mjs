import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loggingListener } from '@retrykit/core';
import { drizzle } from 'drizzle-orm/node-postgres';
import { pgTable, text } from 'drizzle-orm/pg-core';
import { startPostgres } from '../support/postgres.mjs';
import { createPool } from '../support/sql-clients.mjs';
import { countCalls } from '../support/verdict.mjs';

test("logs a Drizzle error's SQLSTATE, and none of the query's parameters", async (t) => {
  const postgres = await startPostgres();
  t.after(postgres.stop);
  const db = drizzle(createPool(postgres.url));
  const users = pgTable('users', { email: text() });
  const signUp = async () => db.insert(users).values({ email: 'ada@example.com' });
  await db.execute('CREATE TABLE users (email text UNIQUE)');
  await signUp();
  const lines = [];
  const log = (line) => lines.push(line);

  await countCalls({}, signUp, { listeners: [loggingListener({ warn: log, error: log })] });

  assert.equal(lines.length, 4);
  for (const line of lines) {
    assert.match(line, /23505/);
    assert.doesNotMatch(line, /ada@example/);
  }
});
