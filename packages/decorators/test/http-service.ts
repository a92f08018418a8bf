import { once } from 'node:events';
import { createServer } from 'node:http';
import { HttpService } from '@nestjs/axios';
import axios from 'axios';

const servers = [];

afterEach(() => servers.splice(0).forEach((server) => server.close().closeAllConnections()));

/**
 * Nest's `HttpService`, aimed at a loopback server that lasts for the test. Request n gets status n,
 * or the last one. `'stall'` is no answer, and `dropped` counts those that the client then closed.
 */
export async function serve(...statuses) {
  const seen = { requests: 0, dropped: 0 };
  const server = createServer((_request, response) => {
    const status = statuses[seen.requests++] ?? statuses.at(-1);
    if (status === 'stall') response.on('close', () => seen.dropped++);
    else response.writeHead(status).end('body');
  });
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const baseURL = `http://127.0.0.1:${server.address().port}`;
  return { seen, http: new HttpService(axios.create({ baseURL, proxy: false })) };
}
