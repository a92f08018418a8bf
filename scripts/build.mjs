// Builds each published package as CommonJS and as ESM.

import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';

const require = createRequire(import.meta.url);
const { workspaces } = require('../package.json');

const projects = workspaces.flatMap((folder) => [folder, `${folder}/tsconfig.esm.json`]);
const tsc = require.resolve('typescript/bin/tsc');
const { status } = spawnSync(process.execPath, [tsc, '-b', ...projects], { stdio: 'inherit' });
if (status !== 0) process.exit(1);

for (const folder of workspaces) {
  const { exports, sideEffects } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  writeFileSync(`${folder}/dist/esm/package.json`, JSON.stringify({ type: 'module', sideEffects }));

  // In Node, `import` re-exports the CommonJS build, so a process has one copy of each class.
  for (const entry of Object.values(exports).filter((target) => target.import)) {
    const reExport = `export * from './${basename(entry.require)}';\n`;
    writeFileSync(`${folder}/${entry.import.node}`, reExport);
    writeFileSync(`${folder}/${entry.import.types}`, reExport);
  }
}
