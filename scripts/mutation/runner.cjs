// Jest's test runner, stopping at the first failure. One is enough to catch a mutant, but Stryker
// cannot use Jest's own `bail`, which ends the process.

const runFile = require('jest-circus/runner').default;
const { lastCatches, logTests, testsIn } = require('./test-log.cjs');

const failures = new WeakMap();

module.exports = async function runUntilFailure(run, project, environment, runtime, path, ...rest) {
  if (failures.has(run)) return { ...failures.get(run) };

  const tests = testsIn(path);
  // Many mutants make a test hang, and the usual minute for each would add up to hours.
  const timeout = tests && 2000 + 10 * Math.max(...tests.map(({ duration }) => duration));
  let hasFailed = false;
  const handleTestEvent = environment.handleTestEvent?.bind(environment);
  environment.handleTestEvent = (event, state) => {
    if (event.name === 'test_fn_failure') hasFailed = true;
    if (event.name === 'test_start') {
      event.test.timeout = timeout ?? event.test.timeout;
      if (hasFailed) event.test.mode = 'skip';
    }
    return handleTestEvent?.(event, state);
  };

  const result = await runFile(run, project, environment, runtime, path, ...rest);
  if (!tests) logTests(path, result.testResults);
  if (result.numFailingTests > 0) {
    failures.set(run, result);
    lastCatches.set(path, performance.now());
  }
  return result;
};
