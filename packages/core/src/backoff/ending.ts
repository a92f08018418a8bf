import type { BackOff } from '../api/back-off.js';

/** Whether a back-off ever stops. If its delays are all 0, a limit on their sum cannot stop it. */
export type Ending = 'finite' | 'endless' | 'endless-zero-delay';

/** The key of a built-in back-off's ending, by which a policy refuses an endless one. */
export const ENDING = Symbol('ending');

/** The back-off's ending. A custom back-off is assumed to stop. */
export function endingOf(backOff: BackOff): Ending {
  return (backOff as { [ENDING]?: Ending })[ENDING] ?? 'finite';
}

/** The ending of an endless sequence whose first delay is this one. */
export function endlessFrom(delay: number): Ending {
  return delay > 0 ? 'endless' : 'endless-zero-delay';
}

/** The ending that is left under a limit on the number of delays and one on their sum. */
export function endingWithin(ending: Ending, maxCount: number, maxSum: number): Ending {
  return maxCount < Infinity || (maxSum < Infinity && ending === 'endless') ? 'finite' : ending;
}
