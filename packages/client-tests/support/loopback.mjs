import { once } from 'node:events';
import { createServer } from 'node:net';

export const host = '127.0.0.1';

/** Starts `server` on a free port. `stop` also cuts the connections that are still open. */
export async function listen(server) {
  const sockets = new Set();
  server.on('connection', (socket) => {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket));
  });
  await once(server.listen(0, host), 'listening');
  const { port } = server.address();
  return {
    port,
    url: `http://${host}:${port}`,
    async stop() {
      for (const socket of sockets) socket.destroy();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

/** A port that was ours a moment ago, and now refuses connections. */
export async function freePort() {
  const { port, stop } = await listen(createServer());
  await stop();
  return port;
}

/** Accepts connections until the test ends, and never says a word. */
export async function silentServer(t) {
  const server = await listen(createServer((socket) => socket.on('error', () => {})));
  t.after(server.stop);
  return server;
}
