// Runs Stryker on the published packages, one folder at a time. Arguments name the folders to run;
// none runs all. Results whose code and tests have not changed are taken from reports/mutation.

import { Stryker } from '@stryker-mutator/core';
import jestConfig from '../../jest.config.mjs';

const core = (...folders) => folders.map((folder) => `core/src/${folder}`);

/** The folder that is mutated, and then the other folders whose tests answer for it. */
const PARTS = {
  options: core('options', '.'),
  runtime: [...core('runtime', '.'), 'http/src'],
  failures: [...core('failures', '.'), 'http/src'],
  api: core('api', '.'),
  backoff: [...core('backoff', 'policy'), 'restate/src'],
  policy: core('policy', '.'),
  engine: [...core('engine', '.'), 'http/src', 'decorators/src', 'restate/src'],
  arguments: [...core('arguments'), 'decorators/src'],
  drivers: [...core('drivers', '.'), 'decorators/src'],
  listeners: core('listeners'),
  guards: core('guards'),
  core: core('.'),
  http: ['http/src'],
  decorators: ['decorators/src', 'decorators/test'],
  nestjs: ['nestjs/src', 'nestjs/test'],
  otel: ['otel/src'],
  restate: ['restate/src'],
};
const minimumScoreOf = (name) => (name === 'core' || name === 'http' ? 95 : 90);

function jestConfigFor(folders) {
  const projects = jestConfig.projects.map((project) => ({
    ...project,
    roots: folders.map((folder) => `<rootDir>/packages/${folder}`),
    // Stryker puts its environment only at the top level, which projects do not inherit.
    testEnvironment: '@stryker-mutator/jest-runner/jest-env/node',
    testRunner: '<rootDir>/scripts/mutation/runner.cjs',
  }));
  return { projects, testSequencer: '<rootDir>/scripts/mutation/sequencer.cjs' };
}

const tallies = {};
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  const folders = PARTS[name];
  if (!folders) throw new Error(`No folder "${name}". Choose from ${Object.keys(PARTS)}`);
  const mutants = await new Stryker({
    mutate: [`packages/${folders[0]}/*.ts`, '!**/*.{test,d}.ts'],
    testRunner: 'jest',
    plugins: [import.meta.resolve('@stryker-mutator/jest-runner')],
    jest: { enableFindRelatedTests: false, config: jestConfigFor(folders) },
    ignorePatterns: ['dist', 'reports'],
    disableTypeChecks: false,
    concurrency: 2,
    timeoutMS: 3000,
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
  if (score < minimumScoreOf(name)) process.exitCode = 1;
}
