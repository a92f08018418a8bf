// What the other retrykit packages share with this one. It is no part of the public API.

export { readBackOff } from './backoff/composable-back-off.js';
export { randomDelay, withInputs } from './backoff/inputs.js';
export { backOffOf } from './policy/back-off-of.js';
export { buildPolicy } from './policy/build-policy.js';
export { POLICY_READERS } from './policy/policy-options.js';
export { obeyArguments, signalsIn } from './template/argument-signals.js';
export { runAsync, runHooks } from './template/async-driver.js';
export { consult, Halt } from './template/faults.js';
export { RETRY_READERS, WRAP_READERS } from './template/retry-options.js';
export { RetryRun } from './template/retry-run.js';
export { createPlan, extendPlan, readPolicy, type RunPlan } from './template/run-plan.js';
export { runStream } from './template/stream-driver.js';
export { checkSyncPlan, runSync } from './template/sync-driver.js';
export { offAbort, onAbort, readSignal } from './time/abort.js';
export { MAX_DURATION, readBound, readDuration, readPositiveBound } from './time/duration.js';
export { interruptible } from './time/interruptible.js';
export { nextTask, startTimer } from './time/timer.js';
export {
  concealMessage,
  describeError,
  describeValue,
  isObject,
  isPlainObject,
  propertyOf,
} from './values/describe.js';
export { causeChain } from './values/error-matcher.js';
export {
  arrayReader,
  hasMethod,
  normalizeWord,
  readBoolean,
  readCount,
  readFunction,
  readMultiplier,
  readOptions,
  readPositiveCount,
  readText,
  strategyReader,
  wrongType,
  type OptionsRead,
  type Reader,
} from './values/options.js';
export { abandon, ignore, isThenable } from './values/promises.js';
export { release } from './values/release.js';
