// Restate's SDK can wait for only one thing at a time: a second wait beside it may suspend the
// handler in the middle of a step, which then runs again. So the runs of one handler take turns,
// and like `ctx.run`, a run takes its place in the journal at once but starts when it is awaited.
//
// Where each run writes its first entry is part of the stored format: at the call if no run is
// ahead of it, and otherwise as that one ends, before the handler hears of the end.

import { TerminalError } from '@restatedev/restate-sdk';
import { abandon, describeError } from '@retrykit/core/internal';
import { goesOnWithOtherSteps } from './handler-activity.js';
import { LazyPromise } from './lazy-promise.js';
import { isCancellation } from './restate-errors.js';

/** A run, as far as the order of runs goes. */
export interface QueuedRun {
  /** Writes the first attempt to the journal, without starting it. Harmless to repeat. */
  reserve(): void;
  /** Takes the run to its end. */
  finish(): Promise<unknown>;
  /** Has the first attempt fail with this error, unless the journal shows that it was made. */
  refuse(error: unknown): void;
}

interface Place {
  readonly run: QueuedRun;
  readonly resolve: (result: unknown) => void;
  readonly reject: (error: unknown) => void;
  isAwaited: boolean;
}

/** The unfinished runs of one handler, in the order they were made. */
export class RunQueue {
  /** How many runs the handler has made. */
  added = 0;

  readonly #ctx: object;
  #places: Place[] = [];
  #isBusy = false;

  constructor(ctx: object) {
    this.#ctx = ctx;
  }

  /** Queues a run. Awaiting its result also runs those ahead of it. */
  add(run: QueuedRun): Promise<unknown> {
    let place: Place;
    const result = new Promise((resolve, reject) => {
      this.#places.push((place = { run, resolve, reject, isAwaited: false }));
    });
    // A run may fail on the way to a later one, before the handler has awaited it.
    abandon(result);
    this.added++;
    if (this.#places.length === 1) run.reserve();
    return new LazyPromise(() => {
      place.isAwaited = true;
      if (!this.#isBusy) void this.#runAwaited();
      return result;
    });
  }

  async #runAwaited(): Promise<void> {
    this.#isBusy = true;
    while (this.#places.some(({ isAwaited }) => isAwaited)) {
      const { run, resolve, reject } = this.#places[0]!;
      const [outcome] = await Promise.allSettled([run.finish()]);
      this.#places.shift();
      this.#places[0]?.run.reserve();
      if (outcome.status === 'fulfilled') {
        resolve(outcome.value);
      } else {
        reject(outcome.reason);
        await this.#dropAbandoned(outcome.reason);
      }
    }
    this.#isBusy = false;
  }

  /**
   * After a failure, `Promise.allSettled` still wants the other runs, and `Promise.all` does not.
   * Only what the handler does next tells them apart.
   */
  async #dropAbandoned(failure: unknown): Promise<void> {
    const waiting = this.#places.filter(({ isAwaited }) => isAwaited);
    if (waiting.length === 0) return;
    const { added } = this;
    const error = isCancellation(failure) ? failure : notStarted(failure);
    if (await goesOnWithOtherSteps(this.#ctx)) {
      this.#places = this.#places.filter((place) => !waiting.includes(place));
      for (const { reject } of waiting) reject(error);
    } else if (this.added > added || isCancellation(failure)) {
      for (const { run } of waiting) run.refuse(error);
    }
  }
}

function notStarted(failure: unknown): TerminalError {
  return new TerminalError(`Not started, since a run before it failed: ${describeError(failure)}`);
}
