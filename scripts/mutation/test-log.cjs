// What Stryker's first run, which has no mutant, learns of the tests. Its other workers need that
// too, so it is kept in a file of the sandbox.

const { appendFileSync, readFileSync } = require('node:fs');

const LOG = 'test-log.jsonl';
let tests;

/** Notes the name and duration of each test in a file. */
exports.logTests = (path, results) => {
  const lines = results.map(({ fullName, duration }) =>
    JSON.stringify({ path, fullName, duration }),
  );
  appendFileSync(LOG, `${lines.join('\n')}\n`);
};

/** What was noted of this file, or nothing during the first run. */
exports.testsIn = (path) => {
  if (!process.env.__STRYKER_ACTIVE_MUTANT__) return undefined;
  tests ??= readFileSync(LOG, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return tests.filter((test) => test.path === path);
};

/**
 * The names of the tests that reach the mutant, or nothing if all are to run. Stryker gives them as
 * one pattern, which takes longer to compile than the tests take to run.
 */
exports.namesToRun = ({ testNamePattern }) =>
  testNamePattern &&
  new Set(
    testNamePattern
      .slice(1, -1)
      .split(')|(')
      .map((name) => name.replace(/\\(.)/gs, '$1')),
  );
