import type { OtherTargets } from '../targets/route.js';

/** State shared by many runs, which may hold one back to protect the service they all call. */
export interface RetryGuard {
  /**
   * Decides whether a run may take its next step. A promise makes the run wait, before
   * `attemptTimeout` starts. The sync methods refuse that.
   */
  admit(
    step: RetryGuard.Step,
    info: RetryGuard.Info,
  ): RetryGuard.Answer | PromiseLike<RetryGuard.Answer>;
  /** False while it holds state worth keeping. `perKey` drops idle guards first. */
  readonly isIdle?: boolean;
}

/** The types that belong to a {@link RetryGuard}. */
export declare namespace RetryGuard {
  /** What a run is about to do: its first attempt, the wait before a retry, or that retry. */
  export type Step = 'first-attempt' | 'wait' | 'retry';

  /** What a guard is told about the run that asks. */
  export interface Info {
    /** The run's `key` option, or else its `target`. */
    readonly key: string | undefined;
    /** The name of the attempt's target. Without targets, the fetch gives the origin of its URL. */
    readonly target?: string | undefined;
    /** The run's `cost` option, rounded up, or 1. */
    readonly cost: number;
    /** Aborts if the run stops waiting for the answer. A permit that comes later is `unused`. */
    readonly signal: AbortSignal;
    /** Milliseconds for which the run will wait, or `Infinity`. */
    readonly remainingTime: number;
  }

  /** What a guard says. */
  export type Answer = Permit | Refusal;

  /**
   * How the permitted attempt ended. It is `abandoned` if it began and was aborted,
   * and `unused` if it never began, as when another guard refused.
   */
  export type Outcome = 'success' | 'failure' | 'abandoned' | 'unused';

  /** Permission to go on. */
  export interface Permit {
    /** Called just before the attempt, which another guard may have delayed. It may refuse. */
    confirm?(): Refusal | undefined;
    /** Told that the attempt is a stream or subscription, which has given its first item. */
    onFirstItem?: (() => void) | undefined;
    /** Told the attempt's real cost, each time that its operation calls `reportCost`. */
    onCost?(cost: number): void;
    /** Called early, with `settle`'s arguments, if a timeout or abort leaves the work running. */
    onInterrupt?(outcome: Outcome, error?: unknown, isNotRetryable?: boolean): void;
    /**
     * Called exactly once, when the attempt's work or stream has really ended. A `failure` has its
     * `error`, and `true` if the policy does not retry that. An attempt that failed after it
     * reported progress is a `success`, and has its `error` too.
     */
    settle(outcome: Outcome, error?: unknown, isNotRetryable?: boolean): void;
  }

  /** An answer that ends the run. */
  export interface Refusal {
    /** Any text, which becomes the `reason` of the run's `RetryException`. */
    readonly reason: string;
    /** Becomes the last error of a run that has no failure of its own. */
    readonly error?: unknown;
  }
}

/** The permit for a step that a guard does not keep track of. */
export const FREE_PERMIT: RetryGuard.Permit = Object.freeze({ settle() {} });

/** Whether a guard's answer is a refusal. A permit may have a `reason` that is unset. */
export function isRefusal(answer: RetryGuard.Answer): answer is RetryGuard.Refusal {
  return ((answer as Partial<RetryGuard.Refusal>).reason ?? undefined) !== undefined;
}

/** The answer of a built-in guard or permit that makes the run ask all its guards again. */
export const ASK_AGAIN: RetryGuard.Refusal = { reason: 'rate-limit' };

/** Set on an `Info` by a learning `RateLimiter`, so that a breaker ignores the 429s it causes. */
export const LEARNS_RATE = Symbol('learns rate');

/** What the engine's `Info` has besides, for the built-in guards. */
export interface EngineInfo extends RetryGuard.Info {
  /** The same object at each step of one run. */
  readonly run: object;
  /** Whether the step is a free move to another target. */
  readonly isFreeMove: boolean;
  /** The run's first `ConcurrencyLimiter`, if it has one that all keys share. */
  readonly slots: RetryGuard | undefined;
  /** Gives back the permits that the run has got for this step. Answer `ASK_AGAIN` after that. */
  releasePermits(): void;
  /**
   * The wait for the answer counts towards the timeout and ends at a drain, as a retry's does. A
   * run that it ends, and that has no failure of its own, fails with what `makeError` gives.
   */
  limitAsRetry(makeError: () => unknown): void;
}

/** The info, if it comes from the engine and not from a user's own call of `admit`. */
export function engineInfoOf(info: Partial<RetryGuard.Info> | undefined): EngineInfo | undefined {
  return info && 'releasePermits' in info ? (info as EngineInfo) : undefined;
}

/** The method with which a built-in permit is told that its run must wait for a slot. */
export const SUSPEND = Symbol('suspend');

/** The method with which a built-in permit is told that its attempt has reported progress. */
export const PROGRESS = Symbol('progress');

/** The method with which a built-in permit is told that its operation has taken `reportCost`. */
export const EXPECT_COST = Symbol('expect cost');

/** The method with which a built-in permit is told that its attempt has failed at a target. */
export const TARGET_FAILED = Symbol('target failed');

/** A built-in guard's permit. */
export interface OwnPermit extends RetryGuard.Permit {
  [SUSPEND]?(): void;
  [EXPECT_COST]?(): void;
  [PROGRESS]?(): void;
  [TARGET_FAILED]?(others: OtherTargets): void;
}

/** By its tag, since `instanceof` would put the class into every bundle. */
export function isConcurrencyLimiter(guard: RetryGuard): boolean {
  return (guard as { [Symbol.toStringTag]?: unknown })[Symbol.toStringTag] === 'ConcurrencyLimiter';
}

/** A built-in guard's position in the order of asking: by its kind, and then by its age. */
export type Rank = readonly [kind: number, age: number];

/** The method with which a built-in guard gives its {@link Rank} for a run. */
export const RANK = Symbol('rank');

/** The guard's rank. A custom guard has none. */
export function rankOf(guard: RetryGuard, info: RetryGuard.Info): Rank | undefined {
  return (guard as { [RANK]?(info: RetryGuard.Info): Rank | undefined })[RANK]?.(info);
}
