// What a bundler keeps of the built packages.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

/** A word that only this part has. */
const PARTS = {
  luxon: 'Invalid DateTime',
  network: 'ECONNREFUSED',
  aws: 'SlowDown',
  sql: '40P01',
  hedge: 'maxExtraLoad',
  batch: 'BatchError',
};

async function bundle(name, from, platform) {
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
  return outputFiles[0].text;
}

for (const [name, from, maxKilobytes, parts] of [
  ['retry', 'core', 26, ['network']],
  ['RetryTemplate', 'core', 30, ['network']],
  ['createRetryingFetch', 'http', 36, ['network']],
  ['Retryable', 'decorators', 37, ['network']],
  ['retryAfterOf', 'core', 3.1, []],
  ['isTransient', 'core', 6.3, ['network', 'aws', 'sql']],
  ['RetryPolicy', 'core', 29, ['luxon']],
]) {
  for (const platform of ['browser', 'node']) {
    test(`${name}, for ${platform}: at most ${maxKilobytes} kB, with [${parts}]`, async () => {
      const text = await bundle(name, from, platform);
      const kilobytes = gzipSync(text).length / 1000;
      assert.ok(kilobytes <= maxKilobytes, `It takes ${kilobytes} kB gzipped`);
      assert.deepEqual(
        Object.keys(PARTS).filter((part) => text.includes(PARTS[part])),
        parts,
      );
    });
  }
}
