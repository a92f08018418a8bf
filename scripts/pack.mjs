// Packs the umbrella and each package into tarballs/. Each is packed from a copy, which holds the
// licence and the manual too, and whose manifest has nothing that only works in a clone.

import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';

const manifestOf = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
const stage = mkdtempSync(`${tmpdir()}/retrykit-`);

const copies = ['.', ...manifestOf('.').workspaces].map((folder, index) => {
  const copy = `${stage}/${index}`;
  const { scripts, devDependencies, workspaces, ...manifest } = manifestOf(folder);
  cpSync(`${folder}/dist`, `${copy}/dist`, { recursive: true });
  for (const name of ['docs', 'LICENSE', 'CHANGELOG.md', 'CONTRIBUTING.md']) {
    cpSync(name, `${copy}/${name}`, { recursive: true });
  }
  writeFileSync(`${copy}/package.json`, JSON.stringify(manifest, null, 2));
  const readme = readFileSync(`${folder}/README.md`, 'utf8');
  writeFileSync(`${copy}/README.md`, readme.replaceAll('(../../docs/', '(docs/'));
  return copy;
});

rmSync('tarballs', { recursive: true, force: true });
mkdirSync('tarballs');
execFileSync('npm', ['pack', '--pack-destination=tarballs', '--loglevel=warn', ...copies], {
  stdio: 'inherit',
});
rmSync(stage, { recursive: true });
