// Packs the umbrella and each package into tarballs/. A package is packed from a copy, which also
// holds the licence and the manual that its README links to.

import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';

const manifestOf = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
const stage = mkdtempSync(`${tmpdir()}/retrykit-`);

const copies = manifestOf('.').workspaces.map((folder) => {
  const copy = `${stage}/${folder}`;
  cpSync(`${folder}/dist`, `${copy}/dist`, { recursive: true });
  cpSync('docs', `${copy}/docs`, { recursive: true });
  cpSync('LICENSE', `${copy}/LICENSE`);
  cpSync(`${folder}/package.json`, `${copy}/package.json`);
  const readme = readFileSync(`${folder}/README.md`, 'utf8');
  writeFileSync(`${copy}/README.md`, readme.replaceAll('(../../docs/', '(docs/'));
  return copy;
});

rmSync('tarballs', { recursive: true, force: true });
mkdirSync('tarballs');
execFileSync('npm', ['pack', '--pack-destination=tarballs', '--loglevel=warn', '.', ...copies], {
  stdio: 'inherit',
});
rmSync(stage, { recursive: true });
