// Jest's runner of files, for one mutant. Loading a file costs more than running its tests, so this
// loads only those that reach the mutant, and stops at the first that catches it. Stryker cannot use
// Jest's own `bail`, which ends the process.

const JestRunner = require('jest-runner').default;
const { namesToRun, testsIn } = require('./test-log.cjs');

/** When each file last caught a mutant. The next is usually on a line nearby, so it goes first. */
const lastCatches = new Map();
const caught = new WeakSet();

const lastCatchOf = ({ path }) => lastCatches.get(path) ?? 0;
const timeOf = ({ path }) => (testsIn(path) ?? []).reduce((sum, test) => sum + test.duration, 0);

module.exports = class extends JestRunner {
  async runTests(files, watcher, options) {
    const run = this._globalConfig;
    this.on('test-file-success', ([{ path }, { numFailingTests }]) => {
      if (numFailingTests === 0) return;
      caught.add(run);
      lastCatches.set(path, performance.now());
    });
    const names = namesToRun(run);
    const chosen = files
      .filter(({ path }) => !names || testsIn(path).some(({ fullName }) => names.has(fullName)))
      .sort((a, b) => lastCatchOf(b) - lastCatchOf(a) || timeOf(a) - timeOf(b));
    for (const file of chosen) if (!caught.has(run)) await super.runTests([file], watcher, options);
  }
};
