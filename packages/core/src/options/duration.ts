import type { Duration } from 'luxon';
import { hasMethod, isPlainObject, propertyOf } from './objects.js';
import { outOfRange, toNumber, wrongType, type NumberInput, type Reader } from './readers.js';

type Unit = 'millisecond' | 'second' | 'minute' | 'hour' | 'day' | 'week';

/**
 * A length of time: milliseconds as a number, a luxon `Duration`, an object like `{ seconds: 2 }`,
 * or text like `250`, `1.5s`, `2 min`, `1h 30m` or `PT0.5S`. Months and years have no fixed
 * length and are refused.
 */
export type DurationInput =
  number | string | Duration | { readonly [Name in Unit | `${Unit}s`]?: NumberInput };

/** The longest duration in milliseconds, where growing delays stop growing. */
export const MAX_DURATION = Number.MAX_SAFE_INTEGER;

const EXPECTED = 'a duration in fixed units (no months or years), like 250, "1.5s" or "1h 30m"';
const TERM = /(\d+(?:\.\d*)?|\.\d+)\s*([a-z]+)\s*/gy;
const ISO =
  /^p(?:(?<w>[\d.]+)w)?(?:(?<d>[\d.]+)d)?(?:t(?:(?<h>[\d.]+)h)?(?:(?<m>[\d.]+)m)?(?:(?<s>[\d.]+)s)?)?$/;
const UNITS: readonly (readonly [spelling: RegExp, millis: number])[] = [
  [/^(ms|msecs?|millis|milliseconds?)$/, 1],
  [/^(s|secs?|seconds?)$/, 1000],
  [/^(m|mins?|minutes?)$/, 60_000],
  [/^(h|hrs?|hours?)$/, 3_600_000],
  [/^(d|days?)$/, 86_400_000],
  [/^(w|weeks?)$/, 604_800_000],
];

/** Reads a finite duration, in milliseconds. */
export function readDuration(name: string, value: unknown): number {
  const millis = toMillis(value);
  if (millis >= 0 && millis <= MAX_DURATION) return Math.abs(millis);
  if (Number.isNaN(millis) && typeof value !== 'number') throw wrongType(name, EXPECTED, value);
  throw outOfRange(name, `a duration from 0 to ${MAX_DURATION} ms`, value);
}

/** Reads a duration that bounds something, where `Infinity` means no bound. */
export function readBound(name: string, value: unknown): number {
  return toNumber(value) === Infinity ? Infinity : readDuration(name, value);
}

/** Reads a finite duration that must be above 0. */
export function readPositiveDuration(name: string, value: unknown): number {
  const millis = readDuration(name, value);
  if (millis === 0) throw outOfRange(name, 'a duration above 0', value);
  return millis;
}

/** Reads the length of a period, which may also be a unit alone, as in `per: 'minute'`. */
export function readPeriod(name: string, value: unknown): number {
  const unit = typeof value === 'string' && sum([[value.trim().toLowerCase(), 1]]);
  return unit || readPositiveDuration(name, value);
}

/** Reads a bound that must be above 0. */
export const readPositiveBound: Reader<number> = (name, value) =>
  toNumber(value) === Infinity ? Infinity : readPositiveDuration(name, value);

/** Reads a policy's delay, refusing what other libraries take there: a list, function or back-off. */
export function readDelay(name: string, value: unknown): number {
  if (Array.isArray(value) || typeof value === 'function' || hasMethod(value, 'start')) {
    throw new TypeError(
      `${wrongType(name, 'one duration', value).message}. For delays of your own, write ` +
        'backOff: BackOff.of(10, 50), or give BackOff.from a generator function',
    );
  }
  return readDuration(name, value);
}

/** Reads a jitter duration, refusing a value between 0 and 1, which looks like a ratio. */
export function readJitter(name: string, value: unknown): number {
  if (Number.isNaN(toMillis(value)) && typeof value !== 'number') {
    throw new TypeError(
      `${wrongType(name, 'a duration like "100ms"', value).message}. For a kind of jitter, write ` +
        'backOff: BackOff.exponential("200ms").jitter("full"), with maxRetries',
    );
  }
  const millis = readDuration(name, value);
  if (millis > 0 && millis < 1) {
    throw outOfRange(name, 'a duration, not a ratio (for that, use BackOff’s jitter())', value);
  }
  return millis;
}

function toMillis(value: unknown): number {
  const number = toNumber(value);
  if (!Number.isNaN(number)) return number;
  if (typeof value === 'string') return parseText(value.trim().toLowerCase());
  if (isLuxonDuration(value)) {
    const terms = Object.entries(value.toObject()).filter(([, amount]) => amount !== 0);
    if (!value.isValid) return NaN;
    return terms.length === 0 ? 0 : sum(terms);
  }
  if (!isPlainObject(value)) return NaN;
  return sum(Object.entries(value).filter(([, amount]) => amount !== undefined));
}

function parseText(text: string): number {
  if (text.startsWith('p')) return parseIso(text);
  const terms = [...text.matchAll(TERM)];
  if (terms.map(([term]) => term).join('') !== text) return NaN;
  return sum(terms.map(([, amount, unit]) => [unit!, amount]));
}

function parseIso(text: string): number {
  // Seconds may have a decimal comma, and are cut to whole milliseconds.
  const terms = ISO.exec(text.replace(/[.,](\d{1,3})\d*s$/, '.$1s'))?.groups ?? {};
  return sum(Object.entries(terms).filter(([, amount]) => amount !== undefined));
}

/** The same test as `Duration.isDuration`, without importing luxon. */
function isLuxonDuration(value: unknown): value is Duration {
  return propertyOf(value, 'isLuxonDuration') === true;
}

/** `NaN` for no terms, an unknown unit, or a unit given twice (`1m 30m` is a typo). */
function sum(terms: readonly (readonly [unit: string, amount: unknown])[]): number {
  const sizes = terms.map(([unit]) => UNITS.find(([spelling]) => spelling.test(unit))?.[1] ?? NaN);
  if (terms.length === 0 || new Set(sizes).size < terms.length) return NaN;
  const millis = terms.reduce((total, [, amount], i) => total + toNumber(amount) * sizes[i]!, 0);
  // Rounding to microseconds removes floating-point error: 1.1 × 1000 is not quite 1100.
  return Number(millis.toFixed(3));
}
