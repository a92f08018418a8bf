import { once } from 'node:events';
import { createServer } from 'node:http';

/** Starts a server, and gives its URL. It answers one request, and goes away on the second. */
export async function startFragileServer() {
  const server = createServer((request, response) => {
    request.resume().on('end', () => {
      if (request.url === '/first') return response.end();
      server.close();
      if (request.url !== '/cut') return server.closeAllConnections();
      response.writeHead(200, { 'content-length': 10 }).write('half', () => request.socket.end());
    });
  });
  await once(server.unref().listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}
