import { findAborted } from './abort.js';
import { LinkedQueue, type Place } from './linked-queue.js';
import { startTimer } from './timer.js';

// Adding a listener to a signal costs time in proportion to those it has, and `AbortSignal.any`
// leaks on Node 20. So each signal gets one listener, for as long as any race is watching it.
const watchers = new WeakMap<AbortSignal, LinkedQueue<Race>>();

/** Waits for an abort from now on or for a time, at constant cost however many share a signal. */
export class Race {
  readonly #signals: readonly AbortSignal[];
  readonly #places: readonly Place<Race>[];
  readonly #callback: (aborted?: AbortSignal) => void;
  readonly #cancelTimer: (() => void) | undefined;

  /** Calls back at most once, with the signal if that was first. */
  constructor(
    signals: readonly AbortSignal[],
    millis: number,
    callback: (aborted?: AbortSignal) => void,
  ) {
    this.#signals = signals;
    this.#places = signals.map((signal) => watch(signal, this));
    this.#callback = callback;
    if (millis < Infinity) {
      this.#cancelTimer = startTimer(millis, () => this.finish(undefined));
    }
  }

  /** Calls back now. */
  finish(aborted: AbortSignal | undefined): void {
    this.cancel();
    this.#callback(aborted);
  }

  /** Leaves no timer or listener. Doing so twice is harmless. */
  cancel(): void {
    this.#cancelTimer?.();
    for (const [index, place] of this.#places.entries()) {
      if (place.queue?.size === 1) this.#signals[index]!.removeEventListener('abort', finishRaces);
      place.queue?.remove(place);
    }
  }
}

function watch(signal: AbortSignal, race: Race): Place<Race> {
  let queue = watchers.get(signal);
  if (!queue) watchers.set(signal, (queue = new LinkedQueue()));
  if (queue.size === 0) signal.addEventListener('abort', finishRaces);
  return queue.push(race);
}

function finishRaces(event: Event): void {
  // On workerd, `this` is the signal only under newer compatibility dates.
  const signal = event.target as AbortSignal;
  const queue = watchers.get(signal)!;
  while (queue.first) queue.first.finish(signal);
}

/** Settles as the work does, or rejects with the reason of a signal that is or gets aborted. */
export function interruptible<T>(
  work: T | PromiseLike<T>,
  signals: readonly AbortSignal[],
): Promise<T> {
  return new Promise((resolve, reject) => {
    const race = new Race(signals, Infinity, (aborted) => reject(aborted!.reason));
    const aborted = findAborted(signals);
    if (aborted) race.finish(aborted);
    Promise.resolve(work)
      .finally(() => race.cancel())
      .then(resolve, reject);
  });
}
