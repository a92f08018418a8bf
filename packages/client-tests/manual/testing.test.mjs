import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { compileSample } from '../support/sample.mjs';

const jest = createRequire(import.meta.url).resolve('jest/bin/jest');

test('the sample test passes under Jest', () => {
  const compilerOptions = { module: ts.ModuleKind.CommonJS };
  const file = fileURLToPath(
    compileSample('recipes.md', 'Testing code that retries', { compilerOptions }),
  );
  const config = { rootDir: dirname(file), testRegex: '\\.cjs$', transform: {}, watchman: false };
  const args = ['--config', JSON.stringify(config), '--json', '--runTestsByPath', file];

  const report = JSON.parse(execFileSync(process.execPath, [jest, ...args], { stdio: 'pipe' }));

  assert.equal(report.numPassedTests, 1);
});
