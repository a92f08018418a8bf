import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { setTimeout as wait } from 'node:timers/promises';
import { until } from '@retrykit/test-support/until';
import pg from 'pg';
import { json, serve } from '../support/http-server.mjs';
import { host } from '../support/loopback.mjs';
import { startPostgres } from '../support/postgres.mjs';
import { importSample, skippedDelays } from '../support/sample.mjs';

const postgres = await startPostgres();
after(postgres.stop);
for (const name of Object.keys(process.env)) if (name.startsWith('PG')) delete process.env[name];
Object.assign(process.env, {
  PGHOST: host,
  PGPORT: postgres.port,
  PGUSER: 'test',
  PGDATABASE: 'postgres',
});

async function query(text) {
  const client = new pg.Client(postgres.url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}
const listeners = () =>
  query(`SELECT pid FROM pg_stat_activity WHERE query = 'LISTEN jobs' AND state = 'idle'`);

/** Resolves once a backend other than `old` listens, and gives its pid. */
async function listening(old) {
  let found;
  await until(async () => (found = (await listeners()).find(({ pid }) => pid !== old)));
  return found.pid;
}

async function killListener() {
  const pid = await listening();
  await query(`SELECT pg_terminate_backend(${pid})`);
  await listening(pid);
}

async function start(t, edit) {
  const { listen } = await importSample('long-jobs.md', 'Reconnect', { edit });
  const [jobs, controller] = [[], new AbortController()];
  const ending = listen((job) => jobs.push(job), controller.signal).catch((error) => error);
  t.after(async () => {
    controller.abort();
    await ending;
    await until(async () => (await listeners()).length === 0);
  });
  await listening();
  return { jobs, controller, ending };
}

test('hears each job once, after killed backends and a restart', async (t) => {
  const { jobs } = await start(t);

  for (const [job, fault] of [killListener, killListener, postgres.restart].entries()) {
    await fault();
    await listening();
    await query(`NOTIFY jobs, '${job}'`);
    await until(() => jobs.length > job);
  }
  assert.deepEqual(jobs, ['0', '1', '2']);
  assert.equal((await listeners()).length, 1);
});

test('the back-off grows while connections are short, and resets after a healthy one', async (t) => {
  const delays = skippedDelays(t);
  await start(t, (code) => code.replace('30_000', '2000'));

  for (let kills = 0; kills < 4; kills++) await killListener();
  await wait(2100);
  await killListener();

  assert.equal(delays.length, 5);
  assert.ok(delays[3] > 100 && delays[4] <= 100, String(delays));
});

/** An `edit` that sends an unkeyed POST before each connection. The signal links it to the run. */
const addHandshake = (server) => (code) =>
  `import { createRetryingFetch } from '@retrykit/http';\n${code}`.replace(
    'await client.connect();',
    `await createRetryingFetch()('${server.url}', { method: 'POST', signal }); $&`,
  );

test('reconnects though each connection begins with an unkeyed POST', async (t) => {
  const server = await serve(t, json(200));
  await start(t, addHandshake(server));

  await killListener();
  await killListener();
  assert.equal(server.requests, 3);
});

test('with a limit on its retries, it does not repeat an unkeyed POST', async (t) => {
  const server = await serve(t, json(200));
  const { ending } = await start(t, (code) => addHandshake(server)(code).replace('Infinity', '9'));
  await query(`SELECT pg_terminate_backend(${await listening()})`);

  assert.equal((await ending).code, '57P01');
  assert.equal(server.requests, 1);
});

test('an abort ends it with the reason, and closes the connection', async (t) => {
  const { controller, ending } = await start(t);

  controller.abort(new Error('Shutting down'));
  assert.equal(await ending, controller.signal.reason);
  await until(async () => (await listeners()).length === 0);
});

test('an abort ends the wait between connections', async (t) => {
  const { controller, ending } = await start(t, (code) => code.replace("'100ms'", "'30s'"));
  await query(`SELECT pg_terminate_backend(${await listening()}, 10000)`);

  controller.abort(new Error('Shutting down'));
  assert.equal(await ending, controller.signal.reason);
  assert.deepEqual(await listeners(), []);
});
