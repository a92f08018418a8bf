import { checkDelay, STOP, type BackOffExecution } from '../backoff/back-off-execution.js';
import { backOffOf } from '../policy/back-off-of.js';
import { findAborted } from '../runtime/abort.js';
import { skipsWait } from '../runtime/skip-delays.js';
import { describeError } from '../options/describe.js';
import { isThenable, refusePromise } from '../runtime/promises.js';
import { Attempt } from './attempt.js';
import { RejectedResultError, type GiveUpReason, type RetryException } from '../api/errors.js';
import { consult, Halt } from './faults.js';
import { latestGiveUp, markGivenUp, wasGivenUpSince } from './nesting.js';
import { Permits, type RetryGuard } from '../api/guard.js';
import { notify } from '../api/listener.js';
import type { RunPlan } from './plan.js';
import { RunProgress } from './history.js';
import { explainUsedArgument } from './used-arguments.js';

/**
 * The engine: it makes every decision about one run, and never sleeps or calls the operation.
 * A driver reports each attempt to it, then stops at an {@link ending} or waits for {@link delay}.
 */
export class RetryRun {
  readonly plan: RunPlan;
  readonly progress: RunProgress;
  /** The wait before the next attempt, once a failure has called for one. */
  delay: number | 'skipped' | undefined;
  /** Why the run gave up, and what its caller is to catch. */
  ending: { readonly exception: RetryException; readonly thrown: unknown } | undefined;

  readonly #args: readonly unknown[] | undefined;
  readonly #permits: Permits | undefined;
  #delays: BackOffExecution | undefined;
  #giveUpBeforeAttempt = 0;

  /** `args` are those that every attempt is given again, if the caller has any. */
  constructor(plan: RunPlan, operation: { readonly name: string }, args?: readonly unknown[]) {
    this.plan = plan;
    this.progress = new RunProgress(plan.name ?? (operation.name || 'anonymous'), plan.listeners);
    this.#args = plan.reuseArguments ? undefined : args;
    this.#permits = plan.guards.length > 0 ? new Permits(plan.guards) : undefined;
  }

