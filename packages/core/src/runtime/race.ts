import { findAborted } from './abort.js';
import { LinkedQueue, type QueueNode } from './linked-queue.js';
import { startTimer } from './timer.js';

// Adding a listener to a signal costs time in proportion to those it has, and `AbortSignal.any`
// leaks on Node 20. So each signal gets one listener, for as long as any race is watching it.
const watchers = new WeakMap<AbortSignal, LinkedQueue<Race>>();

// One abort may cause another, through any number of linked runs, and the call stack is finite.
const MAX_NESTED_ABORTS = 50;
let nestedAborts = 0;

/** Waits for an abort or a timer. It takes constant time, however many races share a signal. */
export class Race {
  readonly #signals: readonly AbortSignal[];
  readonly #nodes: readonly QueueNode<Race>[];
  readonly #callback: (aborted?: AbortSignal) => void;
  readonly #cancelTimer: (() => void) | undefined;

  /** Calls back at most once: with the signal that aborted, or with nothing for the timer. */
  constructor(
    signals: readonly AbortSignal[],
    millis: number,
    callback: (aborted?: AbortSignal) => void,
  ) {
    this.#signals = signals;
    this.#nodes = signals.map((signal) => watch(signal, this));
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

  /** From now on it waits only for an abort. */
  cancelTimer(): void {
    this.#cancelTimer?.();
  }

  /** Removes its timer and listeners. Safe to call twice. */
  cancel(): void {
    this.cancelTimer();
    for (const [index, node] of this.#nodes.entries()) {
      if (node.queue?.size === 1) this.#signals[index]!.removeEventListener('abort', onAbort);
      node.queue?.remove(node);
    }
  }
}

function watch(signal: AbortSignal, race: Race): QueueNode<Race> {
  let queue = watchers.get(signal);
  if (!queue) watchers.set(signal, (queue = new LinkedQueue()));
  if (queue.size === 0) signal.addEventListener('abort', onAbort);
  return queue.push(race);
}

function onAbort(event: Event): void {
  // On workerd, `this` is the signal only under newer compatibility dates.
  const signal = event.target as AbortSignal;
  if (nestedAborts < MAX_NESTED_ABORTS) finishRaces(signal);
  else void Promise.resolve(signal).then(finishRaces);
}

function finishRaces(signal: AbortSignal): void {
  const queue = watchers.get(signal)!;
  nestedAborts++;
  try {
    while (queue.first) queue.first.finish(signal);
  } finally {
    nestedAborts--;
  }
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
