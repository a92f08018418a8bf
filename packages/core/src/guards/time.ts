import { clock } from '../runtime/clock.js';

const YEAR = 365 * 86_400_000;

let latest = 0;
let offset = 0;

/**
 * The time for guards, which outlive a test. If fake timers turn the clock back, it jumps far
 * ahead, so that all that a guard remembers has expired.
 */
export function guardTime(): number {
  const now = clock.now();
  if (now < latest) offset += YEAR;
  latest = now;
  return now + offset;
}
