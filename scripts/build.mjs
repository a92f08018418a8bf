// Builds each published package as CommonJS and as ESM, and the umbrella package around them.

import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname } from 'node:path';

const require = createRequire(import.meta.url);
const { workspaces, exports: umbrella } = require('../package.json');

const projects = workspaces.flatMap((folder) => [folder, `${folder}/tsconfig.esm.json`]);
const tsc = require.resolve('typescript/bin/tsc');
const { status } = spawnSync(process.execPath, [tsc, '-b', ...projects], { stdio: 'inherit' });
if (status !== 0) process.exit(1);

for (const folder of workspaces) {
  const { exports, sideEffects } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  copyFileSync('LICENSE', `${folder}/LICENSE`);
  writeFileSync(`${folder}/dist/esm/package.json`, JSON.stringify({ type: 'module', sideEffects }));

  // In Node, `import` re-exports the CommonJS build, so a process has one copy of each class.
  for (const entry of Object.values(exports).filter((target) => target.import)) {
    const reExport = `export * from './${basename(entry.require)}';\n`;
    writeFileSync(`${folder}/${entry.import.node}`, reExport);
    writeFileSync(`${folder}/${entry.import.types}`, reExport);
  }
}

// `retrykit/core` re-exports `@retrykit/core`, and so on.
for (const [subpath, entry] of Object.entries(umbrella).filter(([, target]) => target.import)) {
  const source = subpath.replace('.', '@retrykit');
  const reExport = `export * from '${source}';\n`;
  mkdirSync(dirname(entry.require), { recursive: true });
  writeFileSync(entry.require, `module.exports = require('${source}');\n`);
  writeFileSync(entry.require.replace(/js$/, 'd.ts'), reExport);
  writeFileSync(entry.import, reExport);
  writeFileSync(entry.import.replace(/mjs$/, 'd.mts'), reExport);
}
