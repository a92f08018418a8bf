// Restate's SDK can wait for only one thing at a time: a second wait beside it may suspend the
// handler in the middle of a step, which then runs again. So the runs of one handler take turns,
// and like `ctx.run`, a run takes its place in the journal at once but starts when it is awaited.
//
// After a failure, `Promise.allSettled` still wants the other runs, and `Promise.all` does not.
// Nothing tells them apart, so whatever the handler does next goes first. If it then returns, the
// other runs never start.

import { abandon } from '@retrykit/core/internal';
import { checkWaitsAreVisible, untilIdle } from './handler-waits.js';
import { POSTPONED, type JournalledRun } from './journalled-run.js';
import { LazyPromise } from './lazy-promise.js';
import { isCancellation } from './restate-errors.js';

/** How long a `catch` may spend outside Restate, as on a log line, before its next step. */
const GRACE_MILLIS = 100;

interface Place {
  readonly run: JournalledRun;
  readonly resolve: (result: unknown) => void;
  readonly reject: (error: unknown) => void;
  /** `doubtful` if a run failed since, so that the handler may have stopped waiting for it. */
  demand: 'none' | 'awaited' | 'doubtful';
}

/** The unfinished runs of one handler. */
export class RunQueue {
  /** How many runs the handler has made. */
  added = 0;

  readonly #ctx: object;
  readonly #places: Place[] = [];
  #isBusy = false;

  constructor(ctx: object) {
    this.#ctx = ctx;
  }

  /** Queues a run. Awaiting its result also runs those ahead of it. */
  add(run: JournalledRun): Promise<unknown> {
    if (this.#places.length === 0) run.reserve();
    else checkWaitsAreVisible(this.#ctx);
    this.added++;
    let place: Place;
    const result = new Promise((resolve, reject) => {
      this.#places.push((place = { run, resolve, reject, demand: 'none' }));
    });
    // A run may fail on the way to a later one, before the handler has awaited it.
    abandon(result);
    return new LazyPromise(() => {
      place.demand = 'awaited';
      if (!this.#isBusy) void this.#runAll();
      return result;
    });
  }

  get #wanted(): Place[] {
    return this.#places.filter(({ demand }) => demand !== 'none');
  }

  async #runAll(): Promise<void> {
    this.#isBusy = true;
    while (this.#wanted.length > 0) {
      const place = this.#places[0]!;
      const givesWay =
        place.demand === 'doubtful' && this.#places.some(({ demand }) => demand === 'awaited');
      const [outcome] = await Promise.allSettled([place.run.finish(givesWay)]);
      this.#places.shift();
      // This order is part of the stored format: the next run's entry precedes the handler's.
      this.#places[0]?.run.reserve();
      if (outcome.status === 'rejected') await this.#fail(place, outcome.reason);
      else if (outcome.value === POSTPONED) this.#places.push(place);
      else await this.#succeed(place, outcome.value);
    }
    this.#isBusy = false;
  }

  async #succeed(place: Place, result: unknown): Promise<void> {
    place.resolve(result);
    await this.#giveWay(this.#places[0]?.demand === 'doubtful' ? GRACE_MILLIS : 0);
  }

  async #fail(place: Place, error: unknown): Promise<void> {
    place.reject(error);
    for (const other of this.#wanted) other.demand = 'doubtful';
    if (isCancellation(error)) for (const { run } of this.#wanted) run.cancel(error);
    await this.#giveWay(GRACE_MILLIS);
  }

  /** Lets the handler take its next steps first. */
  async #giveWay(graceMillis: number): Promise<void> {
    const waiting = this.#wanted;
    const cancellation = waiting.length > 0 && (await untilIdle(this.#ctx, graceMillis));
    if (cancellation) for (const { run } of waiting) run.cancel(cancellation);
  }
}
