import type { BackOff } from '../api/back-off.js';

/**
 * How a back-off goes on in the long run: it `stops`, it `waits` forever, or it `spins` forever
 * on delays of 0, which no limit on their sum can end.
 */
export type Ending = 'stops' | 'waits' | 'spins';

/** Where our own back-offs state their ending, so that a policy can refuse an endless one. */
export const ENDING = Symbol('ending');

/** The back-off's ending. A user's own is trusted to stop. */
export function endingOf(backOff: BackOff): Ending {
  return (backOff as { [ENDING]?: Ending })[ENDING] ?? 'stops';
}

/** The ending of an endless sequence that is all zeros if `delay` is, and otherwise never. */
export function endlessFrom(delay: number): Ending {
  return delay > 0 ? 'waits' : 'spins';
}

/** The ending that is left under a limit on the number of delays and one on their sum. */
export function endingWithin(ending: Ending, maxCount: number, maxSum: number): Ending {
  return maxCount < Infinity || (maxSum < Infinity && ending === 'waits') ? 'stops' : ending;
}
