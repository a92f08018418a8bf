// Installs retrykit with npm, in the ways that the manual gives, and uses it as a stranger would.

import assert from 'node:assert/strict';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { brokenLinksIn } from '../samples/links.mjs';
import { GIT_URL, root, run, tarballOf, useProject, workspaces } from './project.mjs';

const tool = (name, owner = '') => `${root}${owner}node_modules/.bin/${name}`;
const EXPECTED = '2 2 200 5';
const TSC_OPTIONS = '--strict --module node16 --target es2022 --lib es2022 --types node'.split(' ');

const useNpmProject = (...packages) =>
  useProject((folder) => run(folder, 'npm', 'install', ...packages));

function assertNoOptionalPeers(folder) {
  const installed = readdirSync(`${folder}/node_modules`, { recursive: true });
  assert.deepEqual(
    installed.filter((path) => /(@restatedev|@opentelemetry|@nestjs|\brxjs|@ai-sdk)$/.test(path)),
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

  test('has a manual whose links all work', () =>
    assert.deepEqual(brokenLinksIn(`${folder}/node_modules/${prefix}`), []));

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

  test('has a model that works with ai 6', () => {
    run(folder, 'npm', 'install', 'ai@6', 'zod@4');
    assertRuns('ai-app', 'tea backup', '--skipLibCheck', '--lib', 'es2022,dom');
  });

  test('has working otel and restate packages, once their peers are there', () => {
    run(folder, 'npm', 'install', '@opentelemetry/api@1', '@restatedev/restate-sdk@1');
    const names = `require('${prefix}otel').otelListener.name + require('${prefix}restate').retryDurably.name`;
    assert.equal(node('-p', names), 'otelListenerretryDurably');
  });
}

describe('the tarballs', () => {
  const folder = useNpmProject(...workspaces.map(tarballOf), '@types/node@20');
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
  const folder = useNpmProject(...tarballs, 'typescript@5.4', '@types/node@20');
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

describe('the tarballs beside NestJS 12', () => {
  const nest = ['common', 'core', 'platform-express', 'platform-fastify'];
  const folder = useNpmProject(
    ...['core', 'decorators', 'http', 'nestjs'].map(tarballOf),
    ...nest.map((name) => `@nestjs/${name}@12`),
    'rxjs@7',
  );

  test('pass the main cases of the module', () => {
    copyFileSync(new URL('nest-cases.mjs', import.meta.url), `${folder}/cases.mjs`);
    const report = run(folder, process.execPath, '--test-reporter=tap', 'cases.mjs');
    assert.match(report, /^# pass 12$/m);
  });
});

describe('the git repository', () => {
  const folder = useNpmProject(GIT_URL, '@types/node@20');
  test('brings no Restate, OpenTelemetry, NestJS or RxJS', () => assertNoOptionalPeers(folder));
  testFirstUse(folder, 'retrykit/');

  test('satisfies publint and attw', () => {
    const installed = `${folder}/node_modules/retrykit`;
    run(installed, tool('publint', 'packages/e2e/'), 'run', '--strict', '--pack', 'false');
    run(folder, 'tar', '-czf', 'umbrella.tgz', '-C', 'node_modules', 'retrykit');
    run(folder, tool('attw', 'packages/e2e/'), 'umbrella.tgz');
  });
});
