import { Daemon } from './daemon.mjs';
import { freePort, host } from './loopback.mjs';

export async function startRedis(...settings) {
  const daemon = new Daemon();
  const port = await freePort();
  const args = ['--bind', host, '--port', port, '--save', '', ...settings];
  const start = (ready) => daemon.start('redis-server', args, ready);
  await start('Ready to accept connections');

  return {
    port,
    /** Resolves once the port is open again, which is before the data is loaded. */
    async restart() {
      await daemon.kill('SIGTERM');
      await start('Server initialized');
    },
    /** Kills it, and gives the function that starts it again. */
    async crash() {
      await daemon.kill('SIGKILL');
      return () => start('Ready to accept connections');
    },
    stop: () => daemon.remove('SIGKILL'),
  };
}
