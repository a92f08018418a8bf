import type { BackOff } from '../api/back-off.js';

/** Whether a back-off ever stops. No limit on the sum of its delays ends one whose delays are 0. */
export type Ending = 'finite' | 'endless' | 'endless-zero-delay';

/** Where our own back-offs state their ending, so that a policy can refuse an endless one. */
export const ENDING = Symbol('ending');

/** The back-off's ending. A user's own is trusted to stop. */
export function endingOf(backOff: BackOff): Ending {
  return (backOff as { [ENDING]?: Ending })[ENDING] ?? 'finite';
}

/** The ending of an endless sequence that is all zeros if `delay` is, and otherwise never. */
export function endlessFrom(delay: number): Ending {
  return delay > 0 ? 'endless' : 'endless-zero-delay';
}

/** The ending that is left under a limit on the number of delays and one on their sum. */
export function endingWithin(ending: Ending, maxCount: number, maxSum: number): Ending {
  return maxCount < Infinity || (maxSum < Infinity && ending === 'endless') ? 'finite' : ending;
}
