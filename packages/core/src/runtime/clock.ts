import { Race } from './race.js';
import { startTimer } from './timer.js';

/** How runs tell the time and wait. */
export interface Clock {
  /** Milliseconds on a monotonic clock. */
  now(): number;
  /** How long to sleep for this wait: 0 under `skipDelays`. Called once for each wait. */
  realDelay(millis: number): number;
  /** Resolves after the time has passed, or as soon as one of the signals aborts. */
  sleep(millis: number, signals: readonly AbortSignal[]): Promise<unknown>;
}

/** The real clock. It reads the globals at each call, so that fake timers work. */
export const systemClock: Clock = {
  now: () => performance.now(),
  realDelay: (millis) => millis,
  sleep: (millis, signals) =>
    // A bare timer takes less memory than a `Race`, and many runs may wait at once.
    signals.length === 0
      ? new Promise<void>((resolve) => startTimer(millis, resolve))
      : new Promise((resolve) => new Race(signals, millis, resolve)),
};

/** The clock in use. */
export let clock = systemClock;

/** Replaces the clock for the whole process. */
export function setClock(replacement: Clock): void {
  clock = replacement;
}
