// Runs smoke.mjs on each runtime. Chromium must be on PATH, and the others are installed from npm.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { startFragileServer } from './fragile-server.mjs';
import { startGzipServer } from './gzip-server.mjs';
import { askWorkerd, configureWorkerd, ON_WORKERD } from './workerd.mjs';

const here = fileURLToPath(new URL('.', import.meta.url));
const tools = `${tmpdir()}/retrykit-runtimes`;

const EXPECTED = {
  template: 'ok',
  attemptTimeout: 'ok',
  abort: 'AbortError',
  stream: 'ok',
  skipDelays: '5',
  decorator: 'ok',
  keyedPost: '200 tea',
  keylessPost: '503 busy',
  redirectedPost: 'true POST tea',
  redirectedRequest: 'true POST tea',
  seeOther: 'true GET ',
  requestBody: '200 tea',
  streamBody: '200 tea',
  streamInRequestPastLimit: '503',
  failover: 'b',
  hedge: 'b',
  targetPool: 'a,b c',
  perTarget: 'a,b, 2 at once',
  batch: '1,2,3',
  cost: 'InvocationRejectedError',
  reportCost: 'waiting 1,0',
  waitForBreaker: 'half-open,closed,closed',
  drainAtBreaker: 'drained',
  registry: '200',
  disableRetries: 'down',
  onRetry: '1',
  explanation: 'not-retryable true',
  isAccountError: 'true',
  retryingModel: 'b tea',
  nextDelay: '5',
  resume: 'green tea',
  cutPostAsStream: 'sent 1',
  cutPostAsText: 'sent 1',
  cutPostThroughPlainFetch: 'sent 3',
  sync: 'ok',
};
const WITH_SCOPE = { scope: 'timeout 0' };
const WITH_LOST_ANSWERS = {
  ...WITH_SCOPE,
  lostPost: 'transient',
  lostPut: 'transient',
  lostDelete: 'transient',
  cutBody: 'transient',
};

const seen = new Set();
const posts = new Map();
const server = createServer(async (request, response) => {
  const body = await text(request);
  if (request.url === '/') {
    response
      .writeHead(200, { 'content-type': 'text/html' })
      .end('<script type="module" src="/smoke.js"></script>');
  } else if (request.url === '/smoke.js') {
    const stdin = { contents: program('./smoke-across-origins.mjs'), resolveDir: here };
    const [bundle] = buildSync({ stdin, bundle: true, format: 'esm', write: false }).outputFiles;
    response.writeHead(200, { 'content-type': 'text/javascript; charset=utf-8' }).end(bundle.text);
  } else if (request.url === '/fragile') {
    response.end(await startFragileServer());
  } else if (request.url === '/gzip') {
    response.end(await startGzipServer());
  } else if (request.url.startsWith('/cuts-posts/')) {
    const count = posts.get(request.url) ?? 0;
    if (request.method === 'GET') return response.end(`sent ${count}`);
    posts.set(request.url, count + 1);
    const headers = { 'content-length': 10, 'content-type': 'application/octet-stream' };
    response.writeHead(200, headers).write('half', () => request.socket.end());
  } else if (request.url === '/stalls') {
    const headers = { etag: '"1"', 'content-type': 'application/octet-stream' };
    if (request.headers.range !== 'bytes=6-') {
      response.writeHead(200, { ...headers, 'content-length': 9 }).write('green ');
    } else response.writeHead(206, { ...headers, 'content-range': 'bytes 6-8/9' }).end('tea');
  } else if (request.url.startsWith('/redirect/')) {
    response.writeHead(Number(request.url.slice(-3)), { location: '/echo' }).end();
  } else if (request.url === '/echo') {
    response.end(`${request.method} ${body}`);
  } else if (request.url === '/results') {
    response.end();
    server.emit('results', JSON.parse(body));
  } else {
    response
      .writeHead(seen.has(request.url) ? 200 : 503)
      .end(seen.has(request.url) ? body : 'busy');
    seen.add(request.url);
  }
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const url = `http://127.0.0.1:${server.address().port}/`;

const program = (smokeFile) => `
  import { smoke } from '${smokeFile}';
  await fetch('${url}results', { method: 'POST', body: JSON.stringify(await smoke('${url}')) });`;
const script = program(`file://${here}smoke-with-lost-answers.mjs`);

function fromNpm(name, version) {
  const prefix = `${tools}/${name}-${version}`;
  const command = `${prefix}/node_modules/.bin/${name}`;
  if (!existsSync(command)) {
    execFileSync('npm', ['install', '--prefix', prefix, `${name}@${version}`]);
  }
  return command;
}

const scratch = mkdtempSync(`${tmpdir()}/retrykit-smoke-`);
const chromiumFlags = [
  ...['--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-sync'],
  ...[
    '--disable-background-networking',
    '--disable-component-update',
    `--user-data-dir=${scratch}/chromium`,
  ],
  // Chromium will not start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

const RUNTIMES = [
  ...[20, 22, 24].map((major) => ({
    command: fromNpm('node', major),
    args: ['--input-type=module', '-e', script],
  })),
  { command: fromNpm('bun', 1), args: ['--no-install', '-e', script] },
  { command: fromNpm('deno', 2), args: ['eval', script] },
  {
    command: 'chromium',
    args: [...chromiumFlags, url],
    expected: {
      sync: 'Blocking the thread for a retry failed',
      // Chromium's `text` replaces the body's error, so only a linked run knows of the request.
      cutPostAsText: 'sent 3',
      // Chromium streams a request body only over HTTP/2, with any fetch.
      streamBody: 'Failed to fetch',
      streamInRequestPastLimit: 'Failed to fetch',
      resumeLongerThanGzip: 'same, longer',
      resumeShorterThanGzip: 'same, shorter',
    },
  },
  {
    command: fromNpm('workerd', 1),
    args: configureWorkerd(scratch, url),
    ask: askWorkerd,
    expected: { ...WITH_SCOPE, ...ON_WORKERD },
  },
];

async function awaitPost() {
  const [results] = await once(server, 'results', { signal: AbortSignal.timeout(20_000) });
  return results;
}

const env = { ...process.env, DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' };
// workerd reports its port on the fourth.
const stdio = ['ignore', 'ignore', 'ignore', 'pipe'];
for (const { command, args, ask = awaitPost, expected = WITH_LOST_ANSWERS } of RUNTIMES) {
  const [version] = execFileSync(command, ['--version'], {
    env,
    encoding: 'utf8',
    stdio: 'pipe',
  }).split('\n');
  const child = spawn(command, args, { cwd: here, env, stdio });
  const exited = once(child, 'exit');
  try {
    assert.deepEqual(await ask(child), { ...EXPECTED, ...expected });
    console.log(`ok    ${command.split('/').at(-1)} ${version}`);
  } catch (error) {
    console.log(`FAIL  ${command} ${version}\n${error.message}`);
    process.exitCode = 1;
  }
  child.kill();
  await exited;
}
server.close();
rmSync(scratch, { recursive: true, maxRetries: 5 });
