// A stranger's project, outside the checkout.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { after, before } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const root = fileURLToPath(new URL('../../..', import.meta.url));
export const { version, workspaces } = JSON.parse(readFileSync(`${root}package.json`, 'utf8'));
export const tarballOf = (folder) =>
  `${root}tarballs/retrykit-${folder.split('/').at(-1)}-${version}.tgz`;
export const UMBRELLA = `${root}tarballs/retrykit-${version}.tgz`;
/** It gives the last commit, not the working tree. */
export const GIT_URL = `git+${pathToFileURL(root.slice(0, -1))}`;

// What `npm run` and the test runner put in the environment would leak into the new project.
export const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache))|NODE_TEST)/.test(name),
  ),
);

export function run(cwd, command, ...args) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: 'utf8' });
  assert.equal(status, 0, `${command} ${args.join(' ')}\n${stdout}\n${stderr}`);
  return stdout.trim();
}

/** A new project, which `install` is given before the tests of this suite. */
export function useProject(install) {
  const folder = mkdtempSync(`${tmpdir()}/retrykit-`);
  before(() => {
    writeFileSync(`${folder}/package.json`, '{ "name": "app" }');
    install(folder);
  });
  after(() => rmSync(folder, { recursive: true }));
  return folder;
}
