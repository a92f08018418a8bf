import { isObject, propertyOf } from '../options/objects.js';

/** How many errors are looked at in all. A getter can make up a new cause each time it is read. */
export const MAX_ERRORS = 100;

/** Where the language, Sequelize, TypeORM, Neon and others keep the error that they wrap. */
const WRAPPER_KEYS = ['cause', 'parent', 'original', 'driverError', 'originalError', 'sourceError'];

/** The error and its chain of `cause`s, as far as they are objects. */
export function causeChain(error: unknown): object[] {
  return walk(error, (each) => [propertyOf(each, 'cause')]);
}

/** The error and all the errors inside it, nearest first. */
export function errorsIn(error: unknown): object[] {
  return walk(error, (each) => [...causesOf(each), ...membersOf(each)]);
}

/** The errors that this one wraps. */
export function causesOf(error: object): object[] {
  const causes = WRAPPER_KEYS.map((key) => propertyOf(error, key));
  // Prisma has the database's error in `meta`: directly until version 6, then one level down.
  if (propertyOf(error, 'clientVersion')) causes.push(propertyOf(error, 'meta'));
  causes.push(propertyOf(error, 'driverAdapterError'));
  return causes.filter(isObject);
}

/** The members of an `AggregateError`, at most `MAX_ERRORS + 1` so that an excess shows. */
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
 * Reads the error's `stack`, which makes V8 release its call frames. Those hold the attempt, which
 * holds the error before, so a long run would otherwise keep all its errors in memory.
 */
export function detachStack(error: unknown): void {
  for (const each of errorsIn(error)) propertyOf(each, 'stack');
}

function walk(error: unknown, inside: (each: object) => unknown[]): object[] {
  const found = new Set<object>(isObject(error) ? [error] : []);
  for (const each of found) {
    for (const next of inside(each)) if (isObject(next) && found.size < MAX_ERRORS) found.add(next);
  }
  return [...found];
}
