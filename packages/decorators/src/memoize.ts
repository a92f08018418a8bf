import { isObject } from '@retrykit/core/internal';

/** Remembers one result per object for as long as that lives, and one for calls with no `this`. */
export function memoize<T>(create: (receiver: unknown) => T): (receiver: unknown) => T {
  const results = new WeakMap<object, T>();
  return (receiver) => {
    const key = isObject(receiver) ? receiver : results;
    let result = results.get(key);
    if (result === undefined) results.set(key, (result = create(receiver)));
    return result;
  };
}
