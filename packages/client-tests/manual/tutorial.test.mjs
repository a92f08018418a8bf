// Each step of the tutorial prints what the page says.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { compileSample } from '../support/sample.mjs';

const page = readFileSync(new URL('../../../docs/tutorial.md', import.meta.url), 'utf8');
const steps = [...page.matchAll(/^## (\d\. [^\n]*)\n.*?^```text\n(.*?)^```/gms)];

test('every step shows its output', () =>
  assert.equal(steps.length, page.match(/^```ts$/gm).length));

for (const [, heading, expected] of steps) {
  test(heading, () => {
    const file = fileURLToPath(compileSample('tutorial.md', heading));
    const { status, stdout, stderr } = spawnSync(process.execPath, [file], { encoding: 'utf8' });
    assert.deepEqual([status, stdout + stderr], [0, expected]);
  });
}
