import { isObject } from '../options/objects.js';

// This search runs at each call, so it looks only where a framework puts a request.
const MAX_DEPTH = 2;
const MAX_KEYS = 32;

/**
 * The streams among the arguments that have ended already, as a request has whose body was parsed.
 * Each attempt finds such a stream the same.
 */
export function findEndedStreams(
  values: readonly unknown[],
  depth = 0,
  ended: object[] = [],
): object[] {
  for (const value of values) {
    try {
      if (!isObject(value) || Symbol.iterator in value) continue;
      if (hasEnded(value)) ended.push(value);
      else if (depth < MAX_DEPTH) findEndedStreams(membersOf(value), depth + 1, ended);
    } catch {
      // A proxy that throws for names it does not know is no stream.
    }
  }
  return ended;
}

/** A socket that has ended would only fail again. */
function hasEnded(value: Record<PropertyKey, unknown>): boolean {
  return value.readableEnded === true && !value.writable && !value.setNoDelay;
}

/** Through descriptors, so that no getter is run. */
function membersOf(value: object): unknown[] {
  return Object.keys(value)
    .slice(0, MAX_KEYS)
    .map((key) => Object.getOwnPropertyDescriptor(value, key)!.value);
}
