import { after, test } from 'node:test';
import { freePort } from '../support/loopback.mjs';
import { postgresUrl, startPostgres } from '../support/postgres.mjs';
import { openPrisma } from '../support/prisma.mjs';
import { loseAnswerTo, startProxy } from '../support/proxy.mjs';
import { assertVerdict, NEITHER, rejectionOf, SAFE, TRANSIENT } from '../support/verdict.mjs';

const postgres = await startPostgres();
after(postgres.stop);

const admin = openPrisma(postgres.url);
await admin.$executeRawUnsafe(`
  CREATE TABLE accounts (id int PRIMARY KEY, balance int);
  INSERT INTO accounts VALUES (1, 0), (2, 0);
  CREATE ROLE crowded LOGIN CONNECTION LIMIT 0`);
await admin.$disconnect();

const credit = (db, id = 1) =>
  db.accounts.update({ where: { id }, data: { balance: { increment: 1 } } });
const patiently = { maxWait: 30_000, timeout: 30_000 };
const serializable = { ...patiently, isolationLevel: 'Serializable' };
const cutting =
  (cut, text = 'UPDATE') =>
  async (t) =>
    postgresUrl((await startProxy(t, postgres.port, loseAnswerTo(text, cut))).port);

const failures = {
  'a write conflict': {
    verdict: SAFE,
    matchers: ['P2034', '40001'],
    call: (db) =>
      db.$transaction(async (tx) => {
        await tx.accounts.findMany();
        await credit(db);
        await credit(tx);
      }, serializable),
  },
  'a write conflict at COMMIT': {
    verdict: SAFE,
    matchers: ['40001'],
    call: (db) =>
      db.$transaction(async (tx) => {
        await tx.accounts.findMany();
        await credit(tx);
        await db.$transaction([db.accounts.findMany(), credit(db, 2)], serializable);
      }, serializable),
  },
  refused: { verdict: SAFE, matchers: ['P1001'], url: async () => postgresUrl(await freePort()) },
  'too many connections': {
    verdict: SAFE,
    matchers: ['P2037'],
    url: () => postgresUrl(postgres.port, 'crowded'),
  },
  'a full pool': {
    verdict: SAFE,
    pool: { max: 1, connectionTimeoutMillis: 1000 },
    call: (db) => db.$transaction(() => credit(db), patiently),
  },
  'a transaction that cannot start in time': {
    verdict: SAFE,
    matchers: ['P2028'],
    pool: { max: 1 },
    call: (db) => db.$transaction(() => db.$transaction(credit, { maxWait: 50 }), patiently),
  },
  'a reset': { verdict: TRANSIENT, matchers: ['P1017'], url: cutting('reset') },
  'a closed connection': { verdict: TRANSIENT, url: cutting('close') },
  'a lost answer to COMMIT': {
    verdict: TRANSIENT,
    url: cutting('close', 'COMMIT'),
    call: (db) => db.$transaction(credit, patiently),
  },
  'a connection that the server ends': {
    verdict: TRANSIENT,
    matchers: ['57P01'],
    call: (db) => db.$executeRaw`SELECT pg_terminate_backend(pg_backend_pid())`,
  },
  'a read-only server': {
    verdict: SAFE,
    matchers: ['25006'],
    pool: { options: '-c default_transaction_read_only=on' },
  },
  'a raw query in conflict': {
    verdict: SAFE,
    matchers: ['P2010', '40001'],
    call: (db) =>
      db.$transaction(async (tx) => {
        await tx.accounts.findMany();
        await credit(db);
        await tx.$executeRaw`UPDATE accounts SET balance = 0`;
      }, serializable),
  },
  'a raw query that is refused': {
    verdict: SAFE,
    url: async () => postgresUrl(await freePort()),
    call: (db) => db.$executeRaw`SELECT 1`,
  },
  'a raw query with a syntax error': {
    verdict: NEITHER,
    matchers: ['42601'],
    call: (db) => db.$executeRaw`SELEC 1`,
  },
  'a unique violation': {
    verdict: NEITHER,
    matchers: ['P2002', '23505'],
    call: (db) => db.accounts.create({ data: { id: 1, balance: 0 } }),
  },
  'a missing record': { verdict: NEITHER, matchers: ['P2025'], call: (db) => credit(db, 3) },
};

for (const [failure, { url, pool, call = credit, ...row }] of Object.entries(failures)) {
  test(`Prisma: ${failure}`, async (t) => {
    const db = openPrisma((await url?.(t)) ?? postgres.url, pool);
    t.after(() => db.$disconnect());
    await assertVerdict(await rejectionOf(call(db)), row);
  });
}
