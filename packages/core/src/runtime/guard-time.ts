import { clock } from './clock.js';

const YEAR = 365 * 86_400_000;

let latest = 0;
let offset = 0;

/**
 * The time as guards see it. A guard may outlive a test, and fake timers may then turn the clock
 * back. In that case this jumps a year ahead, so that everything a guard remembers has expired.
 */
export function guardTime(): number {
  const now = clock.now();
  if (now < latest) offset += YEAR;
  latest = now;
  return now + offset;
}
