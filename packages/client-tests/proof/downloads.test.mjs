// Downloads with `resume` from a real nginx, whose tags tell only a file's size and time.

import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { test } from 'node:test';
import { createRetryingFetch } from '@retrykit/http';
import { startNginx } from '../support/nginx.mjs';
import { startProxy } from '../support/proxy.mjs';

const MB = 1_000_000;
const [file, otherFile] = [randomBytes(5 * MB), randomBytes(5 * MB)];
const LATER = 1_500_000_000;

/** Answers 503 while a file named `down` exists. */
const MAY_GO_DOWN = 'if (-f $document_root/down) { return 503; }';

/**
 * An nginx with `bytes` at /file, behind a proxy that cuts answer n after about `cuts[n]` bytes
 * and then calls `onCut`. Lists the `paths` that were asked for, and the `statuses` of the answers.
 */
async function startMirror(t, { bytes = file, modified, directives, cuts = [], onCut } = {}) {
  const nginx = await startNginx(t, directives);
  nginx.put('file', bytes, modified);
  const [paths, statuses, limits] = [[], [], [...cuts]];
  let sent = 0;
  const { url } = await startProxy(t, nginx.port, (chunk, sender) => {
    const [first, pathOrStatus] = chunk.toString('latin1', 0, 100).split(' ');
    if (sender === 'client') {
      paths.push(pathOrStatus);
      sent = 0;
      return undefined;
    }
    if (first === 'HTTP/1.1') statuses.push(Number(pathOrStatus));
    if ((sent += chunk.length) <= (limits[0] ?? Infinity)) return undefined;
    limits.shift();
    onCut?.(nginx);
    return 'close';
  });
  const tagOf = async (name) =>
    (await fetch(`${nginx.url}/${name}`, { method: 'HEAD' })).headers.get('etag');
  return { url, paths, statuses, put: nginx.put, tagOf };
}

/** Checks that every byte which arrives is that of `file`. Rejects as the body does. */
async function download(url, mirrors) {
  const targets = mirrors?.map((mirror) => mirror.url);
  const response = await createRetryingFetch({ resume: true, initialInterval: 1, targets })(url);
  let length = 0;
  for await (const chunk of response.body) {
    const expected = file.subarray(length, length + chunk.length);
    assert.ok(expected.equals(chunk), `wrong bytes from ${length} on`);
    length += chunk.length;
  }
  assert.equal(length, file.length);
}

test('a download from mirrors with their own tags completes at the first', async (t) => {
  const a = await startMirror(t, { cuts: [MB, MB, MB] });
  const b = await startMirror(t, { modified: LATER });
  assert.notEqual(await a.tagOf('file'), await b.tagOf('file'));

  await download(`${a.url}/file`, [a, b]);
  assert.deepEqual([a.statuses, b.statuses], [[200, 206, 206, 206], []]);
});

test('a download that has failed over completes at the second mirror', async (t) => {
  const a = await startMirror(t, { directives: MAY_GO_DOWN });
  const b = await startMirror(t, { modified: LATER, cuts: [MB, MB] });
  a.put('down', '');

  await download(`${a.url}/file`, [a, b]);
  assert.deepEqual([a.statuses, b.statuses], [[503], [200, 206, 206]]);
});

test('a download takes nothing from a mirror with another file under the same tag', async (t) => {
  const a = await startMirror(t, { cuts: [MB, MB] });
  const b = await startMirror(t, { bytes: otherFile });
  assert.equal(await a.tagOf('file'), await b.tagOf('file'));

  await download(`${a.url}/file`, [a, b]);
  assert.deepEqual([a.statuses, b.statuses], [[200, 206, 206], []]);
});

test('a download fails if its mirror goes down, though another has the same tag', async (t) => {
  const onCut = (nginx) => nginx.put('down', '');
  const a = await startMirror(t, { directives: MAY_GO_DOWN, cuts: [MB], onCut });
  const b = await startMirror(t, { bytes: otherFile });
  assert.equal(await a.tagOf('file'), await b.tagOf('file'));

  await assert.rejects(download(`${a.url}/file`, [a, b]), /cannot be resumed.*answered 503/);
  assert.deepEqual(b.paths, []);
});

test('a download fails if the file changes between the cut and the resume', async (t) => {
  const onCut = (nginx) => nginx.put('file', otherFile, LATER);
  const { url, statuses } = await startMirror(t, { cuts: [MB], onCut });

  await assert.rejects(download(`${url}/file`), /cannot be resumed.*file has changed/);
  assert.deepEqual(statuses, [200, 200]);
});

test('a download completes from a server that ignores Range', async (t) => {
  // The second cut falls among the bytes that are skipped.
  const cuts = [2 * MB, MB / 4, 4 * MB];
  const { url, statuses } = await startMirror(t, { directives: 'max_ranges 0;', cuts });

  await download(`${url}/file`);
  assert.deepEqual(statuses, [200, 200, 200, 200]);
});

test('a download completes through a redirect that signs a new path each time', async (t) => {
  const directives = 'rewrite ^/signed/[0-9a-f]+(/.*) $1;';
  const storage = await startMirror(t, { directives, cuts: [MB, 2 * MB, 2 * MB] });
  const { url } = await startNginx(t, `return 302 ${storage.url}/signed/$request_id$uri;`);

  await download(`${url}/file`);
  // The first resume is dropped, since a new path must first repeat the bytes so far.
  const [first, ...resumes] = storage.statuses;
  assert.deepEqual([first, new Set(resumes)], [200, new Set([206])]);
  assert.ok(resumes.length >= 3);
  assert.equal(new Set(storage.paths).size, storage.paths.length);
});

/** /latest follows the directive `atFirst` until the cut, and then redirects to another file. */
async function assertFailsAtOtherFile(t, atFirst) {
  const directives = `
    location = /latest {
      if (-f $document_root/other) { return 302 /other; }
      ${atFirst}
    }`;
  const onCut = (nginx) => nginx.put('other', otherFile);
  const { url, paths, tagOf } = await startMirror(t, { directives, cuts: [MB], onCut });

  await assert.rejects(download(`${url}/latest`), /cannot be resumed/);
  assert.equal(paths.at(-1), '/other');
  assert.equal(await tagOf('other'), await tagOf('file'));
}

test('a download fails if its redirect moves to another file with the same tag', (t) =>
  assertFailsAtOtherFile(t, 'return 302 /file;'));

test('a download fails if only its resume is redirected, to another file with the same tag', (t) =>
  assertFailsAtOtherFile(t, 'rewrite ^ /file break;'));
