// Runs Stryker on the published packages, one folder at a time. Arguments name the folders to run;
// none runs all. Results whose code and tests have not changed are taken from reports/mutation.

import { Stryker } from '@stryker-mutator/core';
import { readInitialOptions } from 'jest-config';

const { config: jestConfig } = await readInitialOptions('jest.config.ts');

/**
 * The folder that is mutated, and the test files elsewhere that answer for it too. Every test
 * reaches the engine, and to run them all for each of its mutants would take hours.
 */
const PARTS = {
  options: [
    'core/src/options',
    'core/src/{retry,retry-template,{policy,backoff}/*,engine/*/ask-guards,guards/{concurrency-limiter,per-key,retry-budget}}',
    'http/src/retrying-fetch',
  ],
  runtime: [
    'core/src/runtime',
    'core/src/{retry-template,scope,engine/*/{cancellation,results,retry-cap,shared-results},drivers/{drivers,real-clock},guards/{concurrency-limiter,per-key}}',
    'http/src/loopback',
    'decorators/src/signals',
  ],
  failures: [
    'core/src/failures',
    'core/src/{retry-template,{listeners,policy}/*,guards/service-failure,engine/decisions/{aborted-transaction,explain}}',
    'http/src/{bans,quota-bodies,retry-after,retrying-fetch}',
  ],
  targets: [
    'core/src/targets',
    'core/src/{hedging/hedge,engine/decisions/time-limits}',
    'http/src/failover',
    'decorators/src/failover',
  ],
  api: [
    'core/src/api',
    'core/src/{retry,retry-template,engine/**/*,listeners/*,guards/{order,ranks,rate-limiter,retry-budget,shared-quota},targets/queued-calls}',
  ],
  backoff: ['core/src/backoff', 'core/src/policy/*', 'restate/src/*'],
  policy: [
    'core/src/policy',
    'core/src/{retry,retry-template,failures/matchers,engine/decisions/explain,targets/target-pool}',
  ],
  engine: [
    'core/src/engine',
    'core/src/{retry,retry-batch,retry-template,scope,arguments/*,targets/{target*,queued-calls,shared-guards},hedging/hedge,drivers/{drivers,observable,stream},guards/{order,recovery,report-cost,retry-guard,shared-quota},failures/matchers,registry/front-ends}',
    'http/src/{bans,failover,nested,retrying-fetch,successes,templates}',
    'decorators/src/{misuse,observables,retryable,scope,signals}',
    'restate/src/retry-durably',
  ],
  nesting: [
    'core/src/nesting',
    'core/src/{retry-template,scope,engine/decisions/explain}',
    'http/src/{bans,nested,successes,unkeyed-request}',
    'decorators/src/scope',
  ],
  arguments: ['core/src/arguments', 'core/src/hedging/hedge', 'decorators/src/signals'],
  drivers: [
    'core/src/drivers',
    'core/src/{retry-template,engine/*/{attempt,cancellation,results},targets/targets,hedging/hedge}',
    'decorators/src/observables',
  ],
  listeners: [
    'core/src/listeners',
    'core/src/{targets/targets,hedging/hedge,engine/decisions/retry-cap}',
  ],
  guards: ['core/src/guards', 'core/src/targets/{target*,shared-guards}'],
  hedging: ['core/src/hedging', 'http/src/failover'],
  registry: ['core/src/registry'],
  core: [
    'core/src',
    'core/src/{drivers/{stream,observable},engine/*/{grace-period,progress},hedging/hedge,nesting/give-ups,policy/on-transient-errors}',
  ],
  http: ['http/src'],
  decorators: ['decorators/src', 'decorators/test/*'],
  nestjs: ['nestjs/src', 'nestjs/test/*'],
  otel: ['otel/src'],
  ai: ['ai/src'],
  restate: ['restate/src'],
};
/** Only the engine has folders inside that belong to it. */
const depthOf = (folder) => (folder.endsWith('engine') ? '**/' : '');
const MINIMUM_SCORE = 90;

function jestConfigFor([folder, ...others]) {
  const files = [`${folder}/${depthOf(folder)}*`, ...others].map(
    (name) => `**/packages/${name}.test.ts`,
  );
  const [standard, experimental] = jestConfig.projects;
  const projects = [{ ...standard, testMatch: files.filter((name) => name.includes('/src/')) }];
  if (/^(decorators|nestjs)/.test(folder)) projects.push({ ...experimental, testMatch: files });
  return {
    projects: projects.map((project) => ({
      ...project,
      // Stryker puts its environment only at the top level, which projects do not inherit.
      testEnvironment: '@stryker-mutator/jest-runner/jest-env/node',
      runner: '<rootDir>/scripts/mutation/run-files.cjs',
      testRunner: '<rootDir>/scripts/mutation/run-tests.cjs',
      // It takes as long as all the other tests together.
      testPathIgnorePatterns: ['faults.test.ts'],
    })),
  };
}

const tallies = {};
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  const folders = PARTS[name];
  if (!folders) throw new Error(`No folder "${name}". Choose from ${Object.keys(PARTS)}`);
  const mutants = await new Stryker({
    mutate: [`packages/${folders[0]}/${depthOf(folders[0])}*.ts`, '!**/*.{test,d}.ts'],
    testRunner: 'jest',
    plugins: [import.meta.resolve('@stryker-mutator/jest-runner')],
    jest: { enableFindRelatedTests: false, config: jestConfigFor(folders) },
    ignorePatterns: ['dist', 'reports'],
    disableTypeChecks: false,
    concurrency: 2,
    // Jest keeps some memory of every file that it has run.
    maxTestRunnerReuse: 200,
    // Any less, and a mutant that survives its tests could time out and count as caught.
    timeoutFactor: 2.5,
    timeoutMS: 5000,
    incremental: true,
    incrementalFile: `reports/mutation/${name}.json`,
    reporters: ['clear-text', 'progress-append-only'],
    clearTextReporter: { logTests: false, reportTests: false, allowColor: false },
  }).runMutationTest();

  const tally = (tallies[folders[0].split('/')[0]] ??= { caught: 0, missed: 0 });
  for (const { status } of mutants) {
    if (status === 'Killed' || status === 'Timeout') tally.caught++;
    if (status === 'Survived' || status === 'NoCoverage') tally.missed++;
  }
}

for (const [name, { caught, missed }] of Object.entries(tallies)) {
  const score = (100 * caught) / (caught + missed);
  console.log(`${name}: ${score.toFixed(1)}% (${caught} of ${caught + missed} mutants caught)`);
  if (score < MINIMUM_SCORE) process.exitCode = 1;
}
