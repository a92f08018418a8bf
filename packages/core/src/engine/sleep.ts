import type { Outcome } from './outcome.js';

/** The wait before a retry. `signals` cut it short. */
export interface Sleep {
  readonly do: 'sleep';
  readonly millis: number;
  readonly signals: readonly AbortSignal[];
}

/** Performs a wait in one or more steps, and returns whether a retry may follow. */
export type Sleeper = (step: Sleep) => Generator<Sleep, boolean, Outcome>;

/** Sleeps for the whole wait. Throws if the driver cannot sleep. */
export function* sleepInFull(step: Sleep): ReturnType<Sleeper> {
  const outcome = yield step;
  if (outcome.kind !== 'value') throw outcome.error;
  return true;
}
