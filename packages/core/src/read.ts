// The readers with which the other packages check their options, as in `read.duration`.

export { readBackOff as backOff } from './backoff/checks.js';
export { ALL_OPTIONS as coreOptions, WRAP_OPTIONS as runOptions } from './engine/plan/options.js';
export { readBound as bound, readDuration as duration } from './options/duration.js';
export { readOptions as options } from './options/read-options.js';
export {
  arrayReader as arrayOf,
  orFunction,
  readBoolean as boolean,
  readCount as count,
  readKey as key,
  readFunction as callback,
  readPositiveCount as positiveCount,
  readSignal as signal,
  readText as text,
  strategyReader as objectWith,
} from './options/readers.js';
