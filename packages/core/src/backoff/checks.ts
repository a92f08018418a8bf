import { STOP, type BackOff } from '../api/back-off.js';
import { hasMethod } from '../options/objects.js';
import { outOfRange, wrongType } from '../options/readers.js';
import { refusePromise } from '../runtime/promises.js';

/** One run's sequence of delays. */
export type NextDelay = (error: unknown) => number;

/** Reads a {@link BackOff}. */
export function readBackOff(name: string, value: unknown): BackOff {
  if (hasMethod(value, 'start')) return value as BackOff;
  throw wrongType(name, 'a BackOff, like BackOff.of(10, 50), or your own with start()', value);
}

/** Starts any back-off, checking its answers so that no modifier can hide a bad one. */
export function startChecked(backOff: BackOff): NextDelay {
  const execution = refusePromise(backOff.start());
  return (error) => checkDelay(execution.nextBackOff(error));
}

/** Returns a delay that came from a user's code, or throws unless it is usable or `STOP`. */
export function checkDelay(delay: number): number {
  if (delay === STOP || (Number.isFinite(refusePromise(delay)) && delay >= 0)) return delay;
  throw outOfRange('a delay', 'a finite number of milliseconds from 0, or STOP (-1)', delay);
}

/** A back-off's own description, if it has one. */
export function describeBackOff(backOff: BackOff): string {
  const isDescribed = backOff.toString && backOff.toString !== Object.prototype.toString;
  return isDescribed ? String(backOff) : 'a custom back-off';
}
