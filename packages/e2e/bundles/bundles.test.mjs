// What a bundler keeps of the built packages.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** A word that only this part has. */
const PARTS = { luxon: 'Invalid DateTime', network: 'ECONNREFUSED', aws: 'SlowDown', sql: '40P01' };

async function partsIn(name, from, platform) {
  const { outputFiles } = await build({
    stdin: {
      contents: `export { ${name} } from '@retrykit/${from}'`,
      resolveDir: fileURLToPath(new URL('.', import.meta.url)),
    },
    bundle: true,
    minify: true,
    format: 'esm',
    // For the browser, a `node:` import fails the build.
    platform,
    write: false,
  });
  return Object.keys(PARTS).filter((part) => outputFiles[0].text.includes(PARTS[part]));
}

for (const [name, from, parts] of [
  ['retry', 'core', []],
  ['RetryTemplate', 'core', []],
  ['retryAfterOf', 'core', []],
  ['Retryable', 'decorators', []],
  ['createRetryingFetch', 'http', ['network']],
  ['RetryPolicy', 'core', ['luxon']],
  ['isTransient', 'core', ['network', 'aws', 'sql']],
]) {
  test(`${name} brings along: ${parts.join(', ') || 'no table, and no luxon'}`, async () => {
    for (const platform of ['browser', 'node']) {
      assert.deepEqual(await partsIn(name, from, platform), parts, platform);
    }
  });
}
