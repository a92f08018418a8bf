// Plain CommonJS, which both Jest and Node's own test runner can load.

const { setTimeout: wait } = require('node:timers/promises');

/** Resolves once the condition holds, on the real clock. */
exports.until = async (condition, maxMillis = 20_000) => {
  const deadline = Date.now() + maxMillis;
  while (!(await condition())) {
    if (Date.now() > deadline) throw new Error(`Never came true: ${condition}`);
    await wait(5);
  }
};
