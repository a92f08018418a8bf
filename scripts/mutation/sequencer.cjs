// Loading a test file costs more than running its tests. So only files that reach the mutant are
// loaded, and first the one that caught the mutant before, which is usually on a line nearby.

const { lastCatches, testsIn } = require('./test-log.cjs');

module.exports = class Sequencer {
  constructor({ globalConfig }) {
    this.pattern = new RegExp(globalConfig.testNamePattern ?? '');
  }

  sort(files) {
    const reachesMutant = ({ path }) =>
      testsIn(path)?.some(({ fullName }) => this.pattern.test(fullName)) ?? true;
    const timeOf = ({ path }) =>
      (testsIn(path) ?? []).reduce((sum, test) => sum + test.duration, 0);
    const lastCatchOf = ({ path }) => lastCatches.get(path) ?? 0;
    return files
      .filter(reachesMutant)
      .sort((a, b) => lastCatchOf(b) - lastCatchOf(a) || timeOf(a) - timeOf(b));
  }

  cacheResults() {}
};
