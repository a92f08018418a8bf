// What the other retrykit packages share with this one. It is no part of the public API.

// Running work
export { CallArguments } from './arguments/call-arguments.js';
export { runAsync } from './drivers/async.js';
export {
  observableClassOf,
  type ObservableClass,
  type Subscriber,
} from './drivers/observable-source.js';
export { runObservable } from './drivers/observable.js';
export { runStream } from './drivers/stream.js';
export { runSync } from './drivers/sync.js';
export { ambientLink } from './engine/ambient.js';
export type { Attempt, Operation } from './engine/attempt.js';
export { callUserCallback, Fatal } from './engine/faults.js';
export { createPlan, extendPlan, type Plan } from './engine/plan.js';
export { Run } from './engine/run.js';
export { outcomeOf, type Step } from './engine/steps.js';
export { withInputs } from './backoff/inputs.js';
export { abandon, isThenable } from './runtime/promises.js';
export { interruptible } from './runtime/race.js';

// Reading options and errors
export * as read from './read.js';
export type { OptionsRead } from './options/read-options.js';
export type { Reader } from './options/readers.js';
export { causeChain } from './failures/causes.js';
export { codeOf, concealMessage, describeError } from './failures/describe-error.js';
export { networkVerdictOf } from './failures/network-errors.js';
export { isObject, propertyOf } from './options/objects.js';
