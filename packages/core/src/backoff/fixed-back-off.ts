import { STOP, type BackOff, type BackOffExecution } from '../api/back-off.js';
import { readDuration, type DurationInput } from '../options/duration.js';
import { isUnset, readCount, type NumberInput } from '../options/readers.js';
import { ENDING, endingWithin, endlessFrom, type Ending } from './ending.js';

/** The same delay every time. */
export class FixedBackOff implements BackOff {
  /** The delay in milliseconds. */
  readonly interval: number;
  /** How many delays it gives before it stops. */
  readonly maxRetries: number;

  /** By default it waits 5 seconds and never stops. */
  constructor(interval?: DurationInput, maxRetries?: NumberInput) {
    this.interval = isUnset(interval) ? 5000 : readDuration('interval', interval);
    this.maxRetries = isUnset(maxRetries) ? Infinity : readCount('maxRetries', maxRetries);
  }

  /** @hidden */
  get [ENDING](): Ending {
    return endingWithin(endlessFrom(this.interval), this.maxRetries, Infinity);
  }

  /** Its settings, in milliseconds. */
  toString(): string {
    return `FixedBackOff { interval: ${this.interval}, maxRetries: ${this.maxRetries} }`;
  }

  /** Begins the sequence for one run. */
  start(): BackOffExecution {
    let retries = 0;
    return { nextBackOff: () => (retries++ < this.maxRetries ? this.interval : STOP) };
  }
}
