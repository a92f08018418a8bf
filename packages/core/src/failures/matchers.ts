import { propertyOf } from '../options/objects.js';
import { arrayReader, normalizeWord, wrongType } from '../options/readers.js';
import { causeChain } from './causes.js';

/**
 * Picks out errors: a class, or a string or number compared with an error's `code` and `name`
 * regardless of letter case. It is tried on the error and along its `cause` chain. Text with
 * commas is a list, any member of which may match.
 */
export type ErrorMatcher = (abstract new (...args: never[]) => unknown) | string | number;

type ErrorClass = Exclude<ErrorMatcher, string | number>;

/** Reads one matcher into the list that {@link matchesAny} takes. */
export function readMatcher(name: string, value: unknown): ErrorMatcher[] {
  if (isClass(value)) return [value];
  const codes = toCode(value)
    ?.split(/\s*,\s*/)
    .filter(Boolean);
  if (codes?.length) return codes;
  throw wrongType(name, 'an error class, code or name (a test goes in a predicate)', value);
}

/** Reads an array of matchers, or text that lists them. */
export function readMatchers(name: string, value: unknown): ErrorMatcher[] {
  if (typeof value === 'string') return readMatcher(name, value);
  return arrayReader(readMatcher)(name, value).flat();
}

/** True if one of the matchers fits the error or one of its causes. */
export function matchesAny(matchers: readonly ErrorMatcher[], error: unknown): boolean {
  return matchers.some((matcher) =>
    causeChain(error).some((link) =>
      typeof matcher === 'function'
        ? isInstance(link, matcher)
        : ['code', 'name'].some((key) => toCode(propertyOf(link, key)) === matcher),
    ),
  );
}

/** A plain `function` is a class only if it was made to inherit from one, as in ES5. */
function isClass(value: unknown): value is ErrorClass {
  if (typeof value !== 'function' || !value.prototype) return false;
  return (
    !Object.getOwnPropertyDescriptor(value, 'prototype')?.writable || 'name' in value.prototype
  );
}

function toCode(value: unknown): string | undefined {
  const isCode = typeof value === 'string' || Number.isFinite(value);
  return isCode ? (normalizeWord(String(value)) as string) : undefined;
}

function isInstance(error: object, errorClass: ErrorClass): boolean {
  if (error instanceof errorClass) return true;
  if (!isBuiltIn(errorClass)) return false;
  // Each realm has its own built-in classes: under Jest, Node's errors are not `instanceof Error`.
  for (let link = Object.getPrototypeOf(error); link; link = Object.getPrototypeOf(link)) {
    if (link.constructor?.name === errorClass.name && isBuiltIn(link.constructor)) return true;
  }
  return false;
}

function isBuiltIn(errorClass: ErrorClass): boolean {
  return Function.prototype.toString.call(errorClass).includes('[native code]');
}
