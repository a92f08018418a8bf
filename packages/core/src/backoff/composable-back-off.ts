import { STOP, type BackOff, type BackOffExecution } from '../api/back-off.js';
import { MAX_DURATION, readBound, readDuration, type DurationInput } from '../options/duration.js';
import {
  normalizeWord,
  numberReader,
  readCount,
  readFunction,
  type NumberInput,
} from '../options/readers.js';
import { refusePromise } from '../runtime/promises.js';
import {
  checkDelay,
  describeBackOff,
  readBackOff,
  startChecked,
  type NextDelay,
} from './checks.js';
import { ENDING, endingOf, endingWithin, type Ending } from './ending.js';
import { input, randomDelay } from './inputs.js';
import { limit } from './limit.js';

const MAX_PREVIEW = 1_000_000;
const NO_HINT = -1;

const readJitterRatio = numberReader(
  '"full", "equal" or a ratio from 0 to 1',
  (n) => n >= 0 && n <= 1,
);
const readPreviewCount = numberReader(
  `a whole number from 0 to ${MAX_PREVIEW}`,
  (n) => Number.isInteger(n) && n >= 0 && n <= MAX_PREVIEW,
);

/** A back-off with modifiers. Each returns a new back-off and applies to all that came before. */
export class ComposableBackOff implements BackOff {
  readonly #begin: () => NextDelay;
  readonly #ending: Ending;
  readonly #text: string;

  /** @hidden */
  constructor(text: string, ending: Ending, begin: () => NextDelay) {
    this.#text = text;
    this.#begin = begin;
    this.#ending = ending;
  }

  /** @hidden */
  get [ENDING](): Ending {
    return this.#ending;
  }

  /** The calls that made it, with durations in milliseconds. */
  toString(): string {
    return this.#text;
  }

  /** Begins the sequence for one run. */
  start(): BackOffExecution {
    return { nextBackOff: this.#begin() };
  }

  /** Stops after at most this many delays. */
  limit(count: NumberInput): ComposableBackOff {
    const limited = limit(this, readCount('limit', count));
    return new ComposableBackOff(String(limited), limited[ENDING], () => startChecked(limited));
  }

  /** Stops before the sum of the delays would pass this total. */
  within(total: DurationInput): ComposableBackOff {
    const max = readBound('within', total);
    return this.#adjust(`within(${max})`, endingWithin(this.#ending, Infinity, max), () => {
      let sum = 0;
      return (delay) => ((sum += delay) <= max ? delay : STOP);
    });
  }

  /** Shortens any delay above this one. */
  cap(longest: DurationInput): ComposableBackOff {
    const max = readBound('cap', longest);
    const ending = max === 0 && this.#ending === 'endless' ? 'endless-zero-delay' : this.#ending;
    return this.#adjust(`cap(${max})`, ending, () => (delay) => Math.min(delay, max));
  }

  /**
   * Draws each delay `d` at random: from 0 to `d` (`'full'`), from `d / 2` to `d` (`'equal'`), or
   * within `ratio × d` of it, for a ratio from 0 to 1.
   */
  jitter(kind: 'full' | 'equal' | number | (string & {})): ComposableBackOff {
    const [low, high] = jitterRange(kind);
    return this.#adjust(
      `jitter(${String(kind).trim()})`,
      this.#ending,
      () => (delay) => Math.min(randomDelay(delay * low, delay * high), MAX_DURATION),
    );
  }

  /** Goes on with another back-off when this one stops. */
  andThen(next: BackOff): ComposableBackOff {
    readBackOff('andThen', next);
    return new ComposableBackOff(
      `${this}.andThen(${describeBackOff(next)})`,
      endingOf(this.#ending === 'finite' ? next : this),
      () => {
        const first = this.#begin();
        let second: NextDelay | undefined;
        return (error) => {
          const delay = second ? STOP : first(error);
          return delay === STOP ? (second ??= startChecked(next))(error) : delay;
        };
      },
    );
  }

  /** Replaces each delay with what the function returns: milliseconds, or `STOP`. */
  map(change: (millis: number, error: unknown) => number): ComposableBackOff {
    readFunction('map', change);
    return this.#adjust(
      'map(…)',
      this.#ending === 'finite' ? 'finite' : 'endless',
      () => (delay, error) => input(() => checkDelay(change(delay, error))),
    );
  }

  /**
   * Waits as long as the failure asks for, such as a server's `Retry-After`, wherever the function
   * finds a hint. A hint never adds a retry.
   */
  withHint(findHint: (error: unknown) => DurationInput | null | undefined): ComposableBackOff {
    readFunction('withHint', findHint);
    // A server may ask for no wait at all, every time.
    const ending = this.#ending === 'finite' ? 'finite' : 'endless-zero-delay';
    return this.#adjust('withHint(…)', ending, () => (delay, error) => {
      const hint = input(() => {
        const found = refusePromise(findHint(error));
        return found === undefined || found === null ? NO_HINT : readDuration('a hint', found);
      });
      return hint === NO_HINT ? delay : hint;
    });
  }

  /** The first `count` delays, at most a million, if each attempt fails with this error. */
  preview(count: NumberInput, error: unknown = {}): number[] {
    const max = readPreviewCount('preview', count);
    const next = this.#begin();
    const delays: number[] = [];
    while (delays.length < max) {
      const delay = next(error);
      if (delay === STOP) break;
      delays.push(delay);
    }
    return delays;
  }

  #adjust(
    call: string,
    ending: Ending,
    begin: () => (delay: number, error: unknown) => number,
  ): ComposableBackOff {
    return new ComposableBackOff(`${this}.${call}`, ending, () => {
      const next = this.#begin();
      const adjust = begin();
      return (error) => {
        const delay = next(error);
        return delay === STOP ? STOP : adjust(delay, error);
      };
    });
  }
}

function jitterRange(kind: unknown): [low: number, high: number] {
  if (normalizeWord(kind) === 'full') return [0, 1];
  if (normalizeWord(kind) === 'equal') return [0.5, 1];
  const ratio = readJitterRatio('jitter', kind);
  return [1 - ratio, 1 + ratio];
}
