// Jest's test runner, stopping at the first failure. One is enough to catch a mutant, but Stryker
// cannot use Jest's own `bail`, which ends the process.

const runFile = require('jest-circus/runner').default;

const failures = new WeakMap();

module.exports = async function runUntilFailure(run, project, environment, ...rest) {
  if (failures.has(run)) return { ...failures.get(run) };

  let hasFailed = false;
  const handleTestEvent = environment.handleTestEvent?.bind(environment);
  environment.handleTestEvent = (event, state) => {
    if (event.name === 'test_fn_failure') hasFailed = true;
    if (event.name === 'test_start' && hasFailed) event.test.mode = 'skip';
    return handleTestEvent?.(event, state);
  };

  const result = await runFile(run, project, environment, ...rest);
  if (result.numFailingTests > 0) failures.set(run, result);
  return result;
};
