// What the other retrykit packages share with this one. It is no part of the public API.

// Running work
export { CallArguments } from './arguments/call-arguments.js';
export { retryAfterFailure, runAsync } from './drivers/async.js';
export { observableClassOf, type ObservableClass } from './drivers/observable-source.js';
export { runObservable } from './drivers/observable.js';
export { OperationWork } from './drivers/operation-work.js';
export { runStream } from './drivers/stream.js';
export { checkSync, runSync } from './drivers/sync.js';
export type { Attempt, Work } from './engine/attempt.js';
export { callUserCallback, Fatal } from './engine/faults.js';
export { History } from './engine/history.js';
export { createPlan, extendPlan, withSignal, type Plan } from './engine/plan.js';
export { Run } from './engine/run.js';
export { GRACE_PERIOD, GracePeriod } from './engine/grace-period.js';
export { outcomeOf } from './engine/outcome.js';
export type { Step } from './engine/steps.js';
export { EXHAUSTED_HEADER, serverGiveUpOf } from './nesting/give-ups.js';
export { toOptions } from './engine/settings.js';
export { RepeatBan } from './nesting/repeat-ban.js';
export { currentScope, scopedContext, type ScopedCall } from './nesting/surroundings.js';
export { withInputs } from './backoff/inputs.js';
export { ignoreRejection, isThenable } from './runtime/promises.js';
export { FollowingController } from './runtime/following-controller.js';
export { interruptible, Race } from './runtime/race.js';
export { WeakFollower } from './runtime/weak-follower.js';

// Reading options and errors
export * as read from './read.js';
export type { OptionsRead } from './options/read-options.js';
export type { Reader } from './options/readers.js';
export { causeChain, errorsIn } from './failures/causes.js';
export {
  codeOf,
  concealMessage,
  describeError,
  withoutUrlSecrets,
} from './failures/describe-error.js';
export { networkVerdictOf } from './failures/network-errors.js';
export { isObject, propertyOf } from './options/objects.js';
