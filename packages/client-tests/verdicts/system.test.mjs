import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rename, rmdir } from 'node:fs/promises';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { test } from 'node:test';
import { freePort, host } from '../support/loopback.mjs';
import { assertVerdict, rejectionOf, TRANSIENT } from '../support/verdict.mjs';

test('EBUSY', async (t) => {
  const folder = await mkdtemp(`${tmpdir()}/retrykit-`);
  t.after(() => rmdir(folder));
  const error = await rejectionOf(rename(`${folder}/.`, `${folder}/moved`));
  await assertVerdict(error, { verdict: TRANSIENT, matchers: ['EBUSY'] });
});

test('EADDRNOTAVAIL', async () => {
  // No machine has this address, so the socket fails before it sends anything.
  const socket = connect({ host, port: await freePort(), localAddress: '192.0.2.1' });
  const [error] = await once(socket, 'error');
  await assertVerdict(error, { verdict: TRANSIENT, matchers: ['EADDRNOTAVAIL'] });
});

test('EMFILE', () => {
  const script = `
    const { isSafeToRepeat, isTransient } = require('@retrykit/core');
    try {
      for (;;) fs.openSync('/dev/null');
    } catch (error) {
      fs.writeSync(1, [error.code, isTransient(error), isSafeToRepeat(error)].join());
    }`;
  const args = ['-c', 'ulimit -n 64; exec "$@"', 'sh', process.execPath, '-e', script];
  const options = { cwd: new URL('.', import.meta.url), encoding: 'utf8' };
  assert.equal(execFileSync('sh', args, options), 'EMFILE,true,false');
});
