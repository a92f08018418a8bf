import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';

/**
 * Starts a store of gzipped objects, and gives its URL. `/3` holds "tea" three times. A page of
 * another origin sees an object's `ETag` and compressed length, but not its `Content-Encoding`.
 */
export async function startGzipServer() {
  const server = createServer((request, response) => {
    const body = gzipSync('tea'.repeat(Number(request.url.slice(1))));
    const headers = {
      'access-control-allow-origin': '*',
      'access-control-expose-headers': 'etag',
      'cache-control': 'no-store',
      'content-encoding': 'gzip',
      'content-length': body.length,
      etag: '"1"',
    };
    response.writeHead(200, headers).end(body);
  });
  await once(server.unref().listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}
