// Downloads 200 MB and 2 GB through a cut every 30 MB, and keeps none of it. Fails on a wrong hash.
// An argument names another size, in MB.

import { fork } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createRetryingFetch } from '@retrykit/http';
import type { Counts } from './download-server.js';
import { generate } from './generated-file.js';

const MB = 1e6;

function print(label: string, figure: string | number, unit = ''): void {
  console.log(`  ${label.padEnd(46)}${String(figure).padStart(7)} ${unit}`.trimEnd());
}

async function download(size: number): Promise<void> {
  const server = fork(new URL('download-server.js', import.meta.url), [String(size)]);
  const [url] = (await once(server, 'message')) as [string];

  let peakHeap = 0;
  const sampler = setInterval(() => {
    const { heapUsed, external } = process.memoryUsage();
    peakHeap = Math.max(peakHeap, heapUsed + external);
  }, 5);
  const received = createHash('sha256');
  const response = await createRetryingFetch({ resume: true })(url);
  for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
    received.update(chunk);
  }
  clearInterval(sampler);
  const peakRss = process.resourceUsage().maxRSS * 1024;

  server.send('counts');
  const [{ cuts, sent }] = (await once(server, 'message')) as [Counts];
  server.disconnect();
  const expected = createHash('sha256');
  for (const chunk of generate(0, size)) expected.update(chunk);
  const isCorrect = received.digest().equals(expected.digest());

  console.log(`A download of ${size / MB} MB`);
  print('hash correct', isCorrect ? 'yes' : 'NO');
  print('cuts', cuts);
  print('fetched twice', sent - size, 'bytes');
  print('peak rss', Math.round(peakRss / MB), 'MB');
  print('peak heap + external, sampled every 5 ms', Math.round(peakHeap / MB), 'MB');
  if (!isCorrect) process.exitCode = 1;
}

if (process.argv[2]) {
  await download(Number(process.argv[2]) * MB);
} else {
  // Each size has a process to itself, so that the peaks are its own.
  for (const megabytes of ['200', '2000']) {
    const [code] = await once(fork(new URL(import.meta.url), [megabytes]), 'exit');
    if (code !== 0) process.exitCode = 1;
  }
}
