// Builds and runs a Next.js app. Within one render, Next.js answers a repeated GET from memory,
// even if the first one failed.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { on, once } from 'node:events';
import { cpSync } from 'node:fs';
import { createServer } from 'node:http';
import { after, before, describe, test } from 'node:test';
import { env, run, tarballOf, useProject } from '../install/project.mjs';

const HOST = '127.0.0.1';
const NEXT = 'node_modules/next/dist/bin/next';
const PACKAGES = [
  'next@16',
  'react@19',
  'react-dom@19',
  'ky@1',
  ...['core', 'http'].map(tarballOf),
];
env.NEXT_TELEMETRY_DISABLED = '1';

/** For each path, the statuses to answer with in turn, and the number of requests so far. */
const scripts = new Map();
const api = createServer((request, response) => {
  const script = scripts.get(request.url.slice(1));
  const status = script.statuses[script.requests++] ?? script.statuses.at(-1);
  response.writeHead(status).end(String(status));
});
await once(api.unref().listen(0, HOST), 'listening');
env.API_URL = `http://${HOST}:${api.address().port}`;

/** Gives the URL that `next start` prints. */
async function urlOf(child) {
  let log = '';
  for await (const [text] of on(child.stdout, 'data', { signal: AbortSignal.timeout(60_000) })) {
    log += text;
    if (log.includes('Ready')) return /http:\/\/127\.0\.0\.1:\d+/.exec(log)[0];
  }
}

describe('a Server Component', () => {
  let next, url;
  after(async () => next?.kill('SIGKILL') && (await once(next, 'exit')));
  const cwd = useProject((folder) => {
    cpSync(new URL('app', import.meta.url), `${folder}/app`, { recursive: true });
    run(folder, 'npm', 'install', ...PACKAGES);
    run(folder, process.execPath, NEXT, 'build');
  });
  before(async () => {
    const args = [NEXT, 'start', '--hostname', HOST, '--port', '0'];
    next = spawn(process.execPath, args, { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
    url = await urlOf(next);
  });

  /** Gives the answers that the page shows, and the number of requests that the API got. */
  async function render(query, ...statuses) {
    const [path, script] = [randomUUID(), { statuses, requests: 0 }];
    scripts.set(path, script);
    const page = await fetch(`${url}/?${new URLSearchParams({ ...query, path })}`);
    const shown = /<output>(.*?)<\/output>/.exec(await page.text())?.[1];
    return { shown, requests: script.requests };
  }

  for (const [form, way] of Object.entries({
    URL: 'for a URL',
    Request: 'for a Request',
    ky: 'through ky',
  })) {
    test(`gets through 503, 503, 200 with the retrying fetch, ${way}`, async () => {
      const outcome = await render({ through: 'retrying', form, times: 1 }, 503, 503, 200);

      assert.deepEqual(outcome, { shown: '200', requests: 3 });
    });

    test(`gets the first 503 again when it repeats a plain fetch, ${way}`, async () => {
      const outcome = await render({ through: 'plain', form, times: 3 }, 503, 503, 200);

      assert.deepEqual(outcome, { shown: '503,503,503', requests: 1 });
    });

    test(`sends identical healthy GETs once with either fetch, ${way}`, async () => {
      for (const through of ['plain', 'retrying']) {
        const outcome = await render({ through, form, times: 3 }, 200);

        assert.deepEqual({ through, ...outcome }, { through, shown: '200,200,200', requests: 1 });
      }
    });
  }
});
