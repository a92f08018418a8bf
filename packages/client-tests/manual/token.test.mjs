import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { importSample, provide } from '../support/sample.mjs';

const expired = Object.assign(new Error('jwt expired'), { name: 'TokenExpiredError' });
const run = () => importSample('recipes.md', 'Refreshing a token', { expose: ['invoices'] });

/** Issues tokens 1, 2 and so on, and fails with `errors` in turn. Gives the tokens that were used. */
function provideApi(t, ...errors) {
  const used = [];
  let issued = 0;
  provide(t, {
    getToken: () => nextTurn(++issued),
    async listInvoices(token) {
      used.push(token);
      if (errors.length > 0) throw errors.shift();
      return ['invoice'];
    },
  });
  return used;
}

test('retries with the new token', async (t) => {
  const used = provideApi(t, expired);

  assert.deepEqual((await run()).invoices, ['invoice']);
  assert.deepEqual(used, [1, 2]);
});

test('refreshes only once', async (t) => {
  const used = provideApi(t, expired, expired);

  await assert.rejects(run(), expired);
  assert.deepEqual(used, [1, 2]);
});

test('does not retry another error', async (t) => {
  const used = provideApi(t, new Error('forbidden'));

  await assert.rejects(run(), /forbidden/);
  assert.deepEqual(used, [1]);
});

test('calls that fail with one token share a refresh, even if one fails late', async (t) => {
  const used = provideApi(t);
  const { authorized } = await importSample('recipes.md', 'Refreshing a token', {
    expose: ['authorized'],
  });
  const callFor = (millis) =>
    authorized(async (token) => {
      await sleep(millis);
      if (token === used[0]) throw expired;
      return token;
    });

  assert.deepEqual(await Promise.all([0, 0, 30].map(callFor)), [2, 2, 2]);
});
