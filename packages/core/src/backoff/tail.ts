import type { BackOff } from './back-off.js';

/**
 * How a back-off goes on in the long run: it `stops`, it `waits` forever, or it `spins` forever
 * on delays of 0, which no limit on their sum can end.
 */
export type Tail = 'stops' | 'waits' | 'spins';

const tails = new WeakMap<BackOff, Tail>();

/** Notes the tail of one of our own back-offs, so that a policy can refuse an endless one. */
export function setTail(backOff: BackOff, tail: Tail): void {
  tails.set(backOff, tail);
}

/** The back-off's tail. A user's own is trusted to stop. */
export function tailOf(backOff: BackOff): Tail {
  return tails.get(backOff) ?? 'stops';
}

/** The tail of an endless sequence that is all zeros if `delay` is, and otherwise never. */
export function endlessTail(delay: number): Tail {
  return delay > 0 ? 'waits' : 'spins';
}

/** The tail that is left under a limit on the number of delays and one on their sum. */
export function boundedTail(tail: Tail, maxCount: number, maxSum: number): Tail {
  return maxCount < Infinity || (maxSum < Infinity && tail === 'waits') ? 'stops' : tail;
}
