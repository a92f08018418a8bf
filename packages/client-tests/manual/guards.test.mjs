import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { until } from '@retrykit/test-support/until';
import { json, serve } from '../support/http-server.mjs';
import { importSample } from '../support/sample.mjs';

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const cut = (response) => response.socket.destroy();

describe('a crawler that waits for a breaker', () => {
  /** Asks a host for 300 pages, and resolves once its breaker is open. */
  async function crawlDeadHost(t, answer) {
    const dead = await serve(t, answer);
    const { crawl, shutdown, breakers } = await importSample('guards.md', 'Wait for a breaker', {
      expose: ['breakers'],
      edit: (code) => `let breakers; ${code.replace('perKey(', 'breakers = perKey(')}`,
    });
    t.after(() => shutdown.abort());
    const ended = [];
    const end = ({ status, name }) => ended.push(status ?? name);
    times(300, (page) => crawl(`${dead.url}/${page}`).then(end, end));
    const state = () => breakers.snapshot()[dead.url].state;
    await until(() => state() === 'open');
    return { crawl, shutdown, dead, ended };
  }

  test('sends a dead host few requests, and serves another host meanwhile', async (t) => {
    const { crawl, dead, ended } = await crawlDeadHost(t, cut);
    const live = await serve(t, json(200));

    const pages = await Promise.all(times(100, (page) => crawl(`${live.url}/${page}`)));
    const beforeTrial = dead.requests;
    await until(() => dead.requests > beforeTrial);

    t.diagnostic(`the dead host got ${dead.requests} requests`);
    assert.ok(pages.every(({ ok }) => ok));
    // 50 slots, 9 more before the tenth failure, and a few trials.
    assert.ok(dead.requests < 70, `${dead.requests} requests`);
    assert.deepEqual(ended, []);
  });

  test('gets every page once the host is back', async (t) => {
    let answer = cut;
    const { ended } = await crawlDeadHost(t, (response) => answer(response));

    answer = json(200);
    await until(() => ended.length === 300);

    assert.deepEqual(new Set(ended), new Set([200]));
  });

  test('ends its waiting calls at shutdown, without sending them', async (t) => {
    const { shutdown, dead, ended } = await crawlDeadHost(t, json(503));

    shutdown.abort();
    await until(() => ended.length === 300);

    assert.ok(dead.requests < 70, `${dead.requests} requests`);
    assert.deepEqual(new Set(ended), new Set([503, 'CircuitOpenError']));
  });
});

describe('a limit on whole downloads', () => {
  async function load(t) {
    const folder = await mkdtemp(join(tmpdir(), 'retrykit-'));
    t.after(() => rm(folder, { recursive: true }));
    const sample = await importSample('guards.md', 'Limit whole downloads', {
      expose: ['downloads'],
    });
    return { ...sample, folder };
  }

  test('starts a fifth only when one of four bodies has ended', async (t) => {
    const open = [];
    const server = await serve(t, (response) => {
      response.write('green ');
      open.push(response);
    });
    const { download, downloads, folder } = await load(t);
    const paths = times(5, (index) => join(folder, String(index)));

    const all = Promise.all(paths.map((path) => download(server.url, path)));
    // A file is created once its headers have come.
    await until(() => paths.slice(0, 4).every(existsSync));
    assert.deepEqual([server.requests, downloads.snapshot().waiting], [4, 1]);
    open.shift().end('tea');
    await until(() => server.requests === 5 && open.length === 4);
    for (const response of open) response.end('tea');
    await all;

    for (const path of paths) assert.equal(await readFile(path, 'utf8'), 'green tea');
  });

  test('frees the slot of a 404, and writes no file for it', async (t) => {
    const server = await serve(t, json(404));
    const { download, folder } = await load(t);

    const errors = await Promise.all(
      times(5, () => download(server.url, join(folder, 'file')).catch((error) => error)),
    );

    assert.deepEqual(
      errors.map(({ cause }) => cause.status),
      [404, 404, 404, 404, 404],
    );
    assert.deepEqual(await readdir(folder), []);
  });
});

test('an interactive call waits behind at most four calls of a backlog', async (t) => {
  const { interactive, backlog, quota } = await importSample(
    'guards.md',
    'Keep interactive calls ahead of a backlog',
    // One turn at a time, since calls whose turns come together may start in any order.
    { expose: ['quota'], edit: (code) => code.replace("10, per: '1s'", "1, per: '20ms'") },
  );
  const started = [];
  const jobs = times(30, () => backlog.invoke(async () => started.push('backlog')));
  await until(() => quota.snapshot().waiting > 0);

  const before = started.length;
  await interactive.invoke(() => started.push('interactive'));
  await Promise.all(jobs);

  const ahead = started.indexOf('interactive') - before;
  t.diagnostic(`${ahead} of ${30 - before} went first`);
  assert.ok(ahead <= 4, `${ahead} went first`);
});
