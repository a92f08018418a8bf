import assert from 'node:assert/strict';
import { createHash, randomBytes } from 'node:crypto';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { json, serve } from '../support/http-server.mjs';
import { importSample, pointAt, skippedDelays } from '../support/sample.mjs';

const file = randomBytes(5_000_000);
const hashOf = (bytes) => createHash('sha256').update(bytes).digest('hex');
const cut = (response) => response.socket.end();
const stall = () => {};

/** Sends at most `limit` bytes of what was asked for, and does `next` if some are left. */
function part(limit, next, { bytes = file, etag = '"1"' } = {}) {
  return (response) => {
    const { range, 'if-range': tag } = response.req.headers;
    const start = tag === etag ? Number(/\d+/.exec(range)) : 0;
    const rest = bytes.subarray(start);
    response.writeHead(start ? 206 : 200, {
      etag,
      'content-length': rest.length,
      ...(start && { 'content-range': `bytes ${start}-${bytes.length - 1}/${bytes.length}` }),
    });
    if (rest.length <= limit) response.end(rest);
    else response.write(rest.subarray(0, limit), () => next(response));
  };
}

async function hashOfDownload(t, server, edit = String) {
  skippedDelays(t);
  const folder = await mkdtemp(join(tmpdir(), 'retrykit-'));
  t.after(() => rm(folder, { recursive: true }));
  const { download } = await importSample('long-jobs.md', 'Download a large file', {
    edit: (code) => edit(pointAt(server)(code)),
  });
  await download(join(folder, 'backup.tar'));
  return hashOf(await readFile(join(folder, 'backup.tar')));
}

test('the file is whole after more cuts than the fetch has attempts', async (t) => {
  const server = await serve(t, part(400_001, cut));

  assert.equal(await hashOfDownload(t, server), hashOf(file));
  assert.ok(server.requests >= 13);
});

test('the file is whole after a stall, a 503 and a cut before any byte', async (t) => {
  const server = await serve(t, part(1_000_000, stall), json(503), cut, part(Infinity));

  const hash = await hashOfDownload(t, server, (code) => code.replace("'30s'", "'1s'"));
  assert.equal(hash, hashOf(file));
});

test('the download fails if the file has changed since the cut', async (t) => {
  const changed = part(Infinity, cut, { bytes: randomBytes(file.length), etag: '"2"' });
  const server = await serve(t, part(1_000_000, cut), changed);

  await assert.rejects(hashOfDownload(t, server), /cannot be resumed/);
  assert.equal(server.requests, 2);
});
