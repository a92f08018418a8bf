import type { Outcome } from './outcome.js';

/** The wait before a retry. `signals` cut it short. */
export interface Sleep {
  readonly do: 'sleep';
  readonly millis: number;
  readonly signals: readonly AbortSignal[];
}

/** Takes a wait in one or more steps, and gives whether a retry may follow. */
export type Sleeper = (step: Sleep) => Generator<Sleep, boolean, Outcome>;

/** Takes the wait as it is. Throws if the driver could not. */
export function* sleepInFull(step: Sleep): ReturnType<Sleeper> {
  const outcome = yield step;
  if (outcome.kind !== 'value') throw outcome.error;
  return true;
}
