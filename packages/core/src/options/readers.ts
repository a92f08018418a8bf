import { describeValue } from './describe.js';
import { hasMethod, isAbortSignal } from './objects.js';

/** A number, or text that spells one, as read from the environment. */
export type NumberInput = number | string;

/** Checks one option and returns its clean form, or throws an error naming it and the value. */
export type Reader<T> = (name: string, value: unknown) => T;

const NUMERIC_TEXT = /^[+-]?((\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?|infinity)$/i;

/** True for `undefined`, and for the `null` or blank text that an empty setting can become. */
export function isUnset(value: unknown): value is undefined | null | '' {
  return (
    value === undefined || value === null || (typeof value === 'string' && value.trim() === '')
  );
}

/** The error for a value of the wrong kind. */
export function wrongType(name: string, expected: string, value: unknown): TypeError {
  return new TypeError(`${name} must be ${expected}, but got ${describeValue(value)}`);
}

/** The error for a value of the right kind and the wrong size. */
export function outOfRange(name: string, expected: string, value: unknown): RangeError {
  return new RangeError(`${name} must be ${expected}, but got ${describeValue(value)}`);
}

/** The number that a value is or spells, otherwise `NaN`. */
export function toNumber(value: unknown): number {
  if (typeof value === 'number') return value;
  if (typeof value !== 'string' || !NUMERIC_TEXT.test(value.trim())) return NaN;
  return Number(value.replace(/infinity/i, 'Infinity'));
}

/** Makes a reader of the numbers, given as such or as text, that pass `isInRange`. */
export function numberReader(expected: string, isInRange: (n: number) => boolean): Reader<number> {
  return (name, value) => {
    const number = toNumber(value);
    if (isInRange(number)) return number;
    const isNumeric = typeof value === 'number' || !Number.isNaN(number);
    throw (isNumeric ? outOfRange : wrongType)(name, expected, value);
  };
}

/** Reads a whole number from 0, or `Infinity`. */
export const readCount = numberReader(
  'a whole number from 0, or Infinity',
  (n) => n >= 0 && Math.floor(n) === n,
);

/** Reads a whole number from 1, or `Infinity`. */
export const readPositiveCount = numberReader(
  'a whole number from 1',
  (n) => n >= 1 && Math.floor(n) === n,
);

/** Reads a growth factor. */
export const readMultiplier = numberReader(
  'a finite number of at least 1',
  (n) => n >= 1 && n < Infinity,
);

/** Reads a finite number from 0. */
export const readAmount = numberReader('a finite number from 0', (n) => n >= 0 && n < Infinity);

/** Reads a cost, which is often an estimate, and rounds it up. */
export const readCost: Reader<number> = (name, value) => Math.ceil(readAmount(name, value));

/** Text without its letter case and outer spaces. Any other value is returned as it is. */
export function normalizeWord(value: unknown): unknown {
  return typeof value === 'string' ? value.trim().toLowerCase() : value;
}

/** Makes a reader of these words, in any letter case. */
export function wordReader<Word extends string>(...words: Word[]): Reader<Word> {
  return (name, value) => {
    const word = words.find((each) => each === normalizeWord(value));
    if (word) return word;
    throw wrongType(name, words.map((each) => `"${each}"`).join(' or '), value);
  };
}

/** Reads a boolean, given as such or as text. */
export function readBoolean(name: string, value: unknown): boolean {
  const word = normalizeWord(value);
  if (word === true || word === 'true') return true;
  if (word === false || word === 'false') return false;
  throw wrongType(name, 'true or false', value);
}

/** Reads text that is not blank. */
export function readText(name: string, value: unknown): string {
  if (typeof value === 'string' && value.trim()) return value.trim();
  throw wrongType(name, 'text that is not empty', value);
}
// A blank name is a mistake and not a default, so `readOptions` lets this reader report it.
readText.refusesBlank = true;

/** Reads a function, without checking its signature. */
export function readFunction<F = (...args: unknown[]) => unknown>(name: string, value: unknown): F {
  if (typeof value === 'function') return value as F;
  throw wrongType(name, 'a function', value);
}

/** Makes a reader of the objects that have the given method. */
export function strategyReader<T>(expected: string, method: keyof T & string): Reader<T> {
  return (name, value) => {
    if (hasMethod(value, method)) return value as T;
    throw wrongType(name, expected, value);
  };
}

/** Makes a reader of arrays, which returns a copy. */
export function arrayReader<T>(readItem: Reader<T>): Reader<T[]> {
  return (name, value) => {
    if (!Array.isArray(value)) throw wrongType(name, 'an array', value);
    return [...value].map((item, index) => readItem(`${name}[${index}]`, item));
  };
}

/** Reads an `AbortSignal`. */
export function readSignal(name: string, value: unknown): AbortSignal {
  if (isAbortSignal(value)) return value;
  throw wrongType(name, 'an AbortSignal', value);
}

/** Reads text or a number, as text. */
export function readKey(name: string, value: unknown): string {
  if (typeof value === 'string' || Number.isFinite(value)) return String(value).trim();
  throw wrongType(name, 'text or a number', value);
}

/** Makes a reader that also takes a function, which is to give the value later. */
export function orFunction<T, F>(readValue: Reader<T>): Reader<T | F> {
  return (name, value) => (typeof value === 'function' ? (value as F) : readValue(name, value));
}
