import { TerminalError } from '@restatedev/restate-sdk';
import type { RetryableOperation, RetryListener, RetryPolicy } from '@retrykit/core';
import { createPlan, extendPlan, Halt, RetryRun, runHooks } from '@retrykit/core/internal';
import {
  reviveError,
  storeError,
  VERSION,
  type JournalEntry,
  type RetryEntry,
} from './journal-entry.js';
import { ReplayableBackOff } from './replayable-back-off.js';
import { findRestateError, mapToTerminal } from './restate-errors.js';
import { checkStorable, MAX_RESULT_BYTES } from './stored-result.js';

/** Turns the engine's decisions into journal entries, and entries back into its progress. */
export class DurableRun {
  readonly #operation: RetryableOperation<unknown>;
  readonly #backOff: ReplayableBackOff;
  readonly #controller = new AbortController();
  readonly #run: RetryRun;
  readonly #maxResultBytes: number;
  #previous: RetryEntry | undefined;

  constructor(
    name: string,
    policy: RetryPolicy,
    operation: RetryableOperation<unknown>,
    options: { listeners?: RetryListener[]; attemptTimeout?: number; maxResultBytes?: number },
  ) {
    const { maxResultBytes = MAX_RESULT_BYTES, ...settings } = options;
    this.#maxResultBytes = maxResultBytes;
    this.#operation = operation;
    this.#backOff = new ReplayableBackOff(policy);
    const plan = extendPlan(createPlan(policy, 'exception'), {
      ...settings,
      name,
      signal: this.#controller.signal,
    });
    const durablePolicy: RetryPolicy = {
      shouldRetry: (error) => !findRestateError(error) && policy.shouldRetry(error),
      getBackOff: () => ({ start: () => this.#backOff }),
    };
    this.#run = new RetryRun({ ...plan, policy: durablePolicy }, operation);
  }

  /** Makes the next attempt, and returns its entry or throws a terminal error. */
  async attempt(ctx: object): Promise<JournalEntry> {
    const run = this.#run;
    const { signals, attemptTimeout } = run.plan;
    const startedAt = this.#previous?.startedAt ?? Date.now();
    this.#catchUpWith(startedAt);
    if (this.#previous) await runHooks(run);
    const attempt = run.startAttempt();
    if (attempt) {
      try {
        const result = await attempt.race(this.#operation, signals, attemptTimeout);
        this.#checkResult(result);
        if (run.succeed(result)) return { version: VERSION, verdict: 'success', result };
      } catch (error) {
        run.fail(error);
      }
    }
    if (run.ending) throw toTerminal(ctx, run.ending);
    return {
      version: VERSION,
      verdict: 'retry',
      delay: run.delay === 'skipped' ? 0 : Math.ceil(run.delay!),
      elapsed: Math.round(run.progress.elapsed),
      startedAt,
      inputs: this.#backOff.inputs,
      error: storeError(run.progress.failures.at(-1)),
    };
  }

  /** Goes on from this entry of that attempt, counted from 1, whichever process made it. */
  goOnFrom(entry: RetryEntry, attemptNumber: number): void {
    this.#previous = entry;
    if (this.#run.progress.attempts === attemptNumber) return;
    const error = reviveError(entry.error);
    this.#run.progress.attempts++;
    this.#run.progress.record(error);
    this.#backOff.replay(error, entry.inputs);
  }

  /** Aborts the attempt that is still going on, if there is one. */
  abort(reason: unknown): void {
    this.#controller.abort(reason);
  }

  /** Only the wall clock spans processes. The journal keeps it from running backwards. */
  #catchUpWith(startedAt: number): void {
    const { progress } = this.#run;
    const { elapsed = 0, delay = 0 } = this.#previous ?? {};
    progress.addElapsed(Math.max(Date.now() - startedAt, elapsed + delay) - progress.elapsed);
  }

  #checkResult(result: unknown): void {
    try {
      checkStorable(result, this.#maxResultBytes);
    } catch (error) {
      throw new Halt(error);
    }
  }
}

function toTerminal(ctx: object, { exception, thrown }: NonNullable<RetryRun['ending']>): unknown {
  const error = thrown === exception ? exception.cause : thrown;
  return (
    findRestateError(thrown) ?? mapToTerminal(ctx, error) ?? new TerminalError(exception.message)
  );
}
