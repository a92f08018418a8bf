import { once } from 'node:events';
import { createServer, type OutgoingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';

/** A status with its headers, or a dropped connection. */
export type Reply = readonly [status: number, headers?: OutgoingHttpHeaders] | 'reset';

/** Serves these replies in turn on loopback, the last one for ever, while `use` runs. */
export async function withFlakyServer(
  replies: readonly Reply[],
  use: (url: string) => Promise<void>,
): Promise<void> {
  let requests = 0;
  const server = createServer((request, response) => {
    const reply = replies[Math.min(requests++, replies.length - 1)]!;
    if (reply === 'reset') request.socket.destroy();
    else response.writeHead(...reply).end(reply[0] < 300 ? 'in stock' : 'busy');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  } finally {
    server.closeAllConnections();
    server.close();
  }
}
