import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Readable } from 'node:stream';

/** Starts a loopback server that answers "ok", or at /flood a 503 of 1 GiB. Returns its URL. */
export async function startServer(): Promise<string> {
  const server = createServer((request, response) => {
    if (request.url === '/flood') {
      Readable.from(Array(1024).fill(Buffer.alloc(2 ** 20))).pipe(response.writeHead(503));
    } else {
      request.resume().on('end', () => response.end('ok'));
    }
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
