import { isObject, isPlainObject } from '../values/describe.js';
import { hasMethod } from '../values/options.js';

/**
 * Whether the arguments hold a source that an attempt may have used up. Plain objects and arrays
 * are searched too, since a stream often comes as `{ body }`.
 */
export function hasOneShotSource(args: readonly unknown[]): boolean {
  const found = new Set(args);
  for (const value of found) {
    if (isOneShot(value)) return true;
    if (Array.isArray(value) || isPlainObject(value)) {
      // Descriptors, so that no getter of the caller's is run.
      for (const { value: member } of Object.values(Object.getOwnPropertyDescriptors(value))) {
        if (isObject(member)) found.add(member);
      }
    }
  }
  return false;
}

function isOneShot(value: unknown): boolean {
  return (
    hasMethod(value, 'next') ||
    hasMethod(value, Symbol.asyncIterator) ||
    hasMethod(value, 'getReader') ||
    hasMethod(value, 'getWriter') ||
    (hasMethod(value, 'pipe') && hasMethod(value, 'on')) ||
    (isObject(value) && value.bodyUsed === true)
  );
}
