import type { BackOff, RetryableOperation, RetryPolicy } from '@retrykit/core';
import {
  createPlan,
  StepwiseRun,
  type Attempt,
  type Plan,
  type Work,
} from '@retrykit/core/internal';
import type { DurableSettings } from './durable-options.js';
import { reviveError, toRetryEntry, toSuccessEntry } from './journal-entry.js';
import type { JournalEntry, RetryEntry } from './journal-entry.js';
import { ReplayableBackOff } from './replayable-back-off.js';
import { findRestateError, refuseProgress, toTerminal } from './restate-errors.js';
import { checkStorable } from './stored-result.js';

/** The work of a durable run. It turns attempts into journal entries, and is restored from those. */
export class DurableRun implements Work {
  readonly failsWith = 'exception';
  readonly refuseProgress = refuseProgress;
  readonly createKey: () => string;

  readonly #plan: Plan;
  readonly #operation: RetryableOperation<unknown>;
  readonly #maxResultBytes: number | undefined;
  readonly #backOff: ReplayableBackOff;
  readonly #controller = new AbortController();
  readonly #run: StepwiseRun;
  #previous: RetryEntry | undefined;
  #latestMadeHere = 0;

  constructor(
    policy: RetryPolicy,
    operation: RetryableOperation<unknown>,
    { createKey, maxResultBytes, ...options }: DurableSettings,
  ) {
    this.createKey = createKey;
    this.#operation = operation;
    this.#maxResultBytes = maxResultBytes;
    this.#backOff = new ReplayableBackOff(policy);
    this.#plan = createPlan({ ...options, policy, signal: this.#controller.signal });
    this.#run = new StepwiseRun(this.#plan, this);
  }

  attempt({ context }: Attempt): unknown {
    const operation = this.#operation;
    return operation(context);
  }

  findRefusal(error: unknown): string | undefined {
    return findRestateError(error)
      ? 'Restate takes it as final'
      : this.#plan.rules.findRefusal(error);
  }

  getBackOff(): BackOff {
    return { start: () => this.#backOff };
  }

  failureOf(result: unknown): undefined {
    checkStorable(result, this.#maxResultBytes);
  }

  /** Makes this attempt, counted from 1, and returns its entry or throws a terminal error. */
  async makeEntry(ctx: object, number: number): Promise<JournalEntry> {
    const { startedAt = Date.now(), elapsed = 0, delay = 0 } = this.#previous ?? {};
    this.#latestMadeHere = number;
    // Only the wall clock spans processes. The journal keeps it from running backwards.
    const halt = await this.#run.attempt(Math.max(Date.now() - startedAt, elapsed + delay));
    if (halt.do === 'throw') throw toTerminal(ctx, halt);
    if (halt.do === 'return') return toSuccessEntry(halt.value);
    return toRetryEntry(halt, startedAt, this.#backOff.inputs);
  }

  /** Goes on from this entry of that attempt, whichever process made it. */
  restore(entry: RetryEntry, number: number): void {
    this.#previous = entry;
    if (number === this.#latestMadeHere) return;
    const failure = reviveError(entry.error);
    this.#run.restore(number, failure);
    this.#backOff.replay(failure, entry.inputs);
  }

  /** Aborts the attempt that is still going on, if there is one. */
  abort(reason: unknown): void {
    this.#controller.abort(reason);
  }
}
