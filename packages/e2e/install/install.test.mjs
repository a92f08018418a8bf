// Installs retrykit outside the checkout, in both ways that the README gives. The git install takes
// the last commit, not the working tree.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import {
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { after, before, describe, test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const { version, workspaces } = JSON.parse(readFileSync(`${root}package.json`, 'utf8'));
const tarballOf = (folder) => `${root}tarballs/retrykit-${folder.split('/').at(-1)}-${version}.tgz`;
const tool = (name, owner = '') => `${root}${owner}node_modules/.bin/${name}`;
const EXPECTED = '2 2 200 5';
const TSC_OPTIONS = '--strict --module node16 --target es2022 --lib es2022 --types node'.split(' ');

// What `npm run` and the test runner put in the environment would leak into the new project.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache))|NODE_TEST)/.test(name),
  ),
);

function run(cwd, command, ...args) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: 'utf8' });
  assert.equal(status, 0, `${command} ${args.join(' ')}\n${stdout}\n${stderr}`);
  return stdout.trim();
}

function useProject(...packages) {
  const folder = mkdtempSync(`${tmpdir()}/retrykit-`);
  before(() => {
    writeFileSync(`${folder}/package.json`, '{}');
    run(folder, 'npm', 'install', ...packages);
  });
  after(() => rmSync(folder, { recursive: true }));
  return folder;
}

function assertNoOptionalPeers(folder) {
  const installed = readdirSync(`${folder}/node_modules`, { recursive: true });
  assert.deepEqual(
    installed.filter((path) => /(@restatedev|@opentelemetry|@nestjs|\brxjs)$/.test(path)),
    [],
  );
}

function testFirstUse(folder, prefix) {
  const node = (...args) => run(folder, process.execPath, ...args);

  function assertRuns(name, expected, ...flags) {
    const source = readFileSync(new URL(`${name}.ts`, import.meta.url), 'utf8');
    const files = [`${name}.cts`, `${name}.mts`];
    for (const file of files) {
      writeFileSync(`${folder}/${file}`, source.replaceAll('@retrykit/', prefix));
    }
    run(folder, tool('tsc'), ...TSC_OPTIONS, ...flags, ...files);
    for (const file of [`./${name}.cjs`, `./${name}.mjs`]) {
      assert.equal(
        node('-e', `import('${file}').then((app) => app.run()).then(console.log)`),
        expected,
      );
    }
  }

  test('compiles with its types, and runs by require and by import', () =>
    assertRuns('app', EXPECTED));

  test('runs in a default CommonJS Jest project', () => {
    const check = `test('retries', () => expect(require('./app.cjs').run()).resolves.toBe('${EXPECTED}'));`;
    writeFileSync(`${folder}/app.test.js`, check);
    run(folder, tool('jest'));
  });

  test('gives require and import the same classes', () => {
    const compare = `import('${prefix}core').then((core) => console.log(core.RetryException === require('${prefix}core').RetryException))`;
    assert.equal(node('-e', compare), 'true');
  });

  test('has scopes, which require and import share', () => {
    const script = `import('${prefix}core/scope').then(({ withRetryScope }) =>
      withRetryScope({ timeout: '1 min' }, async () => {
        const { RetryPolicy, RetryTemplate } = require('${prefix}core');
        const template = new RetryTemplate(RetryPolicy.builder().delay('1h').build());
        console.log(await template.execute(() => Promise.reject(new Error())).catch((e) => e.reason));
        console.log(withRetryScope === require('${prefix}core/scope').withRetryScope);
      }))`;
    assert.equal(node('-e', script), 'timeout\ntrue');
  });

  test('has a working NestJS module, once its peers are there', () => {
    const peers = ['common', 'core', 'platform-express'].map((name) => `@nestjs/${name}@11`);
    run(folder, 'npm', 'install', ...peers, 'rxjs@7');
    assertRuns('nest-app', '503 2', '--experimentalDecorators', '--skipLibCheck');
  });

  test('has working otel and restate packages, once their peers are there', () => {
    run(folder, 'npm', 'install', '@opentelemetry/api@1', '@restatedev/restate-sdk@1');
    const names = `require('${prefix}otel').otelListener.name + require('${prefix}restate').retryDurably.name`;
    assert.equal(node('-p', names), 'otelListenerretryDurably');
  });
}

describe('the tarballs', () => {
  const folder = useProject(...workspaces.map(tarballOf), '@types/node@20');
  testFirstUse(folder, '@retrykit/');

  for (const tarball of workspaces.map(tarballOf)) {
    test(`${tarball.split('/').at(-1)} satisfies publint and attw`, () => {
      run(folder, tool('publint', 'packages/e2e/'), 'run', '--strict', tarball);
      run(folder, tool('attw', 'packages/e2e/'), tarball);
    });
  }
});

describe('the tarballs of core, decorators and http', () => {
  const tarballs = ['core', 'decorators', 'http'].map(tarballOf);
  const folder = useProject(...tarballs, 'typescript@5.4', '@types/node@20');
  test('bring no Restate, OpenTelemetry, NestJS or RxJS', () => assertNoOptionalPeers(folder));

  test('compile under TypeScript 5.4, in both decorator flavours', () => {
    copyFileSync(new URL('app.ts', import.meta.url), `${folder}/app.ts`);
    for (const flags of [[], ['--experimentalDecorators']]) {
      run(folder, 'node_modules/.bin/tsc', ...TSC_OPTIONS, ...flags, 'app.ts');
      assert.equal(
        run(folder, process.execPath, '-e', "require('./app.js').run().then(console.log)"),
        EXPECTED,
      );
    }
  });
});

describe('the git repository', () => {
  const folder = useProject(`git+${pathToFileURL(root)}`, '@types/node@20');
  test('brings no Restate, OpenTelemetry, NestJS or RxJS', () => assertNoOptionalPeers(folder));
  testFirstUse(folder, 'retrykit/');

  test('satisfies publint and attw', () => {
    const installed = `${folder}/node_modules/retrykit`;
    run(installed, tool('publint', 'packages/e2e/'), 'run', '--strict', '--pack', 'false');
    run(folder, 'tar', '-czf', 'umbrella.tgz', '-C', 'node_modules', 'retrykit');
    run(folder, tool('attw', 'packages/e2e/'), 'umbrella.tgz');
  });
});
