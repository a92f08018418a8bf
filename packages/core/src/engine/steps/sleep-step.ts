import type { Outcome } from './outcome.js';

/** The wait before a retry. `signals` cut it short. */
export interface Sleep {
  readonly do: 'sleep';
  readonly millis: number;
  readonly signals: readonly AbortSignal[];
}

/** Performs a wait in one or more steps. Gives the last outcome, or none if it drains the run. */
export type Sleeper = (step: Sleep) => Generator<Sleep, Outcome | undefined, Outcome>;
