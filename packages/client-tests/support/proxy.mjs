import { connect, createServer } from 'node:net';
import { host, listen } from './loopback.mjs';

/**
 * A TCP proxy that asks `fault(chunk, sender)` about each chunk from the `client` or the `server`.
 * On `reset` or `close` it drops that chunk and ends the connection in that way.
 */
export async function startProxy(t, port, fault) {
  const proxy = await listen(
    createServer({ noDelay: true }, (client) => {
      const server = connect({ host, port, noDelay: true });
      const forward = (from, to, sender) => {
        from.on('error', () => {});
        from.on('close', () => to.end());
        from.on('data', (chunk) => {
          const cut = fault(chunk, sender);
          if (!cut) return to.write(chunk);
          if (cut === 'reset') client.resetAndDestroy();
          else client.destroy();
          server.destroy();
        });
      };
      forward(client, server, 'client');
      forward(server, client, 'server');
    }),
  );
  t.after(proxy.stop);
  return proxy;
}

/** A fault that loses the answer to the first message that holds `text`, given in capitals. */
export function loseAnswerTo(text, cut = 'close') {
  let seen = false;
  let done = false;
  return (chunk, sender) => {
    if (sender === 'client') seen ||= chunk.toString().toUpperCase().includes(text);
    if (sender === 'client' || !seen || done) return undefined;
    done = true;
    return cut;
  };
}
