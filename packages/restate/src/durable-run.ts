import type { RetryableOperation, RetryPolicy } from '@retrykit/core';
import {
  createPlan,
  History,
  interruptible,
  OperationWork,
  outcomeOf,
  Run,
  type Step,
} from '@retrykit/core/internal';
import type { DurableSettings } from './durable-options.js';
import { reviveError, toRetryEntry, toSuccessEntry } from './journal-entry.js';
import type { JournalEntry, RetryEntry } from './journal-entry.js';
import { ReplayableBackOff } from './replayable-back-off.js';
import { findRestateError, refuseProgress, toTerminal } from './restate-errors.js';
import { checkStorable } from './stored-result.js';

/** The durable driver. It turns steps into journal entries, and restores a run from those. */
export class DurableRun {
  readonly #work: OperationWork;
  readonly #backOff: ReplayableBackOff;
  readonly #controller = new AbortController();
  readonly #history: History;
  readonly #run: Run;
  #previous: RetryEntry | undefined;
  #latestMadeHere = 0;

  constructor(
    policy: RetryPolicy,
    operation: RetryableOperation<unknown>,
    settings: DurableSettings,
  ) {
    this.#work = new OperationWork(operation);
    this.#backOff = new ReplayableBackOff(policy);
    const plan = createPlan({
      ...settings,
      policy,
      failsWith: 'exception',
      signal: this.#controller.signal,
      shouldRetry: (error) => !findRestateError(error) && policy.shouldRetry(error),
      refuseProgress,
      getBackOff: () => ({ start: () => this.#backOff }),
      failureOf: (result) => void checkStorable(result, settings.maxResultBytes),
    });
    this.#history = new History(plan, this.#work);
    this.#run = new Run(this.#history);
  }

  /** Makes this attempt, counted from 1, and returns its entry or throws a terminal error. */
  async attempt(ctx: object, number: number): Promise<JournalEntry> {
    const [run, history] = [this.#run, this.#history];
    const { startedAt = Date.now(), elapsed = 0, delay = 0 } = this.#previous ?? {};
    this.#latestMadeHere = number;
    // Only the wall clock spans processes. The journal keeps it from running backwards.
    history.elapsed = Math.max(Date.now() - startedAt, elapsed + delay);
    for (let step = run.next(); ;) {
      switch (step.do) {
        case 'attempt':
          step = run.next(await outcomeOf(step.attempt.start(this.#work)));
          break;
        case 'await':
          step = run.next(await outcomeOf(interruptible(step.promise, step.signals)));
          break;
        case 'sleep':
          return toRetryEntry(history, step.millis, startedAt, this.#backOff.inputs);
        case 'return':
          return toSuccessEntry(step.value);
        default:
          throw toTerminal(ctx, step as Step & { do: 'throw' });
      }
    }
  }

  /** Goes on from this entry of that attempt, whichever process made it. */
  restore(entry: RetryEntry, number: number): void {
    this.#previous = entry;
    if (number === this.#latestMadeHere) return;
    const failure = reviveError(entry.error);
    this.#history.attempts = number;
    this.#history.record(failure);
    this.#backOff.replay(failure, entry.inputs);
  }

  /** Aborts the attempt that is still going on, if there is one. */
  abort(reason: unknown): void {
    this.#controller.abort(reason);
  }
}
