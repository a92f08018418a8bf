import type * as api from '../api/back-off.js';
import { STOP } from '../api/back-off.js';
import { readMatcher, type ErrorMatcher, type ErrorTest } from '../failures/matchers.js';
import { MAX_DURATION, readBound, readDuration, type DurationInput } from '../options/duration.js';
import { hasMethod } from '../options/objects.js';
import { arrayReader, isUnset, wrongType, type NumberInput } from '../options/readers.js';
import { refusePromise } from '../runtime/promises.js';
import { describeBackOff, readBackOff, startChecked, type NextDelay } from './checks.js';
import { ComposableBackOff } from './composable-back-off.js';
import { endingOf, endlessFrom } from './ending.js';
import { ExponentialBackOff } from './exponential-back-off.js';
import { input, randomDelay } from './inputs.js';

/** A recipe for a sequence of delays. It holds no progress, so any number of runs can share it. */
export interface BackOff extends api.BackOff {}

/** Yields delays. It is called with the first error, and each `yield` returns the next one. */
export type DelayGenerator = (error: unknown) => Iterator<DurationInput, unknown, unknown>;

/**
 * The sources that a composed back-off starts from.
 *
 * @example
 * ```ts
 * const backOff = BackOff.exponential('100ms').cap('2s').jitter('full').limit(6);
 * await retry(() => loadUser('42'), { backOff });
 * ```
 */
export const BackOff = Object.freeze({
  /** These delays, then stop. */
  of(...delays: DurationInput[]): ComposableBackOff {
    if (Array.isArray(delays[0])) {
      throw new TypeError('BackOff.of takes no array. Write BackOff.of(...delays)');
    }
    const millis = arrayReader(readDuration)('delays', delays);
    return new ComposableBackOff(`BackOff.of(${millis.join(', ')})`, 'finite', () => {
      let index = 0;
      return () => millis[index++] ?? STOP;
    });
  },

  /** The same delay, endlessly. */
  fixed(delay: DurationInput): ComposableBackOff {
    return multiplesOf('fixed', readDuration('delay', delay), () => () => 1);
  },

  /** 1, 2, 3, … steps, endlessly. */
  linear(step: DurationInput): ComposableBackOff {
    return multiplesOf('linear', readDuration('step', step), () => {
      let steps = 0;
      return () => ++steps;
    });
  },

  /** 1, 1, 2, 3, 5, … units, endlessly. */
  fibonacci(unit: DurationInput): ComposableBackOff {
    return multiplesOf('fibonacci', readDuration('unit', unit), () => {
      let [current, next] = [0, 1];
      return () => {
        [current, next] = [next, Math.min(current + next, MAX_DURATION)];
        return current;
      };
    });
  },

  /** Delays that grow by a factor, 2 by default, endlessly and with no cap. */
  exponential(initial: DurationInput, multiplier?: NumberInput): ComposableBackOff {
    const initialInterval = readDuration('initial', initial);
    return BackOff.from(
      new ExponentialBackOff({
        initialInterval,
        multiplier: isUnset(multiplier) ? 2 : multiplier,
        maxInterval: Infinity,
      }),
    );
  },

  /** Each delay drawn from `base` to three times the one before and held to `cap`, endlessly. */
  decorrelatedJitter(base: DurationInput, cap: DurationInput): ComposableBackOff {
    const low = readDuration('base', base);
    const max = Math.min(readBound('cap', cap), MAX_DURATION);
    return new ComposableBackOff(
      `BackOff.decorrelatedJitter(${low}, ${max})`,
      endlessFrom(Math.min(low, max)),
      () => {
        let last = low;
        return () => (last = Math.min(randomDelay(low, 3 * last), max));
      },
    );
  },

  /** Wraps a back-off or a generator function of your own, so that you can add modifiers to it. */
  from(source: BackOff | DelayGenerator): ComposableBackOff {
    if (typeof source === 'function') {
      return new ComposableBackOff(`BackOff.from(${source.name || '…'})`, 'finite', () =>
        startGenerator(source),
      );
    }
    if (!hasMethod(source, 'start')) {
      throw wrongType('The source of BackOff.from', 'a BackOff or a generator function', source);
    }
    return new ComposableBackOff(describeBackOff(source), endingOf(source), () =>
      startChecked(source),
    );
  },

  /**
   * Asks the back-off of the first matcher that fits each failure, or else `otherwise`, which by
   * default stops. Each keeps its own progress.
   */
  byError(
    cases: readonly (readonly [matcher: ErrorMatcher, backOff: BackOff])[],
    otherwise?: BackOff,
  ): ComposableBackOff {
    const pairs = arrayReader(readCase)('cases', cases);
    const fallback = otherwise === undefined ? BackOff.of() : readBackOff('otherwise', otherwise);
    const endings = [...pairs.map(([, backOff]) => backOff), fallback].map(endingOf);
    const ending =
      (['endless-zero-delay', 'endless'] as const).find((worst) => endings.includes(worst)) ??
      'finite';
    const texts = pairs.map(([{ name }, backOff]) => `${name}: ${describeBackOff(backOff)}, `);
    const text = `BackOff.byError(${texts.join('')}otherwise: ${describeBackOff(fallback)})`;
    return new ComposableBackOff(text, ending, () => {
      const started = new Map<number, NextDelay>();
      return (error) => {
        const index = input(() => pairs.findIndex(([{ matches }]) => matches(error)));
        if (!started.has(index)) started.set(index, startChecked(pairs[index]?.[1] ?? fallback));
        return started.get(index)!(error);
      };
    });
  },
});

function multiplesOf(name: string, unit: number, begin: () => () => number): ComposableBackOff {
  return new ComposableBackOff(`BackOff.${name}(${unit})`, endlessFrom(unit), () => {
    const nextFactor = begin();
    return () => Math.min(unit * nextFactor(), MAX_DURATION);
  });
}

function startGenerator(generate: DelayGenerator): NextDelay {
  let delays: ReturnType<DelayGenerator> | undefined;
  return (error) => {
    delays ??= refusePromise(generate(error));
    if (!hasMethod(delays, 'next')) {
      throw new TypeError('BackOff.from takes a generator, written function*, that yields delays');
    }
    const { done, value } = refusePromise(delays.next(error));
    return done || value === STOP ? STOP : readDuration('a yielded delay', value);
  };
}

function readCase(name: string, value: unknown): [ErrorTest, BackOff] {
  if (!Array.isArray(value)) throw wrongType(name, 'a [matcher, backOff] pair', value);
  return [readMatcher(`${name}[0]`, value[0]), readBackOff(`${name}[1]`, value[1])];
}
