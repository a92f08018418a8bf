import { STOP, type BackOff, type BackOffExecution } from '../api/back-off.js';
import {
  MAX_DURATION,
  readBound,
  readDuration,
  readJitter,
  readPositiveBound,
  type DurationInput,
} from '../options/duration.js';
import { readOptions } from '../options/read-options.js';
import { readCount, readMultiplier, type NumberInput } from '../options/readers.js';
import { ENDING, endingWithin, endlessFrom, type Ending } from './ending.js';
import { random } from './inputs.js';

/** The settings of an {@link ExponentialBackOff}. */
export interface ExponentialBackOffOptions {
  /** The first delay. Default: 2 seconds. */
  initialInterval?: DurationInput | undefined;
  /** What each delay is multiplied by to give the next, at least 1. Default: 1.5. */
  multiplier?: NumberInput | undefined;
  /** The random change to a delay, up or down. It grows with the delay. Default: 0. */
  jitter?: DurationInput | undefined;
  /** The longest delay. Default: 30 seconds. */
  maxInterval?: DurationInput | undefined;
  /** Stops once the delays given add up to this. Default: no limit. */
  maxElapsedTime?: DurationInput | undefined;
  /** Stops after this many delays. Default: no limit. */
  maxRetries?: NumberInput | undefined;
}

const READERS = {
  initialInterval: readDuration,
  multiplier: readMultiplier,
  jitter: readJitter,
  maxInterval: readPositiveBound,
  maxElapsedTime: readBound,
  maxRetries: readCount,
};

/** Delays that grow by a factor, with the arithmetic of Spring's class of the same name. */
export class ExponentialBackOff implements BackOff {
  /** The first delay in milliseconds. */
  readonly initialInterval: number;
  /** The growth factor. */
  readonly multiplier: number;
  /** The jitter of the first delay, in milliseconds. */
  readonly jitter: number;
  /** The longest delay in milliseconds. */
  readonly maxInterval: number;
  /** The sum of delays at which it stops, in milliseconds. */
  readonly maxElapsedTime: number;
  /** How many delays it gives before it stops. */
  readonly maxRetries: number;

  /** By default it waits 2 seconds, then 1.5 times longer each time up to 30, and never stops. */
  constructor(options?: ExponentialBackOffOptions) {
    const read = readOptions('ExponentialBackOff', options, READERS);
    this.initialInterval = read.initialInterval ?? 2000;
    this.multiplier = read.multiplier ?? 1.5;
    this.jitter = read.jitter ?? 0;
    this.maxInterval = read.maxInterval ?? 30_000;
    this.maxElapsedTime = read.maxElapsedTime ?? Infinity;
    this.maxRetries = read.maxRetries ?? Infinity;
  }

  /** @hidden */
  get [ENDING](): Ending {
    // Jitter is truncated to whole milliseconds, so a range of up to 1 adds nothing.
    const mayJitter = Math.min(Math.trunc(this.jitter), this.maxInterval) > 1;
    const ending = mayJitter ? 'endless' : endlessFrom(this.initialInterval);
    const maxCount = this.maxElapsedTime === 0 ? 0 : this.maxRetries;
    return endingWithin(ending, maxCount, this.maxElapsedTime);
  }

  /** Its settings, in milliseconds, without the limits that it does not have. */
  toString(): string {
    const settings = Object.entries(this).filter(([, value]) => value !== Infinity);
    return `ExponentialBackOff { ${settings.map((setting) => setting.join(': ')).join(', ')} }`;
  }

  /** Begins the sequence for one run. */
  start(): BackOffExecution {
    return new ExponentialExecution(this);
  }
}

class ExponentialExecution implements BackOffExecution {
  readonly #settings: ExponentialBackOff;
  #base: number;
  #retries = 0;
  #total = 0;

  constructor(settings: ExponentialBackOff) {
    this.#settings = settings;
    this.#base = settings.initialInterval;
  }

  nextBackOff(): number {
    const { maxRetries, maxElapsedTime, maxInterval } = this.#settings;
    if (this.#retries >= maxRetries || this.#total >= maxElapsedTime) return STOP;
    const cap = Math.min(maxInterval, MAX_DURATION);
    const delay = Math.min(this.#jittered(cap), cap);
    this.#base = Math.min(this.#grown(), cap);
    this.#retries++;
    this.#total += delay;
    return delay;
  }

  #grown(): number {
    const { multiplier } = this.#settings;
    if (this.#base === 0 || multiplier === 1) return this.#base;
    // Truncation alone would hold 1 ms × 1.5 at 1 ms forever.
    return Math.max(Math.trunc(this.#base * multiplier), this.#base + 1);
  }

  #jittered(cap: number): number {
    const { jitter, initialInterval } = this.#settings;
    if (jitter === 0) return this.#base;
    const spread = Math.trunc(jitter * (initialInterval === 0 ? 1 : this.#base / initialInterval));
    const low = Math.max(this.#base - spread, initialInterval);
    const high = Math.min(this.#base + spread, cap);
    return low + Math.trunc(random() * (high - low));
  }
}
