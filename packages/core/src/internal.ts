// What the other retrykit packages share with this one. It is no part of the public API.

// A front end makes a plan of its user's options, describes one call as a `Work`, and starts a run.
export {
  createPlan,
  extendPlan,
  obeyingHints,
  withoutRetries,
  withoutTargets,
  withSignal,
  type Plan,
} from './engine/plan/plan.js';
export { always, derivedFrom, planSourceOf, type PlanSource } from './engine/plan/plan-source.js';
export type { Attempt, Work } from './engine/attempts/attempt.js';
export { retryAfterFailure, runAsync } from './drivers/async.js';
export { runObservable } from './drivers/observable.js';
export { StepwiseRun, type Halt } from './drivers/stepwise.js';
export { runStream } from './drivers/stream.js';
export { checkSync, runSync } from './drivers/sync.js';

// Making attempts
export { CallArguments } from './arguments/call-arguments.js';
export { isConcurrencyLimiter } from './api/guard.js';
export { withInputs } from './backoff/inputs.js';
export { observableClassOf, type ObservableClass } from './drivers/observable-source.js';
export { asRepeatable } from './drivers/operation-work.js';
export { callUserCallback, Fatal } from './engine/steps/faults.js';
export { FollowingController } from './runtime/following-controller.js';
export { ignoreRejection, isThenable, refusePromise } from './runtime/promises.js';
export { interruptible, Race } from './runtime/race.js';
export { WeakFollower } from './runtime/weak-follower.js';
export { toList } from './targets/read-targets.js';
export { WATCH_NAMES } from './targets/target-pool.js';

// The runs and scopes around a call
export { stopsByException } from './engine/decisions/stop.js';
export { GRACE_PERIOD, GracePeriod } from './engine/waiting/grace-period.js';
export { EXHAUSTED_HEADER, serverGiveUpOf } from './nesting/give-ups.js';
export { RepeatBan } from './nesting/repeat-ban.js';
export { currentScope, scopedContext, type ScopedCall } from './nesting/surroundings.js';

// Reading options and errors
export { listenerFor } from './engine/events/on-retry.js';
export { toOptions } from './engine/plan/options.js';
export * as read from './read.js';
export type { Option } from './engine/plan/option.js';
export type { OptionsRead } from './options/read-options.js';
export type { Preset } from './policy/policy-options.js';
export type { Reader } from './options/readers.js';
export { causeChain, errorsIn } from './failures/causes.js';
export {
  codeOf,
  concealMessage,
  describeError,
  withoutUrlSecrets,
} from './failures/describe-error.js';
export { networkVerdictOf } from './failures/network-errors.js';
export { isObject, isPlainObject, propertyOf } from './options/objects.js';
