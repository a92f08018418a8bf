import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { test } from 'node:test';
import { Database } from '../support/sqlite.mjs';
import { assertVerdict, NEITHER, rejectionOf, SAFE } from '../support/verdict.mjs';

const insert = 'INSERT INTO orders VALUES (2)';
const holdRead = 'BEGIN; SELECT * FROM orders';

// The failure, its code, its verdict, and how a rival connection causes it.
const failures = [
  [
    'a rival that writes',
    'SQLITE_BUSY',
    SAFE,
    (db, rival) => {
      rival.exec('BEGIN IMMEDIATE');
      db.exec(insert);
    },
  ],
  [
    'a commit that a reader blocks',
    'SQLITE_BUSY',
    SAFE,
    (db, rival) => {
      rival.exec(holdRead);
      db.transaction(() => db.exec(insert))();
    },
  ],
  [
    'a write that has returned rows, and that a reader blocks',
    'SQLITE_BUSY',
    SAFE,
    (db, rival) => {
      rival.exec(holdRead);
      db.prepare(`${insert} RETURNING id`).all();
    },
  ],
  [
    'a stale snapshot',
    'SQLITE_BUSY_SNAPSHOT',
    SAFE,
    (db, rival) => {
      db.pragma('journal_mode = WAL');
      db.transaction(() => {
        db.exec('SELECT * FROM orders');
        rival.exec('INSERT INTO orders VALUES (3)');
        db.exec(insert);
      })();
    },
  ],
  [
    'a checkpoint in a transaction',
    'SQLITE_LOCKED',
    SAFE,
    (db) => {
      db.pragma('journal_mode = WAL');
      db.transaction(() => db.exec(insert).pragma('wal_checkpoint'))();
    },
  ],
  ['a unique violation', 'SQLITE_CONSTRAINT_UNIQUE', NEITHER, (db) => db.exec(`${insert}, (1)`)],
];

for (const [failure, code, verdict, call] of failures) {
  test(`better-sqlite3: ${failure}`, async (t) => {
    const folder = mkdtempSync(`${tmpdir()}/retrykit-`);
    const [db, rival] = [0, 1].map(() => new Database(`${folder}/orders.db`, { timeout: 0 }));
    t.after(() => {
      db.close();
      rival.close();
      rmSync(folder, { recursive: true });
    });
    db.exec('CREATE TABLE orders (id int UNIQUE); INSERT INTO orders VALUES (1)');

    const error = await rejectionOf((async () => call(db, rival))());

    await assertVerdict(error, { verdict, matchers: [code] });
    assert.deepEqual(db.prepare('SELECT * FROM orders WHERE id = 2').all(), []);
  });
}
