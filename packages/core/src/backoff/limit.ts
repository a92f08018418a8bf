import { STOP, type BackOff } from '../api/back-off.js';
import { describeBackOff, startChecked } from './checks.js';
import { ENDING, endingOf, endingWithin, type Ending } from './ending.js';

/** The back-off, stopped after at most this many delays. */
export function limit(
  backOff: BackOff,
  max: number,
): BackOff & { [ENDING]: Ending; toString(): string } {
  return {
    [ENDING]: endingWithin(endingOf(backOff), max, Infinity),
    toString: () => `${describeBackOff(backOff)}.limit(${max})`,
    start() {
      const next = startChecked(backOff);
      let given = 0;
      return { nextBackOff: (error) => (given++ < max ? next(error) : STOP) };
    },
  };
}
