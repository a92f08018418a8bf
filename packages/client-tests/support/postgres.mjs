import { existsSync, readdirSync } from 'node:fs';
import { Daemon } from './daemon.mjs';
import { freePort, host } from './loopback.mjs';

// Debian keeps the server's programs off the PATH, in a folder per version.
function program(name) {
  const root = '/usr/lib/postgresql';
  const versions = existsSync(root) ? readdirSync(root).sort((a, b) => b - a) : [];
  return versions.map((version) => `${root}/${version}/bin/${name}`).find(existsSync) ?? name;
}

export const postgresUrl = (port, user = 'test') =>
  `postgres://${user}:test@${host}:${port}/postgres`;

export async function startPostgres() {
  const daemon = new Daemon();
  daemon.prepare(program('initdb'), ['-D', 'data', '-U', 'test', '-A', 'trust', '--no-sync']);

  const port = await freePort();
  const settings = [
    `listen_addresses=${host}`,
    `port=${port}`,
    'unix_socket_directories=',
    'fsync=off',
    'deadlock_timeout=50ms',
  ];
  const args = ['-D', 'data', ...settings.flatMap((setting) => ['-c', setting])];
  const start = () => daemon.start(program('postgres'), args, 'ready to accept connections');
  await start();

  return {
    port,
    url: postgresUrl(port),
    /** SIGINT is the fast shutdown that a service manager asks for. */
    async restart() {
      await daemon.kill('SIGINT');
      await start();
    },
    stop: () => daemon.remove('SIGINT'),
  };
}
