import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { Daemon } from './daemon.mjs';
import { freePort, host } from './loopback.mjs';
import { postgresUrl } from './postgres.mjs';

/** Pools one connection to the PostgreSQL on `serverPort`, until the test ends. */
export async function startPgBouncer(t, serverPort, ...settings) {
  const daemon = new Daemon();
  t.after(() => daemon.remove('SIGKILL'));

  const port = await freePort();
  const lines = [
    '[databases]',
    `postgres = host=${host} port=${serverPort}`,
    '[pgbouncer]',
    `listen_addr = ${host}`,
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = trust',
    'auth_file = users.txt',
    'admin_users = test',
    'pool_mode = transaction',
    'default_pool_size = 1',
    ...settings,
  ];
  writeFileSync(join(daemon.folder, 'pgbouncer.ini'), `${lines.join('\n')}\n`);
  writeFileSync(join(daemon.folder, 'users.txt'), '"test" "test"\n');
  await daemon.start('pgbouncer', ['pgbouncer.ini'], 'process up');

  return {
    url: postgresUrl(port),
    /** Changes a setting while it runs, so that a short timeout cannot hit a test's set-up. */
    async set(name, value) {
      const admin = new pg.Client({ host, port, user: 'test', database: 'pgbouncer' });
      await admin.connect();
      await admin.query(`SET ${name} = '${value}'`).finally(() => admin.end());
    },
  };
}