  /** Begins the next attempt, unless the run is over or has to end here. */
  startAttempt(): Attempt | undefined {
    const { attempts, failures } = this.progress;
    if (this.ending || this.#endIfAborted()) return undefined;
    if (attempts > 0 && (this.#endIfTimedOut() || this.#endIfArgumentUsed())) return undefined;
    if (!this.#isAdmitted(attempts === 0 ? 'first-attempt' : 'retry')) return undefined;
    this.countAttempt(latestGiveUp());
    return new Attempt(attempts, failures.at(-1));
  }

  /** Counts an attempt that began when that give-up was the latest in the process. */
  countAttempt(giveUpBeforeAttempt: number): void {
    this.progress.attempts++;
    this.#giveUpBeforeAttempt = giveUpBeforeAttempt;
  }

  /** Takes the attempt's result. True if it stands as the run's. */
  succeed(result: unknown): boolean {
    if (this.#endIfAborted('abandoned') || !this.#accepts(result)) return false;
    this.#permits?.settle('success');
    this.progress.announceAttempt(true, result);
    return true;
  }

  /** Takes the attempt's failure and decides what follows. `isRetryable` overrules the policy. */
  fail(error: unknown, isRetryable?: boolean): void {
    if (error instanceof Halt) return this.halt(error.error, 'abandoned');
    const aborted = findAborted(this.plan.signals);
    if (!aborted || error !== aborted.reason) this.progress.record(error);
    if (this.#endIfAborted('abandoned')) return;
    this.#permits?.settle('failure', error);
    this.progress.announceAttempt(false, error);
    if (this.#endIfAborted()) return;
    try {
      if (!(isRetryable ?? this.#shouldRetry(error))) return this.#giveUp('not-retryable');
      if (this.#endIfArgumentUsed()) return;
      const verdict = this.#decide(error);
      if (typeof verdict === 'string') this.#giveUp(verdict);
      else if (this.#isAdmitted('wait')) this.#backOff(verdict);
    } catch (fault) {
      this.halt(fault);
    }
  }

  /** Calls the `beforeRetry` hooks in turn, yielding each promise for the driver to await. */
  *beforeRetry(): Generator<PromiseLike<unknown>, void, void> {
    if (this.#endIfAborted() || this.#endIfTimedOut()) return;
    const state = this.progress.toState(this.progress.attempts);
    for (const listener of this.plan.listeners) {
      if (this.#endIfAborted()) return;
      const pending = listener.beforeRetry?.(state);
      if (isThenable(pending)) yield pending;
    }
    if (!this.#endIfAborted()) notify([], 'beforeRetry', state);
  }

  /** Ends the run with an error that is not the operation's, unless an abort came first. */
  halt(error: unknown, outcome: RetryGuard.Outcome = 'unused'): void {
    if (this.#endIfAborted(outcome)) return;
    const explanation = `It was ended by ${describeError(error)}`;
    this.#end(this.progress.toException('not-retryable', explanation), error, outcome);
  }

  /** For a run that has ended: returns what `recover` gives, or throws. */
  conclude(): unknown {
    const { exception, thrown } = this.ending!;
    const { recover } = this.plan;
    if (!recover || !ranOutOfRetries(exception.reason)) throw thrown;
    return recover(exception.cause, exception);
  }

  /** The delay before the next attempt, or the reason not to make one. */
  #decide(error: unknown): number | GiveUpReason {
    const { elapsed } = this.progress;
    if (elapsed >= this.plan.timeout) return 'timeout';
    const delay = this.#askBackOff(error);
    if (delay === STOP) return 'exhausted';
    return elapsed + delay >= this.plan.timeout ? 'timeout' : delay;
  }

  #shouldRetry(error: unknown): boolean {
    const { policy, retryNested } = this.plan;
    return consult('The predicate (shouldRetry)', this.progress.failures, () => {
      if (!retryNested && wasGivenUpSince(this.#giveUpBeforeAttempt, error)) return false;
      return policy.shouldRetry(error);
    });
  }

  #askBackOff(error: unknown): number {
    return consult('The back-off (backOff.nextBackOff)', this.progress.failures, () => {
      this.#delays ??= refusePromise(backOffOf(this.plan.policy).start());
      return checkDelay(this.#delays.nextBackOff(error));
    });
  }

  #accepts(result: unknown): boolean {
    const { retryIfResult } = this.plan;
    if (!retryIfResult) return true;
    try {
      if (!consult('retryIfResult', this.progress.failures, () => retryIfResult(result))) {
        return true;
      }
      this.fail(new RejectedResultError(result), true);
    } catch (fault) {
      this.halt(fault, 'abandoned');
    }
    return false;
  }

  #isAdmitted(step: RetryGuard.Step): boolean {
    if (!this.#permits) return true;
    const { failures } = this.progress;
    try {
      const refusal = consult('A retry guard', failures, () => this.#permits!.request(step));
      if (!refusal) return !this.#endIfAborted();
      if (failures.length === 0 && 'error' in refusal) this.progress.record(refusal.error);
      this.#giveUp(refusal.reason);
    } catch (fault) {
      this.halt(fault);
    }
    return false;
  }

  #backOff(delay: number): void {
    this.progress.announceBackOff(delay);
    if (this.#endIfAborted()) return;
    this.plan.onWait?.();
    this.delay = skipsWait(delay) ? 'skipped' : delay;
    if (this.delay === 'skipped') this.progress.addElapsed(delay);
  }

  #endIfTimedOut(): boolean {
    const isLate = this.progress.elapsed >= this.plan.timeout;
    if (isLate) this.#giveUp('timeout');
    return isLate;
  }

  #endIfArgumentUsed(): boolean {
    const explanation =
      this.#args && explainUsedArgument(this.#args, this.progress.failures.at(-1));
    if (explanation) this.#giveUp('not-retryable', explanation);
    return Boolean(explanation);
  }

  #giveUp(reason: GiveUpReason, explanation?: string): void {
    const exception = this.progress.toException(reason, explanation);
    const { cause, exceptions, retryCount } = exception;
    if (retryCount > 0 && ranOutOfRetries(reason)) markGivenUp(exception, cause);
    const throwsCause = this.plan.failsWith === 'last-error' && exceptions.length > 0;
    this.#end(exception, throwsCause ? cause : exception, 'unused');
  }

  #endIfAborted(outcome: RetryGuard.Outcome = 'unused'): boolean {
    const signal = findAborted(this.plan.signals);
    if (signal) this.#end(this.progress.toException('aborted'), signal.reason, outcome);
    return signal !== undefined;
  }

  #end(exception: RetryException, thrown: unknown, outcome: RetryGuard.Outcome): void {
    this.ending = { exception, thrown };
    this.#permits?.settle(outcome);
    this.progress.announceEnd(exception);
  }
}

function ranOutOfRetries(reason: GiveUpReason): boolean {
  return reason !== 'aborted' && reason !== 'not-retryable';
}
