import { outOfRange } from '../options/readers.js';
import { refusePromise } from '../runtime/promises.js';

/** One run's progress through a back-off. */
export interface BackOffExecution {
  /** The milliseconds to wait after this failure, or `BackOffExecution.STOP` to give up. */
  nextBackOff(error?: unknown): number;
}

/** Holds the answer that ends a back-off. */
export const BackOffExecution = Object.freeze({
  /** The answer of `nextBackOff` that means "no more retries". */
  STOP: -1,
} as const);

/** Short for `BackOffExecution.STOP`. */
export const { STOP } = BackOffExecution;

/** Returns a delay that came from a user's code, or throws unless it is usable or `STOP`. */
export function checkDelay(delay: number): number {
  if (delay === STOP || (Number.isFinite(refusePromise(delay)) && delay >= 0)) return delay;
  throw outOfRange('a delay', 'a finite number of milliseconds from 0, or STOP (-1)', delay);
}
