// Jest's runner of one file's tests, for one mutant. It stops at the first failure, and gives each
// test a limit that suits it: many mutants make a test hang, and a minute for each adds up to hours.

const { AsyncLocalStorage } = require('node:async_hooks');
const runFile = require('jest-circus/runner').default;
const { logTests, namesToRun, testsIn } = require('./test-log.cjs');

const SLOW_MILLIS = 300;
const MANY_TESTS = 200;

// Every storage that was ever used slows each promise, and each test file makes new ones.
const storages = new Set();
const { run: runInStorage } = AsyncLocalStorage.prototype;
AsyncLocalStorage.prototype.run = function (...args) {
  storages.add(this);
  return runInStorage.apply(this, args);
};

const fullNameOf = ({ name, parent }) =>
  parent ? `${fullNameOf(parent)} ${name}`.trimStart() : '';

module.exports = async function runUntilFailure(run, project, environment, runtime, path, ...rest) {
  const [tests, names] = [testsIn(path), namesToRun(run)];
  // A few slow tests take most of the time, and add little where hundreds of quick ones run.
  const skipsSlowTests = (names?.size ?? Infinity) > MANY_TESTS;
  let hasFailed = false;

  function prepare(test) {
    const name = fullNameOf(test);
    const namesakes = tests.filter(({ fullName }) => fullName === name);
    const millis = Math.max(0, ...namesakes.map(({ duration }) => duration));
    const isLeftOut = names && !names.has(name);
    if (hasFailed || isLeftOut || (skipsSlowTests && millis > SLOW_MILLIS)) test.mode = 'skip';
    test.timeout = 2000 + 10 * millis;
    // No timer fires in an endless loop. Stryker ends one by counting how often the mutant runs.
    Object.assign(environment.global.__stryker__, {
      hitCount: 0,
      hitLimit: 10_000 * (millis + 10),
    });
  }

  const handleTestEvent = environment.handleTestEvent.bind(environment);
  environment.handleTestEvent = (event, state) => {
    if (event.name === 'test_fn_failure') hasFailed = true;
    if (event.name === 'test_start' && tests) prepare(event.test);
    return handleTestEvent(event, state);
  };

  const unfiltered = { ...run, testNamePattern: undefined };
  const result = await runFile(unfiltered, project, environment, runtime, path, ...rest);
  for (const storage of storages) storage.disable();
  storages.clear();
  if (!tests) logTests(path, result.testResults);
  return result;
};
