// What the other retrykit packages share with this one. It is no part of the public API.

export { readBackOff } from './backoff/composable-back-off.js';
export { randomDelay, withInputs } from './backoff/inputs.js';
export { backOffOf } from './policy/back-off-of.js';
export { buildPolicy } from './policy/build-policy.js';
export { POLICY_READERS } from './policy/policy-options.js';
export { obeyArguments, signalsIn } from './engine/argument-signals.js';
export { runAsync, runHooks } from './drivers/async.js';
export { consult, Halt } from './engine/faults.js';
export { RETRY_READERS, WRAP_READERS } from './api/options.js';
export { RetryRun } from './engine/run.js';
export { createPlan, extendPlan, readPolicy, type RunPlan } from './engine/plan.js';
export { runStream } from './drivers/stream.js';
export { checkSyncPlan, runSync } from './drivers/sync.js';
export { offAbort, onAbort, readSignal } from './runtime/abort.js';
export { MAX_DURATION, readBound, readDuration, readPositiveBound } from './options/duration.js';
export { interruptible } from './runtime/race.js';
export { nextTask, startTimer } from './runtime/timer.js';
export {
  concealMessage,
  describeError,
  describeValue,
  isObject,
  isPlainObject,
  propertyOf,
} from './options/describe.js';
export { causeChain } from './failures/matchers.js';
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
} from './options/readers.js';
export { abandon, ignore, isThenable } from './runtime/promises.js';
export { release } from './runtime/release.js';
