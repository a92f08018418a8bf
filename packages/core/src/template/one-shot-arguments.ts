import { isObject, isPlainObject } from '../values/describe.js';
import { hasMethod } from '../values/options.js';

// The search runs on each failure, and must stay quick however large the arguments are.
const MAX_OBJECTS = 10_000;
const MAX_MEMBERS = 1000;

/**
 * Whether the arguments hold a source that an attempt may have used up, also as in `{ body }` or
 * `new Command({ body })`. An instance within an instance is not searched: that is where clients
 * keep their sockets and loggers.
 */
export function hasOneShotSource(args: readonly unknown[]): boolean {
  const isInInstance = new Map(args.filter(isObject).map((value) => [value, false]));
  for (const [value, inInstance] of isInInstance) {
    try {
      if (isOneShot(value)) return true;
      const isInstance = !Array.isArray(value) && !isPlainObject(value);
      if ((isInstance && inInstance) || isInInstance.size >= MAX_OBJECTS) continue;
      for (const member of membersOf(value).filter(isObject)) {
        if (!isInInstance.has(member)) isInInstance.set(member, inInstance || isInstance);
      }
    } catch {
      // A proxy that throws for names it does not know is no stream.
    }
  }
  return false;
}

function membersOf(value: object): unknown[] {
  if (ArrayBuffer.isView(value)) return [];
  if (Array.isArray(value)) return value.slice(0, MAX_MEMBERS);
  // Through descriptors, so that no getter is run.
  const keys = Object.keys(value).slice(0, MAX_MEMBERS);
  return keys.map((key) => Object.getOwnPropertyDescriptor(value, key)!.value);
}

function isOneShot(value: Record<PropertyKey, unknown>): boolean {
  return (
    ['next', Symbol.asyncIterator, 'getReader', 'getWriter'].some((key) => hasMethod(value, key)) ||
    (hasMethod(value, 'pipe') && hasMethod(value, 'on')) ||
    value.bodyUsed === true
  );
}
