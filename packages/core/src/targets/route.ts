// The engine's whole view of targets.

import type { RetryTarget } from './target.js';

/** A target that a run may call. */
export interface Candidate {
  readonly target: RetryTarget;
  readonly name: string;
}

/** What a route is told of a run as it begins. */
export interface RouteOptions {
  /** The run's clock, which also counts skipped waits. */
  readonly clock: { readonly now: number };
  /** False if the call makes only one attempt, and so would be lost at a target that is down. */
  readonly canMove: boolean;
  /** The name of the target that counts as listed first. Default: the one that is. */
  readonly first: string | undefined;
  /** The name of the target at which the first attempt has already begun, if it has. */
  readonly begunAt: string | undefined;
}

/** What a route is told of an attempt that has failed. */
export interface Failure {
  readonly error: unknown;
  readonly isRetryable: boolean;
  /** The wait that the target asked for, or 0. */
  readonly hint: number;
}

/** The other targets, as a breaker that they share must see them after a failure at one. */
export interface OtherTargets {
  /** Whether this run, or else later calls, can go on to one of them that is up. */
  readonly hasAlternative: boolean;
  /** The oldest of their latest failures, leaving out the targets whose hint is running. */
  readonly failedSince: number;
  /** Has the calls that wait for a target that is down choose again. */
  wakeWaiters(): void;
}

/** Offers of other targets to a call that is waiting for one target's guards. */
export interface Offers {
  /** True once its own target is down, and some target has gone down or come up since it queued. */
  readonly isOutdated: boolean;
  nextOffer(): Promise<Candidate>;
  leave(taken: Candidate | undefined): void;
}

/** One run's way through the targets of a pool. */
export interface Route {
  /** Where the first attempt goes, unless guards refuse that. */
  readonly start: Candidate;
  /** Where the next attempt may go, best first. Use a group only if guards refuse the one before. */
  choices(): Candidate[][];
  /** Where a hedge of the attempt at this target may go, best first. */
  hedgeChoices(slow: Candidate): Candidate[];
  /** False for a target that an update has removed. */
  includes(candidate: Candidate): boolean;
  /** Whether calls prefer it to targets that are down. */
  isUp(candidate: Candidate): boolean;
  /** Milliseconds that are left of the hint which this target has given the run. */
  waitFor(candidate: Candidate): number;
  /** The run is about to wait this long. */
  countWait(millis: number): void;
  /** The run queues at this target, and is offered its other choices as their attempts end. */
  awaitOffers(queuedAt: Candidate): Offers;

  /** An attempt begins. */
  begin(candidate: Candidate): void;
  countSuccess(candidate: Candidate): void;
  /** If the failure is the target's fault, gives what is known of the others. */
  countFailure(candidate: Candidate, failure: Failure): OtherTargets | undefined;
  /** The attempt has lost to its hedge. */
  countLoss(candidate: Candidate): void;
  /** The attempt has ended, however it did. */
  end(candidate: Candidate): void;

  /** Whether the error is the fault of a backup alone, so that the run should go on without it. */
  excuses(candidate: Candidate, error: unknown): boolean;
  /** Whether the next attempt is a free move. */
  readonly isMoving: boolean;
  /** Plans a free move to an untried target that is up, if there may be one. */
  planMove(): boolean;
  /** The retries are used up. Plans one more move, if other targets took those that one deserved. */
  planLastMove(isTooLong: (wait: number) => boolean): boolean;
  /** Guards have refused the move. Returns false if none was planned. */
  cancelMove(): boolean;
  /** Plans a retry after this delay. Gives the shortest wait that the targets' hints allow. */
  planRetry(delay: number, isTooLong: (wait: number) => boolean): number;
  /** The route of a new run that stays at this target. */
  stayAt(candidate: Candidate, clock: RouteOptions['clock']): Route;
}
