import { Daemon } from './daemon.mjs';
import { freePort, host } from './loopback.mjs';

export async function startMariaDb() {
  const daemon = new Daemon();
  const common = [
    '--no-defaults',
    `--datadir=${daemon.folder}/data`,
    // A server that starts deletes the temporary tables that it finds, also those of another.
    `--tmpdir=${daemon.folder}`,
    '--innodb-log-file-size=4M',
  ];
  daemon.prepare('mariadb-install-db', [
    ...common,
    '--auth-root-authentication-method=normal',
    '--skip-name-resolve',
  ]);

  const port = await freePort();
  const args = [
    ...common,
    `--bind-address=${host}`,
    `--port=${port}`,
    `--socket=${daemon.folder}/socket`,
    '--skip-name-resolve',
  ];
  const start = () => daemon.start('mariadbd', args, 'ready for connections');
  await start();

  return {
    port,
    async restart() {
      await daemon.kill('SIGTERM');
      await start();
    },
    stop: () => daemon.remove('SIGTERM'),
  };
}
