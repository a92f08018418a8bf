// Restate's SDK can wait for only one thing at a time: a second wait beside it may suspend the
// handler in the middle of a step, which then runs again. So the runs of one handler take turns,
// and like `ctx.run`, a run takes its place in the journal at once but starts when it is awaited.
//
// After a failure, `Promise.allSettled` still wants the other runs, and `Promise.all` does not.
// Nothing tells them apart, so whatever the handler does next goes first. If it then returns, the
// other runs never start.

import { ignoreRejection } from '@retrykit/core/internal';
import { checkWaitsAreVisible, untilIdle } from './handler-waits.js';
import { POSTPONED, type JournalledRun } from './journalled-run.js';
import { LazyPromise } from './lazy-promise.js';
import { isCancellation } from './restate-errors.js';

/** How long a `catch` may spend outside Restate, as on a log line, before its next step. */
const GRACE_MILLIS = 100;

interface QueuedRun {
  readonly run: JournalledRun;
  readonly resolve: (result: unknown) => void;
  readonly reject: (error: unknown) => void;
  /** `maybe-awaited` if a run failed since, so that the handler may have stopped waiting for it. */
  demand: 'none' | 'awaited' | 'maybe-awaited';
}

/** The unfinished runs of one handler. */
export class RunQueue {
  /** How many runs the handler has made. */
  added = 0;

  readonly #ctx: object;
  readonly #queue: QueuedRun[] = [];
  #isBusy = false;

  constructor(ctx: object) {
    this.#ctx = ctx;
  }

  /** Queues a run. Awaiting its result also runs those ahead of it. */
  add(run: JournalledRun): Promise<unknown> {
    if (this.#queue.length === 0) run.reserve();
    else checkWaitsAreVisible(this.#ctx);
    this.added++;
    let queued: QueuedRun;
    const result = new Promise((resolve, reject) => {
      this.#queue.push((queued = { run, resolve, reject, demand: 'none' }));
    });
    // A run may fail on the way to a later one, before the handler has awaited it.
    ignoreRejection(result);
    return new LazyPromise(() => {
      queued.demand = 'awaited';
      if (!this.#isBusy) void this.#runAll();
      return result;
    });
  }

  get #wanted(): QueuedRun[] {
    return this.#queue.filter(({ demand }) => demand !== 'none');
  }

  async #runAll(): Promise<void> {
    this.#isBusy = true;
    while (this.#wanted.length > 0) {
      const queued = this.#queue[0]!;
      const postpones =
        queued.demand === 'maybe-awaited' && this.#queue.some(({ demand }) => demand === 'awaited');
      const [outcome] = await Promise.allSettled([queued.run.finish(postpones)]);
      this.#queue.shift();
      // This order is part of the stored format: the next run's entry precedes the handler's.
      this.#queue[0]?.run.reserve();
      if (outcome.status === 'rejected') await this.#fail(queued, outcome.reason);
      else if (outcome.value === POSTPONED) this.#queue.push(queued);
      else await this.#succeed(queued, outcome.value);
    }
    this.#isBusy = false;
  }

  async #succeed(queued: QueuedRun, result: unknown): Promise<void> {
    queued.resolve(result);
    await this.#waitForHandler(this.#queue[0]?.demand === 'maybe-awaited' ? GRACE_MILLIS : 0);
  }

  async #fail(queued: QueuedRun, error: unknown): Promise<void> {
    queued.reject(error);
    for (const other of this.#wanted) other.demand = 'maybe-awaited';
    if (isCancellation(error)) for (const { run } of this.#wanted) run.cancel(error);
    await this.#waitForHandler(GRACE_MILLIS);
  }

  /** Lets the handler take its next steps first. */
  async #waitForHandler(graceMillis: number): Promise<void> {
    const waiting = this.#wanted;
    const cancellation = waiting.length > 0 && (await untilIdle(this.#ctx, graceMillis));
    if (cancellation) for (const { run } of waiting) run.cancel(cancellation);
  }
}
