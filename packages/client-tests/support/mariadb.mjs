import { Daemon } from './daemon.mjs';
import { freePort, host } from './loopback.mjs';

export async function startMariaDb() {
  const daemon = new Daemon();
  const common = ['--no-defaults', `--datadir=${daemon.folder}/data`, '--innodb-log-file-size=4M'];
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
  await daemon.start('mariadbd', args, 'ready for connections');
  return { port, stop: () => daemon.remove('SIGTERM') };
}
