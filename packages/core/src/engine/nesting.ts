import { isObject } from '../options/describe.js';
import { causeChain } from '../failures/matchers.js';

// Give-ups are numbered, so that an attempt can tell one that happened while it ran from an
// earlier one with the same, reused, error object.
const giveUpNumbers = new WeakMap<object, number>();
let giveUps = 0;

/** The number of the latest give-up in the process. */
export function latestGiveUp(): number {
  return giveUps;
}

/** Notes that a run retried and then gave up with these errors. */
export function markGivenUp(...errors: unknown[]): void {
  giveUps++;
  for (const error of errors) if (isObject(error)) giveUpNumbers.set(error, giveUps);
}

/** Whether a run gave up on this error, or one of its causes, after that give-up. */
export function wasGivenUpSince(giveUp: number, error: unknown): boolean {
  return causeChain(error).some((link) => (giveUpNumbers.get(link) ?? 0) > giveUp);
}
