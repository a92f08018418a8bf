// A child process that serves a generated file of the given size, and cuts each response after
// 30 MB. Sends its URL, and answers any message with its counts.

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Readable } from 'node:stream';
import { generate } from './generated-file.js';

const CUT_AFTER = 30e6;
const size = Number(process.argv[2]);
const counts = { cuts: 0, sent: 0 };
export type Counts = typeof counts;

const server = createServer(({ headers: { range } }, response) => {
  const start = Number(range?.match(/\d+/)?.[0] ?? 0);
  const end = Math.min(start + CUT_AFTER, size);
  response.writeHead(range ? 206 : 200, {
    etag: '"1"',
    'content-length': size - start,
    ...(range && { 'content-range': `bytes ${start}-${size - 1}/${size}` }),
  });
  Readable.from(generate(start, end))
    .on('data', (chunk: Buffer) => (counts.sent += chunk.length))
    .on('end', () => {
      if (end === size) return void response.end();
      counts.cuts++;
      response.write('', () => response.socket?.end());
    })
    .pipe(response, { end: false });
});
await once(server.listen(0, '127.0.0.1'), 'listening');

process.on('message', () => process.send!(counts)).on('disconnect', () => process.exit());
process.send!(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
