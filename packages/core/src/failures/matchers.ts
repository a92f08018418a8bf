import { propertyOf } from '../options/objects.js';
import { arrayReader, normalizeWord, wrongType } from '../options/readers.js';
import { refusePromise } from '../runtime/promises.js';
import { errorsIn } from './causes.js';
import { codesOf, messageOf, nameOf, statusOf } from './fields.js';

/**
 * Picks out errors. All but the last kind are tried on the error and on those that it wraps.
 *
 * - A class.
 * - Text or a number, compared with the code, name and HTTP status in any letter case. `'5xx'` is a
 *   range of statuses, and text with commas is a list.
 * - A `RegExp`, tried on the message.
 * - Any other function, which is given the thrown value.
 */
export type ErrorMatcher =
  | (abstract new (...args: never[]) => unknown)
  | string
  | number
  | RegExp
  | ((error: unknown) => boolean);

/** A matcher that has been checked. */
export interface ErrorTest {
  /** How a policy or back-off shows it. */
  readonly name: string;
  readonly matches: (error: unknown) => boolean;
  /** Set if it goes by the tables of verdicts. */
  readonly describeVerdict?: ((error: unknown) => string) | undefined;
}

/** The `describeVerdict` of each built-in matcher. So only a bundle that has one has the tables. */
export const verdictDescribers = new WeakMap<object, ErrorTest['describeVerdict']>();

type ErrorClass = abstract new (...args: never[]) => unknown;

/** Such as `500-599`, `429 503` and `50x`, which would never match. */
const MISSPELT_STATUSES = /^\d[\dx]{2}\W+\d[\dx]{2}\b|^\d(\dx|\*+)$/;

/** `isTransient` and the like, written as text by mistake. They would never match. */
const CLASSIFIER_NAMES = /^(is|on)?[ _-]?(transient([ _-]?errors)?|safe[ _-]?to[ _-]?repeat)$/;

/** Reads one matcher. */
export function readMatcher(name: string, value: unknown): ErrorTest {
  return {
    matches: toTest(name, value),
    name: typeof value === 'function' ? value.name || 'a function' : String(value),
    describeVerdict: verdictDescribers.get(value as object),
  };
}

function toTest(name: string, value: unknown): ErrorTest['matches'] {
  if (isClass(value)) return (error) => isOrWraps(error, value);
  if (typeof value === 'function') return (error) => Boolean(refusePromise(value(error)));
  if (Object.prototype.toString.call(value) === '[object RegExp]') {
    // Unlike `test`, `search` keeps no state in a global pattern.
    return (error) => messagesIn(error).some((message) => message.search(value as RegExp) >= 0);
  }
  const words = toWord(value)
    ?.split(/\s*,\s*/)
    .filter(Boolean);
  if (words?.some((word) => MISSPELT_STATUSES.test(word))) {
    throw wrongType(name, 'one status, a range like "5xx", or a list with commas', value);
  }
  if (words?.some((word) => CLASSIFIER_NAMES.test(word))) {
    throw wrongType(name, 'the function isTransient or isSafeToRepeat, not its name', value);
  }
  if (words?.length) {
    return (error) =>
      errorsIn(error)
        .flatMap(wordsOf)
        .some((word) => words.includes(word!));
  }
  throw wrongType(name, 'an error class, code, name, status, RegExp or function', value);
}

/** Reads an array of matchers, or text that lists them. */
export function readMatchers(name: string, value: unknown): ErrorTest[] {
  return typeof value === 'string'
    ? [readMatcher(name, value)]
    : arrayReader(readMatcher)(name, value);
}

/** Whether the error, or one inside it, is of this class. */
export function isOrWraps(error: unknown, errorClass: ErrorClass): boolean {
  try {
    return errorsIn(error).some((each) => isInstance(each, errorClass));
  } catch {
    // A proxy may refuse to show its prototype.
    return false;
  }
}

function wordsOf(error: object): (string | undefined)[] {
  const status = statusOf(error);
  const range = status && `${Math.floor(status / 100)}xx`;
  return [...codesOf(error), propertyOf(error, 'name'), nameOf(error), status, range].map(toWord);
}

function messagesIn(error: unknown): string[] {
  return typeof error === 'string' ? [error] : errorsIn(error).map(messageOf).filter(Boolean);
}

/** A plain `function` is a class only if it was made to inherit from one, as in ES5. */
function isClass(value: unknown): value is ErrorClass {
  if (typeof value !== 'function' || !value.prototype) return false;
  return (
    !Object.getOwnPropertyDescriptor(value, 'prototype')?.writable || 'name' in value.prototype
  );
}

function toWord(value: unknown): string | undefined {
  const isCode = typeof value === 'string' || Number.isFinite(value);
  return isCode ? (normalizeWord(String(value)) as string) : undefined;
}

function isInstance(error: object, errorClass: ErrorClass): boolean {
  if (error instanceof errorClass) return true;
  // Each realm has its own built-in classes: under Jest, Node's errors are not `instanceof Error`.
  for (
    let prototype = Object.getPrototypeOf(error);
    prototype;
    prototype = Object.getPrototypeOf(prototype)
  ) {
    const hasSameName = prototype.constructor?.name === errorClass.name;
    if (hasSameName && isBuiltIn(errorClass) && isBuiltIn(prototype.constructor)) return true;
  }
  return false;
}

function isBuiltIn(errorClass: ErrorClass): boolean {
  return Function.prototype.toString.call(errorClass).includes('[native code]');
}
