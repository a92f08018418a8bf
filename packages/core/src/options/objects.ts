/** True for anything that can have properties of its own. */
export function isObject(value: unknown): value is Record<PropertyKey, unknown> {
  return (typeof value === 'object' && value !== null) || typeof value === 'function';
}

/** True for an object literal of any realm. */
export function isPlainObject(value: unknown): value is Record<PropertyKey, unknown> {
  if (!isObject(value)) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** A property of any value. One whose getter throws counts as absent. */
export function propertyOf(value: unknown, key: PropertyKey): unknown {
  try {
    return isObject(value) ? value[key] : undefined;
  } catch {
    return undefined;
  }
}

/** The value at the end of a path of properties, such as `response.data.error`. */
export function valueAt(value: unknown, path: string): unknown {
  return path.split('.').reduce(propertyOf, value);
}

/** True if the value is an object with a function under that key. */
export function hasMethod(value: unknown, key: PropertyKey): boolean {
  return typeof propertyOf(value, key) === 'function';
}

/** True for an `AbortSignal` of any realm. */
export function isAbortSignal(value: unknown): value is AbortSignal {
  return hasMethod(value, 'addEventListener') && 'aborted' in (value as object);
}
