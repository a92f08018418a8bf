import assert from 'node:assert/strict';
import { test } from 'node:test';
import { RetryTemplate } from '@retrykit/core';
import { importSample } from '../support/sample.mjs';

let beginShutdown;
const shutDown = () => beginShutdown();

async function guardedTemplate(options) {
  const sample = await importSample('guards.md', 'Writing your own guard', {
    expose: ['noRetriesInShutdown'],
  });
  ({ beginShutdown } = sample);
  return new RetryTemplate({ delay: 0, guards: [sample.noRetriesInShutdown], ...options });
}

test('allows retries until the shutdown', async () => {
  const template = await guardedTemplate();

  const run = template.execute(({ retryCount }) => {
    if (retryCount === 2) shutDown();
    throw new Error('down');
  });

  await assert.rejects(run, { reason: 'shutdown', retryCount: 2 });
});

test('refuses a retry whose wait began before the shutdown', async () => {
  const template = await guardedTemplate({ listeners: [{ onBackOff: shutDown }] });

  const run = template.execute(() => Promise.reject(new Error('down')));

  await assert.rejects(run, { reason: 'shutdown', retryCount: 0 });
});

test('still allows a first attempt', async () => {
  const template = await guardedTemplate();
  shutDown();

  assert.equal(await template.execute(() => 'done'), 'done');
});
