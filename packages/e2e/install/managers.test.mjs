// Installs retrykit with the other package managers, in the ways that the manual gives.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { GIT_URL, root, run, tarballOf, UMBRELLA, useProject, workspaces } from './project.mjs';

const registry = run(root, 'npm', 'config', 'get', 'registry');
const npx = (folder, name, ...args) => run(folder, 'npx', '-y', '-p', name, ...args);
const node = (folder, ...args) => run(folder, process.execPath, ...args);

const MANAGERS = {
  npm: { add: (folder, ...specs) => run(folder, 'npm', 'install', ...specs), node },
  pnpm: { add: (folder, ...specs) => npx(folder, 'pnpm@10.34.9', 'pnpm', 'add', ...specs), node },
  'Yarn 1': {
    add: (folder, ...specs) =>
      // It caches a tarball by name and version, and would test an earlier build.
      npx(
        folder,
        'yarn@1',
        'yarn',
        'add',
        `--registry=${registry}`,
        '--cache-folder=cache',
        ...specs,
      ),
    node,
  },
  'Yarn 4': {
    add(folder, ...specs) {
      writeFileSync(`${folder}/yarn.lock`, '');
      writeFileSync(
        `${folder}/.yarnrc.yml`,
        `npmRegistryServer: ${registry}\nenableTelemetry: false\n`,
      );
      npx(folder, '@yarnpkg/cli-dist@4', 'yarn', 'add', ...specs);
    },
    node: (folder, ...args) => npx(folder, '@yarnpkg/cli-dist@4', 'yarn', 'node', ...args),
  },
  Bun: { add: (folder, ...specs) => npx(folder, 'bun@1', 'bun', 'add', ...specs), node },
};

/** It goes through three packages, which must share one core. */
const script = (prefix) => `
  const { retry } = require('${prefix}core');
  const waits = require('${prefix}core/testing').skipDelays();
  const fetch = require('${prefix}http').createRetryingFetch({
    fetch: async () => new Response(null, { status: 503 }),
  });
  const { Retryable } = require('${prefix}decorators');
  retry(() => fetch('http://127.0.0.1/')).then(({ status }) => console.log(status, waits.delays.length, Retryable.name));`;

function testInstall(title, manager, prefix, install) {
  describe(title, () => {
    const folder = useProject(install);
    test('runs', () => assert.equal(manager.node(folder, '-e', script(prefix)), '503 5 Retryable'));
  });
}

for (const [name, manager] of Object.entries(MANAGERS)) {
  const tarballs = workspaces.slice(0, 3).map(tarballOf);
  testInstall(`${name}, the tarballs`, manager, '@retrykit/', (folder) =>
    manager.add(folder, ...tarballs),
  );
  testInstall(`${name}, the umbrella`, manager, 'retrykit/', (folder) =>
    manager.add(folder, UMBRELLA),
  );
}

testInstall('pnpm, the git repository', MANAGERS.pnpm, 'retrykit/', (folder) => {
  const allowed = `retrykit@${GIT_URL}#${run(root, 'git', 'rev-parse', 'HEAD')}`;
  writeFileSync(`${folder}/pnpm-workspace.yaml`, `onlyBuiltDependencies: ['${allowed}']\n`);
  MANAGERS.pnpm.add(folder, GIT_URL);
});

test('the umbrella depends on no package of ours', () => {
  const manifest = JSON.parse(readFileSync(`${root}package.json`, 'utf8'));
  const lists = Object.entries(manifest).filter(([field]) => /dependencies/i.test(field));
  assert.doesNotMatch(JSON.stringify(lists), /@retrykit/);
});
