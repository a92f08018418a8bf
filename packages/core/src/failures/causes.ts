import { isObject, propertyOf } from '../options/objects.js';

// A getter can make up a new cause each time it is read.
const MAX_CAUSES = 100;

/** The error and its causes, as far as they are objects, each once even in a cycle. */
export function causeChain(error: unknown): object[] {
  const chain = new Set<object>();
  let link = error;
  while (isObject(link) && !chain.has(link) && chain.size < MAX_CAUSES) {
    chain.add(link);
    link = propertyOf(link, 'cause');
  }
  return [...chain];
}

/**
 * Until its `stack` is first read, an error holds the frames that it came from. They hold its
 * attempt, which holds the error before, and so on back to the first.
 */
export function detachStack(error: unknown): void {
  for (const link of causeChain(error)) {
    const members = propertyOf(link, 'errors');
    for (const each of [link].concat(Array.isArray(members) ? members : [])) {
      propertyOf(each, 'stack');
    }
  }
}
