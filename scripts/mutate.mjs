// Runs Stryker one folder at a time, since loading every test for every mutant is several times
// slower. Arguments name the folders to run; none runs all.

import { Stryker } from '@stryker-mutator/core';

const core = (...folders) => folders.map((folder) => `packages/core/src/${folder}`);

/** The folders whose tests answer for each folder. The first is the one that is mutated. */
const PARTS = {
  options: core('options', '.'),
  runtime: core('runtime', '.'),
  failures: core('failures', '.'),
  api: core('api', '.'),
  backoff: core('backoff', 'policy'),
  policy: core('policy', 'failures'),
  engine: core('engine', '.'),
  drivers: core('drivers', '.'),
  listeners: core('listeners'),
  guards: core('guards'),
  http: ['packages/http/src'],
};
const MINIMUM_SCORE = 90;

const tallies = {};
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  const folders = PARTS[name];
  if (!folders) throw new Error(`No folder "${name}". Choose from ${Object.keys(PARTS)}`);
  const mutants = await new Stryker({
    mutate: [`${folders[0]}/*.ts`, '!**/*.test.ts'],
    testRunner: 'jest',
    plugins: [import.meta.resolve('@stryker-mutator/jest-runner')],
    jest: {
      configFile: 'jest.config.ts',
      enableFindRelatedTests: false,
      config: {
        projects: undefined,
        testRunner: '<rootDir>/scripts/jest-circus-bail.cjs',
        roots: folders.map((folder) => `<rootDir>/${folder}`),
      },
    },
    ignorePatterns: ['dist', 'reports'],
    disableTypeChecks: false,
    concurrency: 2,
    timeoutMS: 3000,
    reporters: ['clear-text', 'json', 'progress-append-only'],
    clearTextReporter: { logTests: false, reportTests: false, allowColor: false },
    jsonReporter: { fileName: `reports/mutation/${name}.json` },
  }).runMutationTest();

  const tally = (tallies[folders[0].split('/')[1]] ??= { caught: 0, missed: 0 });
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
