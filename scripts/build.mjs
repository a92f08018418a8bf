// Builds each published package as CommonJS and as ESM, and the umbrella package that holds them all.

import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, posix } from 'node:path';

const require = createRequire(import.meta.url);
const { workspaces } = require('../package.json');

const SIBLING_IMPORT = /(from |require\(|import\()(['"])@retrykit\/(\w+)(?:\/(\w+))?/g;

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

// The umbrella holds a copy of each build, in which the packages import each other by path.
rmSync('dist', { recursive: true, force: true });
for (const folder of workspaces) {
  for (const format of ['cjs', 'esm']) {
    const copy = `dist/${basename(folder)}/${format}`;
    cpSync(`${folder}/dist/${format}`, copy, { recursive: true });
    for (const file of readdirSync(copy, { recursive: true }).filter((name) =>
      /\.[jt]s$/.test(name),
    )) {
      const path = `${copy}/${file}`;
      const toPath = (_, start, quote, name, entry = 'index') =>
        start + quote + posix.relative(dirname(path), `dist/${name}/${format}/${entry}.js`);
      writeFileSync(path, readFileSync(path, 'utf8').replace(SIBLING_IMPORT, toPath));
    }
  }
}
