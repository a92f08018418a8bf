import { MAX_DURATION, readBound, readDuration, type DurationInput } from '../options/duration.js';
import {
  normalizeWord,
  numberReader,
  readCount,
  readFunction,
  strategyReader,
  type NumberInput,
} from '../options/readers.js';
import { refusePromise } from '../runtime/promises.js';
import { checkDelay, STOP, type BackOffExecution } from './back-off-execution.js';
import type { BackOff } from './back-off.js';
import { input, randomDelay } from './inputs.js';
import { boundedTail, setTail, tailOf, type Tail } from './tail.js';

/** One run's sequence of delays. */
export type NextDelay = (error: unknown) => number;

const MAX_PREVIEW = 1_000_000;
const NO_HINT = -1;

/** Reads a {@link BackOff}. */
export const readBackOff = strategyReader<BackOff>('a BackOff, with a start() method', 'start');

const readJitterRatio = numberReader(
  '"full", "equal" or a ratio from 0 to 1',
  (n) => n >= 0 && n <= 1,
);
const readPreviewCount = numberReader(
  `a whole number from 0 to ${MAX_PREVIEW}`,
  (n) => Number.isInteger(n) && n >= 0 && n <= MAX_PREVIEW,
);

/** Starts any back-off, checking its answers so that no modifier can disguise a bad one. */
export function startChecked(backOff: BackOff): NextDelay {
  const execution = refusePromise(backOff.start());
  return (error) => checkDelay(execution.nextBackOff(error));
}

/** A back-off with modifiers. Each returns a new back-off and applies to all that came before. */
export class ComposableBackOff implements BackOff {
  readonly #begin: () => NextDelay;

  /** @hidden */
  constructor(tail: Tail, begin: () => NextDelay) {
    this.#begin = begin;
    setTail(this, tail);
  }

  /** Begins the sequence for one run. */
  start(): BackOffExecution {
    return { nextBackOff: this.#begin() };
  }

  /** Stops after at most this many delays. */
  limit(count: NumberInput): ComposableBackOff {
    const max = readCount('limit', count);
    return new ComposableBackOff(boundedTail(tailOf(this), max, Infinity), () => {
      const next = this.#begin();
      let given = 0;
      return (error) => (given++ < max ? next(error) : STOP);
    });
  }

  /** Stops before the sum of the delays would pass this total. */
  within(total: DurationInput): ComposableBackOff {
    const max = readBound('within', total);
    return this.#adjust(boundedTail(tailOf(this), Infinity, max), () => {
      let sum = 0;
      return (delay) => ((sum += delay) <= max ? delay : STOP);
    });
  }

  /** Shortens any delay above this one. */
  cap(longest: DurationInput): ComposableBackOff {
    const max = readBound('cap', longest);
    const tail = max === 0 && tailOf(this) === 'waits' ? 'spins' : tailOf(this);
    return this.#adjust(tail, () => (delay) => Math.min(delay, max));
  }

  /**
   * Draws each delay `d` at random: from 0 to `d` (`'full'`), from `d / 2` to `d` (`'equal'`), or
   * within `ratio × d` of it, for a ratio from 0 to 1.
   */
  jitter(kind: 'full' | 'equal' | number | (string & {})): ComposableBackOff {
    const [low, high] = jitterRange(kind);
    return this.#adjust(
      tailOf(this),
      () => (delay) => Math.min(randomDelay(delay * low, delay * high), MAX_DURATION),
    );
  }

  /** Goes on with another back-off when this one stops. */
  andThen(next: BackOff): ComposableBackOff {
    readBackOff('andThen', next);
    return new ComposableBackOff(tailOf(tailOf(this) === 'stops' ? next : this), () => {
      const first = this.#begin();
      let second: NextDelay | undefined;
      return (error) => {
        const delay = second ? STOP : first(error);
        return delay === STOP ? (second ??= startChecked(next))(error) : delay;
      };
    });
  }

  /** Replaces each delay with what the function returns: milliseconds, or `STOP`. */
  map(change: (millis: number, error: unknown) => number): ComposableBackOff {
    readFunction('map', change);
    return this.#adjust(
      tailOf(this) === 'stops' ? 'stops' : 'waits',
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
    const tail = tailOf(this) === 'stops' ? 'stops' : 'spins';
    return this.#adjust(tail, () => (delay, error) => {
      const hint = input(() => {
        const found = refusePromise(findHint(error));
        return found === undefined || found === null ? NO_HINT : readDuration('a hint', found);
      });
      return hint === NO_HINT ? delay : hint;
    });
  }

  /** The first delays, fewer if it stops, with `{}` standing in for the error. At most a million. */
  preview(count: NumberInput): number[] {
    const max = readPreviewCount('preview', count);
    const next = this.#begin();
    const delays: number[] = [];
    while (delays.length < max) {
      const delay = next({});
      if (delay === STOP) break;
      delays.push(delay);
    }
    return delays;
  }

  #adjust(tail: Tail, begin: () => (delay: number, error: unknown) => number): ComposableBackOff {
    return new ComposableBackOff(tail, () => {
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
