import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { ConfigService } from '@nestjs/config';
import { NestFactory } from '@nestjs/core';
import { json, serve } from '../support/http-server.mjs';
import { importSample, provide, skippedDelays } from '../support/sample.mjs';

const page = readFileSync(new URL('../../../docs/settings.md', import.meta.url), 'utf8');
const blockOf = (language) => page.match(new RegExp(`^\`\`\`${language}\n(.*?)\n\`\`\``, 'ms'))[1];
const compilerOptions = { experimentalDecorators: true, emitDecoratorMetadata: true };

const unavailable = () => Promise.reject(Object.assign(new Error('Down'), { status: 503 }));

/** How often `template` calls an operation that keeps failing. */
async function countAttempts(t, template) {
  const operation = t.mock.fn(unavailable);
  await assert.rejects(template.invoke(operation), { status: 503 });
  return operation.mock.callCount();
}

function setVariable(t, name, value) {
  process.env[name] = value;
  t.after(() => delete process.env[name]);
}

/** The first sample's registry, and `load(text)`, which gives it a file with that text. */
async function startWithFile(t) {
  const { retries, loadSettings } = await importSample('settings.md', 'Settings');
  const folder = mkdtempSync(join(tmpdir(), 'retrykit-'));
  t.after(() => rmSync(folder, { recursive: true }));
  function load(text) {
    writeFileSync(join(folder, 'settings.yaml'), text);
    loadSettings(join(folder, 'settings.yaml'));
  }
  return { retries, load };
}

test('the YAML file sets the policies, and an empty one gives back the code’s values', async (t) => {
  skippedDelays(t);
  const { retries, load } = await startWithFile(t);
  const inCode = retries.snapshot();

  load(blockOf('yaml'));

  assert.equal(await countAttempts(t, retries.get('inventory')), 6);
  assert.equal(retries.snapshot().inventory.attemptTimeout, 800);
  assert.equal(retries.snapshot().payments.delay, 1000);

  load('');

  assert.equal(await countAttempts(t, retries.get('inventory')), 4);
  assert.deepEqual(retries.snapshot(), inCode);
});

test('an environment variable wins over the file', async (t) => {
  skippedDelays(t);
  const { retries, load } = await startWithFile(t);
  setVariable(t, 'RETRY_INVENTORY_MAX_RETRIES', '1');

  load(blockOf('yaml'));

  assert.equal(await countAttempts(t, retries.get('inventory')), 2);
});

test('a bad variable throws the manual’s message, and changes no setting', async (t) => {
  const { retries, load } = await startWithFile(t);
  const before = retries.snapshot();
  setVariable(t, 'RETRY_PAYMENTS_MAX_RETRIES', 'three');

  assert.throws(() => load(blockOf('yaml')), { message: blockOf('text') });
  assert.deepEqual(retries.snapshot(), before);
});

test('invoke, the fetch and the decorator use a name, and follow its changes', async (t) => {
  skippedDelays(t);
  const loadUser = t.mock.fn(unavailable);
  loadUser.mock.mockImplementationOnce(async () => ({ name: 'Ada' }), 1);
  provide(t, { loadUser });
  const { retries, user, fetch, Users } = await importSample('settings.md', 'Use a name', {
    expose: ['retries'],
  });
  assert.deepEqual(user, { name: 'Ada' });

  for (const maxRetries of [1, 5]) {
    retries.configure({ users: { maxRetries } });
    loadUser.mock.resetCalls();
    const [reads, writes] = [await serve(t, json(502)), await serve(t, json(502))];

    assert.deepEqual(await new Users().find('7'), { name: 'guest' });
    await fetch(reads.url);
    await fetch(writes.url, { method: 'POST' });

    assert.equal(loadUser.mock.callCount(), maxRetries + 1);
    assert.equal(reads.requests, maxRetries + 1);
    assert.equal(writes.requests, 1);
  }
});

test('the NestJS module follows config.set, and keeps its settings after a bad one', async (t) => {
  skippedDelays(t);
  const logged = t.mock.method(console, 'error', () => {});
  const heading = 'Change settings without a restart';
  const { retries, SettingsModule } = await importSample('settings.md', heading, {
    compilerOptions,
  });
  const app = await NestFactory.createApplicationContext(SettingsModule, { logger: false });
  t.after(() => app.close());
  const inventory = retries.get('inventory');
  assert.equal(await countAttempts(t, inventory), 6);

  app.get(ConfigService).set('retry.inventory.maxRetries', 1);
  assert.equal(await countAttempts(t, inventory), 2);

  app.get(ConfigService).set('retry.inventory.maxRetries', 'many');
  assert.equal(await countAttempts(t, inventory), 2);
  assert.equal(logged.mock.callCount(), 1);

  app.get(ConfigService).set('retry.inventory.maxRetries', 2);
  assert.equal(await countAttempts(t, inventory), 3);
});
