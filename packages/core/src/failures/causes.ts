import { isObject, propertyOf } from '../options/objects.js';

/** How many errors are looked at in all. A getter can make up a new cause each time it is read. */
export const MAX_ERRORS = 100;

/** Where the language, Sequelize, TypeORM and others keep the error that they wrap. */
const WRAPPER_KEYS = ['cause', 'parent', 'original', 'driverError', 'originalError'];

/** The error and its chain of `cause`s, as far as they are objects. */
export function causeChain(error: unknown): object[] {
  return walk(error, (link) => [propertyOf(link, 'cause')]);
}

/** The error and all the errors inside it, nearest first. */
export function errorsIn(error: unknown): object[] {
  return walk(error, (link) => [...causesOf(link), ...membersOf(link)]);
}

/** The errors that this one wraps. */
export function causesOf(error: object): object[] {
  const causes = WRAPPER_KEYS.map((key) => propertyOf(error, key));
  // Prisma has the database's own error in `meta`: directly until version 6, and then one level down.
  if (propertyOf(error, 'clientVersion')) causes.push(propertyOf(error, 'meta'));
  causes.push(propertyOf(error, 'driverAdapterError'));
  return causes.filter(isObject);
}

/** The members of an `AggregateError`, up to one more than can be looked at. */
export function membersOf(error: object): unknown[] {
  return propertyOf(error, 'name') === 'AggregateError' ? listAt(error, 'errors') : [];
}

/** The start of the array under that key, if there is one. */
export function listAt(error: unknown, key: string): unknown[] {
  const list = propertyOf(error, key);
  const length = propertyOf(list, 'length');
  if (typeof length !== 'number') return [];
  return Array.from({ length: Math.min(length, MAX_ERRORS + 1) }, (_, at) => propertyOf(list, at));
}

/**
 * Until its `stack` is first read, an error holds the frames that it came from. They hold its
 * attempt, which holds the error before, and so on back to the first.
 */
export function detachStack(error: unknown): void {
  for (const each of errorsIn(error)) propertyOf(each, 'stack');
}

function walk(error: unknown, inside: (link: object) => unknown[]): object[] {
  const found = new Set<object>(isObject(error) ? [error] : []);
  for (const link of found) {
    for (const next of inside(link)) if (isObject(next) && found.size < MAX_ERRORS) found.add(next);
  }
  return [...found];
}
